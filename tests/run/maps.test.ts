import { cpSync, rmSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { connect } from "../support/clients.js";
import { program } from "../support/gdal.js";
import { python, svgTexts } from "../support/made.js";
import { box, point, X, Y } from "../support/shapes.js";
import { codes, useFolder, useWorkspace } from "../support/workspace.js";

const w = useWorkspace();
const elsewhere = useFolder();

const HOSTILE = `[% 1+1 %] <b>Añil</b> & $CURRENT_DATE 'a' "b"`;
const COLUMN = `rate "a" [% 2 %]`;
const rates = Array.from({ length: 100 }, (_, at) => (at === 99 ? 9000 : Math.round(1000 * 1.03 ** at) / 100));
const kindOf = (at) => (at % 10 === 0 ? null : at < 60 ? ["a", "O'Neil", "<b>é</b>"][at % 3] : `rare ${at % 20}`);

const draw = (LAYERS, more = {}) => w.run("alidade:make_map", { LAYERS, DPI: 50, ...more });
const legendOf = async (layer) => (await draw([layer])).values.legend[0];
const countsOf = (classes) => classes.map(({ count }) => count);
const textsOf = (svg) => svgTexts(w.path(svg));

/** How many of `values` a label such as "> 1.5 – 2.0" describes. */
function countByLabel(label, values) {
  const [low, high = low] = label
    .replaceAll(",", "")
    .replaceAll("−", "-")
    .match(/-?[\d.]+/g)
    .map(Number);
  return values.filter((value) => (label.startsWith(">") ? value > low : value >= low) && value <= high).length;
}

beforeAll(() => {
  const plots = [...rates, null, null].map((rate, at) => [
    box(X + (at % 10) * 100, Y + Math.floor(at / 10) * 100, 100),
    { [COLUMN]: rate, kind: kindOf(at) },
  ]);
  w.vector("data/plots.geojson", 32633, plots);
  w.vector("sites.geojson", 32633, [
    [point(X + 200, Y + 200), { name: "[% 6*7 %] <i>São</i>", people: 400 }],
    [point(X + 200, Y + 800), { name: "Åre", people: 100 }],
  ]);
  w.grid("dem.tif", (column, row) => (row === 0 ? -9999 : column + row), { cell: 50, options: ["-a_nodata", -9999] });
});

describe("classes", () => {
  const path = "data/plots.geojson";

  test.each([
    ["quantile", [20, 20, 20, 20, 20]],
    ["equal", [99, 0, 0, 0, 1]],
    [
      [20, 50],
      [20, 50, Infinity].map((high, at, all) => rates.filter((v) => v <= high && v > (all[at - 1] ?? 0)).length),
    ],
  ])("by %j hold the right rows, and their labels say which", async (method, counts) => {
    const classes = await legendOf({ path, colour_by: COLUMN, method });
    expect(countsOf(classes)).toEqual([...counts, 2]);
    expect(classes.slice(0, -1).map(({ label }) => countByLabel(label, rates))).toEqual(counts);
    expect([classes.at(-1).label, new Set(classes.map(({ colour }) => colour)).size]).toEqual([
      "No data",
      classes.length,
    ]);
  });

  test("natural breaks fall in the gaps, and whole numbers are labelled without overlap", async () => {
    const values = [1, 2, 3, 4, 50, 51, 53, 200, 204];
    w.vector(
      "gaps.geojson",
      32633,
      values.map((n, at) => [point(X + at, Y), { n }]),
    );
    const classes = await legendOf({ path: "gaps.geojson", colour_by: "n", method: "natural", classes: 3 });
    expect([countsOf(classes), classes.map(({ label }) => countByLabel(label, values))]).toEqual([
      [4, 3, 2],
      [4, 3, 2],
    ]);
  });

  test.each([
    [[], [3]],
    [[9000.5], [3, 1]],
  ])("values that differ only by rounding share a class, beside %j", async (more, counts) => {
    const values = [6999.59875561624, 6999.5987556162445, 6999.598755616252, ...more];
    const path = `equal${more.length}.geojson`;
    w.vector(
      path,
      32633,
      values.map((n, at) => [point(X + at, Y), { n }]),
    );
    const classes = await legendOf({ path, colour_by: "n", classes: 3 });
    expect([countsOf(classes), classes.map(({ label }) => countByLabel(label, values))]).toEqual([counts, counts]);
    expect(classes.map(({ label }) => label).join()).not.toMatch(/\.\d{3}/);
  });

  test("rare categories are one class, apart from the missing", async () => {
    const classes = await legendOf({ path, colour_by: "kind", classes: 3 });
    expect(classes.map(({ label, count }) => `${label}: ${count}`)).toEqual([
      "<b>é</b>: 18",
      "a: 18",
      "O'Neil: 18",
      "Other (18 values): 37",
      "No data: 11",
    ]);
  });

  test("a raster's cells are counted as unpacked, and its colour table is kept", async () => {
    w.grid("packed.tif", (column) => column, { type: "Int16", options: ["-a_scale", 0.5, "-a_offset", 100] });
    expect(countsOf(await legendOf({ path: "packed.tif", method: [102, 105] }))).toEqual([100, 120, 180]);
    python(
      w.root,
      `
made, table = tif("cover.tif", np.array([[1, 1, 2], [1, 1, 1]], "uint8")), gdal.ColorTable()
table.SetColorEntry(1, (255, 0, 0, 255)); table.SetColorEntry(2, (0, 0, 255, 255))
made.GetRasterBand(1).SetColorTable(table); del made`,
    );
    expect(await legendOf("cover.tif")).toEqual([
      { label: "1", colour: "#ff0000", count: 5 },
      { label: "2", colour: "#0000ff", count: 1 },
    ]);
  });

  test.each([
    [{ colour_by: "knd" }, "UNKNOWN_FIELD", /kind/],
    [{ colour_by: "kind", method: "equal" }, "FIELD_TYPE_MISMATCH", /categories/],
    [{ method: "equal" }, "INVALID_ARGUMENT", /colour_by/],
    [{ colour_by: "kind", palette: "rainbow" }, "INVALID_ARGUMENT", /viridis/],
  ])("%j is refused with the fix", async (style, code, message) => {
    expect(await w.refusal("alidade:make_map", { LAYERS: [{ path, ...style }] })).toMatchObject({
      code,
      message: expect.stringMatching(message),
    });
  });
});

describe("the page", () => {
  const LAYERS = [
    { path: "sites.geojson", size_by: "people", label: "name" },
    { path: "data/plots.geojson", colour_by: COLUMN },
    { path: "dem.tif", hillshade: true },
  ];

  test("keeps users' text as text, in an SVG and a PDF", async () => {
    const reply = await draw(LAYERS, { TITLE: HOSTILE, OUTPUT: "text.svg" });
    const wanted = [HOSTILE, COLUMN, "[% 6*7 %] <i>São</i>", "No data"];
    expect([codes(reply), textsOf("text.svg")]).toEqual([[], expect.arrayContaining(wanted)]);
    await draw(LAYERS, { TITLE: HOSTILE, OUTPUT: "text.pdf" });
    const printed = program("pdftotext", "-raw", w.path("text.pdf"), "-");
    expect(wanted.filter((text) => !printed.includes(text))).toEqual([]);
  });

  test.each(["png", "pdf", "svg", "qgz"])("replays as the same .%s", async (extension) => {
    await draw([...LAYERS, "sites.geojson|crs=EPSG:32633"], { OUTPUT: `again.${extension}` });
    expect(await w.alidade.replay(`again.${extension}`)).toMatchObject({ status: "identical" });
  });

  test("warns of letters that no font has", async () => {
    expect(codes(await draw(["sites.geojson"], { TITLE: "Seal script \u{3134A}" }))).toEqual(["MISSING_LETTERS"]);
  });

  test("gives a circle of four times the value four times the area", async () => {
    const { outputs } = await draw([{ path: "sites.geojson", size_by: "people", colour: "#ff0000" }], { DPI: 150 });
    const [large, small] = python(
      w.root,
      `
red, green = gdal.Open("${outputs.OUTPUT.path}").ReadAsArray()[:2].astype(int)
marked = (red - green > 100)[:, : int(red.shape[1] * 0.8)]
print(json.dumps([int(half.sum()) for half in np.array_split(marked, 2)][::-1]))`,
    );
    expect(large / small).toBeCloseTo(4, 0);
  });

  test.each([
    [
      "across 180°",
      [
        [179, -17],
        [-179, -16],
      ],
      /stere.*lon_0=-?180/,
      true,
      true,
    ],
    [
      "round a pole",
      [
        [0, -75],
        [120, -75],
        [-120, -75],
      ],
      /laea \+lat_0=-90/,
      true,
      false,
    ],
    [
      "over the world",
      [
        [-150, 60],
        [-60, -30],
        [10, 50],
        [170, -40],
      ],
      /EPSG:8857/,
      false,
      false,
    ],
  ])(
    "%s has a fitting projection, and a scale and an arrow only if true",
    async (name, places, crs, scaled, pointed) => {
      const { outputs } = await draw(
        [
          w.vector(
            `${name}.geojson`,
            4326,
            places.map(([x, y]) => point(x, y)),
          ),
        ],
        { OUTPUT: `${name}.svg` },
      );
      const texts = textsOf(`${name}.svg`);
      expect(w.json(outputs.OUTPUT.manifest).crs_decisions.analysis_crs).toMatch(crs);
      expect([texts.some((text) => / km$/.test(text)), texts.includes("N")]).toEqual([scaled, pointed]);
    },
  );
});

test("a project opens styled after its folder has moved", async () => {
  python(
    w.root,
    `
import zipfile
gdal.VectorTranslate("sites.shp", "sites.geojson")
with zipfile.ZipFile("sites.zip", "w") as archive:
    for ending in ("shp", "shx", "dbf", "prj"): archive.write(f"sites.{ending}"); os.remove(f"sites.{ending}")`,
  );
  w.grid("undeclared.tif", (column) => (column ? column : -9999));
  const path = "data/plots.geojson";
  const layers = [
    { path: "sites.zip", label: "name" },
    { path, colour_by: COLUMN },
    { path, colour_by: "kind", classes: 3 },
    "undeclared.tif",
    { path: "dem.tif", method: "equal" },
  ];
  const { values } = await draw(layers, { OUTPUT: "maps/all.qgz" });
  cpSync(w.root, elsewhere.root, { recursive: true, filter: (file) => !file.includes(".alidade") });
  rmSync(elsewhere.path("sites.zip"));
  const opened = python(
    elsewhere.root,
    `
from collections import Counter
from qgis.core import *
application = QgsApplication([], False); application.initQgis()
project = QgsProject(); project.read(os.path.abspath("maps/all.qgz"))
def drawn(layer):
    if isinstance(layer, QgsRasterLayer): return layer.dataProvider().bandStatistics(1).minimumValue
    renderer, context = layer.renderer().clone(), QgsRenderContext()
    renderer.startRender(context, layer.fields())
    colours = Counter()
    for feature in layer.getFeatures():
        context.expressionContext().setFeature(feature)
        colours[renderer.symbolForFeature(feature, context).color().name()] += 1
    renderer.stopRender(context)
    return colours
layers = [[one.isValid(), one.renderer().type(), one.source().startswith(os.getcwd()), drawn(one)] for one in project.layerTreeRoot().layerOrder()]
bar = next(item for item in project.layoutManager().layouts()[0].items() if isinstance(item, QgsLayoutItemScaleBar))
print(json.dumps({"layers": layers, "segment": bar.unitsPerSegment() / bar.mapUnitsPerScaleBarUnit(), "unit": bar.mapUnitsPerScaleBarUnit()}), flush=True)
os._exit(0)`,
  );
  const byColour = (at) => Object.fromEntries(values.legend[at].map(({ colour, count }) => [colour, count]));
  expect(opened.layers).toEqual([
    [true, "singleSymbol", false, byColour(0)],
    [true, "graduatedSymbol", true, byColour(1)],
    [true, "categorizedSymbol", true, byColour(2)],
    [true, "singlebandpseudocolor", false, 1],
    [true, "singlebandpseudocolor", true, 1],
  ]);
  // A ground metre on UTM's central meridian is 0.9996 of its units.
  expect([opened.segment, opened.unit]).toEqual([expect.closeTo(100, 6), expect.closeTo(0.9996, 4)]);
});

test("over MCP a PNG comes back as an image of modest size", async () => {
  const { client, close } = await connect(w.root);
  const call = { operation: "alidade:make_map", arguments: { LAYERS: ["dem.tif"] } };
  const { content, structuredContent } = await client
    .callTool({ name: "run_operation", arguments: call })
    .finally(close);
  const png = Buffer.from(content.find(({ type }) => type === "image").data, "base64");
  expect([structuredContent.status, png.toString("latin1", 1, 4), png.readUInt32BE(16) <= 1200]).toEqual([
    "ok",
    "PNG",
    true,
  ]);
});

test("a plan ends in a map of its own results", async () => {
  const steps = [
    { id: "near", operation: "native:buffer", arguments: { INPUT: "sites.geojson", DISTANCE: "50 m" } },
    {
      id: "map",
      operation: "alidade:make_map",
      arguments: { LAYERS: [{ path: "$near", colour_by: "name" }], DPI: 50 },
    },
  ];
  const { values } = await w.alidade.executePlan({ plan: { steps } });
  expect(countsOf(values.legend[0])).toEqual([1, 1]);
});
