import { readdirSync, renameSync, rmSync } from "node:fs";
import iconv from "iconv-lite";
import { beforeAll, describe, expect, test } from "vitest";
import { layersOf, program, query, raster } from "../support/gdal.js";
import { box, point, X, Y } from "../support/shapes.js";
import { codes, useWorkspace } from "../support/workspace.js";

// The workspace's own path is hostile too.
const w = useWorkspace({}, "alidade tést $(x) 'q' ");
const TOWNS = [
  { code: "007", name: "Zürich", people: 12000.5 },
  { code: "012", name: "Genève", people: 950 },
];
const CLEAN = "code,name,people\n007,Zürich,12000.5\n012,Genève,950\n";
const big = (INPUT) => w.run("native:extractbyattribute", { INPUT, FIELD: "people", OPERATOR: ">", VALUE: "5000" });
const rowsOf = (reply) => query(w.path(reply.outputs.OUTPUT.path));

beforeAll(() => {
  w.vector(
    "towns.geojson",
    32633,
    TOWNS.map((town, index) => [point(X + index, Y), town]),
  );
  program("ogr2ogr", "-lco", "ENCODING=UTF-8", w.path("towns.shp"), w.path("towns.geojson"));
});

describe("tables as people save them", () => {
  test.each([
    ["clean.csv", CLEAN],
    ["spaced.csv", CLEAN.replace("950", "(950)").replaceAll(",", ", ")],
    ["european.CSV", "\ufeffcode;name;people\r\n007;Zürich;12.000,5\r\n\r\n012;Genève;950\r\n;;\r\n"],
    ["titled.csv", 'Census of towns,,\n,,\ncode,name,people\n007,Zürich,"12,000.5"\n012,Genève,950\n'],
    ["tabs.txt", iconv.encode(CLEAN.replaceAll(",", "\t"), "utf16le", { addBOM: true })],
  ])("%s gives the clean result and no warning", async (name, content) => {
    const reply = await big(w.write(name, content));
    expect([rowsOf(reply), reply.warnings]).toEqual([[TOWNS[0]], []]);
  });

  test("a legacy encoding is read, and the guess is said", async () => {
    const reply = await big(w.write("latin.csv", iconv.encode(CLEAN, "windows-1252")));
    expect([rowsOf(reply), codes(reply)]).toEqual([[TOWNS[0]], ["ENCODING_ASSUMED"]]);
    expect(codes(await big("latin.csv|encoding=windows-1252"))).toEqual([]);
  });

  test("a number that reads two ways is refused, with the way to settle it", async () => {
    w.write("twoways.csv", "name;people\na;12,000\nb;950\n");
    await expect(big("twoways.csv")).rejects.toThrow(/"12,000" in column people, line 2.*\|decimal=/);
    expect(rowsOf(await big("twoways.csv|decimal=point"))).toEqual([{ name: "a", people: 12000 }]);
  });

  test("a column that is numbers but for one cell is said", async () => {
    const { warnings } = await big(w.write("dirty.csv", `${CLEAN}013,Bern,about 6000\n`));
    expect(warnings).toEqual([
      { code: "NUMBERS_AS_TEXT", message: expect.stringContaining('line 4 holds "about 6000"') },
    ]);
  });

  test("a workbook is read by sheet", async () => {
    program("ogr2ogr", "-nln", "Towns 2020", w.path("book.xlsx"), w.path("towns.geojson"));
    expect(rowsOf(await big("book.xlsx"))).toEqual([TOWNS[0]]);
    program("ogr2ogr", "-update", "-nln", "Other", w.path("book.xlsx"), w.path("towns.geojson"));
    await expect(big("book.xlsx")).rejects.toThrow(/Towns 2020, Other/);
    expect(rowsOf(await big("book.xlsx|layername=Towns 2020"))).toEqual([TOWNS[0]]);
  });

  test("a table of one column is a table", async () => {
    expect(rowsOf(await big(w.write("one.csv", "people\n12000,5\n950,25\n")))).toEqual([{ people: 12000.5 }]);
  });
});

describe("shapefiles as people save them", () => {
  test("zipped in a folder", async () => {
    program(
      "python3",
      "-c",
      "import sys,zipfile\nwith zipfile.ZipFile(sys.argv[1]+'/towns.zip','w') as z:\n for e in 'shp shx dbf prj cpg'.split(): z.write(f'{sys.argv[1]}/towns.{e}', f'data/towns.{e}')",
      w.root,
    );
    expect(rowsOf(await big("towns.zip"))).toEqual([TOWNS[0]]);
  });

  test("in upper case, with spaces and accents, through every provider", async () => {
    program("ogr2ogr", "-lco", "ENCODING=UTF-8", w.path("up.shp"), w.path("towns.geojson"));
    for (const name of readdirSync(w.root).filter((file) => file.startsWith("up.")))
      renameSync(w.path(name), w.path(`Mes Données${name.slice(2).toUpperCase()}`));
    const INPUT = "Mes Données.SHP";
    expect(rowsOf(await big(INPUT))).toEqual([TOWNS[0]]);
    await w.run("gdal:buffervectors", { INPUT, DISTANCE: "1 m", OUTPUT: "sortie é/zone 1.gpkg" });
    expect(layersOf(w.path("sortie é/zone 1.gpkg"))).toMatchObject([{ name: "zone 1", featureCount: 2 }]);
    w.grid("höhe 1.TIF", (column) => column);
    await w.run("grass:r.slope.aspect", { elevation: "höhe 1.TIF", slope: "pente $x.tif" });
    expect(raster(w.path("pente $x.tif")).mean).toBeCloseTo((Math.atan(0.1) * 180) / Math.PI, 3);
    expect(w.json(`${(await big(INPUT)).manifest}`).inputs[0].sidecars).toHaveProperty(["Mes Données.PRJ"]);
  });

  test("in a legacy encoding with nothing to say so", async () => {
    program("ogr2ogr", "-lco", "ENCODING=CP1252", w.path("legacy.shp"), w.path("towns.geojson"));
    rmSync(w.path("legacy.cpg"));
    const reply = await big("legacy.shp");
    expect([rowsOf(reply), codes(reply)]).toEqual([[TOWNS[0]], ["ENCODING_ASSUMED"]]);
  });
});

describe("output formats", () => {
  const save = (OUTPUT, INPUT = "towns.geojson") => w.run("native:savefeatures", { INPUT, OUTPUT });

  test.each(["shp", "fgb", "gml", "sqlite", "parquet", "xlsx"])("%s keeps the rows", async (ending) => {
    await save(`saved.${ending}`);
    const rows = query(w.path(`saved.${ending}`), "SELECT code, name, people FROM {out} ORDER BY code");
    expect(rows).toEqual(TOWNS);
  });

  test.each(["kml", "kmz", "gpx"])("%s is written in longitude and latitude", async (ending) => {
    await save(`saved.${ending}`);
    expect(query(w.path(`saved.${ending}`), "SELECT MIN(ST_X(geometry)) AS x FROM {out}")[0].x).toBeCloseTo(15, 7);
  });

  test("what would lose data is refused, with the reason and the alternative", async () => {
    w.vector("timed.geojson", 32633, [[box(X, Y, 1), { at: "2020-01-02T03:04:05" }]]);
    w.vector("wordy.geojson", 32633, [[box(X, Y, 1), { text: "x".repeat(300) }]]);
    const before = w.snapshot();
    await expect(save("timed.shp", "timed.geojson")).rejects.toThrow(/no type for at \(DateTime\).*GeoPackage/);
    await expect(save("wordy.shp", "wordy.geojson")).rejects.toThrow(/truncate text/);
    await expect(save("utm.geojson")).rejects.toThrow(/WGS 84.*EPSG:32633/);
    await expect(w.run("native:slope", { INPUT: w.grid("g.tif", () => 1), OUTPUT: "slope.png" })).rejects.toThrow(
      /GeoTIFF/,
    );
    expect(Object.keys(w.snapshot())).toEqual([...Object.keys(before), "g.tif"].sort());
    await w.run("native:reprojectlayer", { INPUT: "towns.geojson", TARGET_CRS: "EPSG:4326", OUTPUT: "wgs84.geojson" });
    expect(w.json("wgs84.geojson").features[0].geometry.coordinates[0]).toBeCloseTo(15, 9);
  });

  test("text that a spreadsheet would run stays text", async () => {
    w.write("risky.csv", "note,n\n=1+1,-5\nplain,2\n");
    expect(codes(await save("safe.csv", "risky.csv"))).toEqual(["TEXT_ESCAPED"]);
    expect(w.read("safe.csv").replaceAll('"', "")).toBe("note,n\n'=1+1,-5\nplain,2\n");
  });
});

describe("describe_dataset", () => {
  test("gives the facet to declare, and what is in the file", async () => {
    expect(await w.alidade.describeDataset({ path: "towns.shp" })).toMatchObject({
      kind: "point",
      crs: "EPSG:32633",
      units: "metre",
      rows: 2,
      extent: [X, Y, X + 1, Y],
      sample_rows: TOWNS,
    });
    expect(await w.alidade.describeDataset({ path: w.grid("ramp.tif", (column) => column) })).toMatchObject({
      kind: "raster",
      bands: [{ min: 0, max: 19, mean: 9.5 }],
    });
  });

  test("lists a container's layers, and the workspace", async () => {
    program("ogr2ogr", "-nln", "a", w.path("both.gpkg"), w.path("towns.geojson"));
    program("ogr2ogr", "-update", "-nln", "b", "-nlt", "NONE", w.path("both.gpkg"), w.path("towns.geojson"));
    expect((await w.alidade.describeDataset({ path: "both.gpkg" })).layers).toMatchObject([
      { name: "a", kind: "point" },
      { name: "b", kind: "table" },
    ]);
    const listed = (await w.alidade.describeDataset()).files.map(({ path }) => path);
    expect(listed).toContain("towns.shp");
    expect(listed.filter((path) => /\.(dbf|shx)$|provenance/.test(path))).toEqual([]);
  });

  test.each([
    ["empty.gpkg", ""],
    ["cut.geojson", '{"type": "FeatureCollection", "features": [{"ty'],
    ["junk.tif", "not a raster"],
    ["empty.csv", ""],
  ])("%s is refused clearly", async (name, content) => {
    await expect(w.alidade.describeDataset({ path: w.write(name, content) })).rejects.toMatchObject({
      code: "UNREADABLE_DATASET",
      message: expect.stringContaining(name),
    });
  });
});

describe("GeoJSON", () => {
  const CLOCKWISE = [
    [0, 0],
    [0, 1],
    [1, 1],
    [1.123456789012, 0],
    [0, 0],
  ];
  const file = (name, rows) => {
    const geometry = { type: "Polygon", coordinates: [CLOCKWISE] };
    const features = rows.map((row) => ({ type: "Feature", geometry, ...row }));
    return w.write(`${name}.geojson`, JSON.stringify({ type: "FeatureCollection", features }));
  };
  const saved = async (INPUT, operation = "native:savefeatures") =>
    w.json((await w.run(operation, { INPUT, OUTPUT: `${operation.slice(7)}_${INPUT}` })).outputs.OUTPUT.path).features;

  test("is written anticlockwise, with every digit", async () => {
    const [{ geometry }] = await saved(file("wound", [{ properties: { a: 1 } }]));
    expect(geometry.coordinates).toEqual([CLOCKWISE.toReversed()]);
  });

  test.each([
    [
      "numbers",
      [
        { id: 70, properties: { a: 1 } },
        { id: 5, properties: { a: 2 } },
      ],
    ],
    [
      "text",
      [
        { id: "way/7", properties: { a: 1 } },
        { id: "way/5", properties: { a: 2 } },
      ],
    ],
    [
      "mirrored",
      [
        { id: 7, properties: { OBJECTID: 7 } },
        { id: 9, properties: { OBJECTID: 9 } },
      ],
    ],
    [
      "beside_a_property",
      [
        { id: "x", properties: { id: "one" } },
        { id: "y", properties: { id: "two" } },
      ],
    ],
  ])("keeps ids that are %s", async (name, rows) => {
    const features = await saved(file(name, rows), "native:centroids");
    expect(features.map(({ id, properties }) => ({ id, properties }))).toEqual(rows);
  });

  test("gives an id that now names several features as a property", async () => {
    const features = await saved(file("corners", [{ id: 70, properties: {} }]), "native:extractvertices");
    expect(features.map(({ id, properties }) => [id, properties.id])).toEqual(Array(5).fill([undefined, 70]));
  });
});

test("a UTM zone in feet, which has no code, is not taken for the zone in metres", async () => {
  const inFeet = "+proj=utm +zone=33 +datum=WGS84 +units=us-ft";
  const INPUT = "utm_feet.shp";
  program("ogr2ogr", "-t_srs", inFeet, w.path(INPUT), w.path(w.vector("utm.geojson", 32633, [box(X, Y, 100)])));
  for (const [operation, more, side] of [
    ["native:buffer", { DISTANCE: "10 m", JOIN_STYLE: "Miter" }, 120],
    ["native:fixgeometries", {}, 100],
  ]) {
    const { outputs } = await w.run(operation, { INPUT, ...more });
    const back = w.path(`back${side}.gpkg`);
    program("ogr2ogr", "-t_srs", "EPSG:32633", back, w.path(outputs.OUTPUT.path));
    const [{ west, area }] = query(back, "SELECT ST_MinX(geom) AS west, ST_Area(geom) AS area FROM {out}");
    expect([west, Math.sqrt(area)]).toEqual([expect.closeTo(X + 50 - side / 2, 1), expect.closeTo(side, 1)]);
  }
});
