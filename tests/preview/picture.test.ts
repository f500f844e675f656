import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { program } from "../support/gdal.js";
import { box, line, point, X, Y } from "../support/shapes.js";
import { codes, useWorkspace } from "../support/workspace.js";

const ws = useWorkspace();
const PAPER = "#f7f8f6";

/** A preview, with its pixels as GDAL reads them. */
async function draw(...paths) {
  const reply = await ws.alidade.previewMap({ paths });
  program("gdal_translate", "-q", "-of", "ENVI", "-co", "INTERLEAVE=BIP", ws.path(reply.path), ws.path("pixels.raw"));
  const bytes = readFileSync(ws.path("pixels.raw"));
  const pixel = (column, row) => {
    const start = (Math.floor(row) * reply.width + Math.floor(column)) * 3;
    return `#${bytes.toString("hex", start, start + 3)}`;
  };
  const [west, , east, north] = reply.map.extent;
  const unit = (east - west) / reply.map.width;
  return { ...reply, unit, pixel, at: (x, y) => pixel((x - west) / unit, (north - y) / unit) };
}

test("shapes in two CRSs lie where they must, under a true scale bar", async () => {
  ws.vector("field.geojson", 32633, [box(X - 300, 0, 200), box(X + 100, 200, 200)]);
  // Zone 33's central meridian meets the equator at (500000, 0).
  ws.vector("well.geojson", 4326, [point(15, 0)]);
  const map = await draw("field.geojson", "well.geojson");
  expect(map.layers.map((layer) => layer.path)).toEqual(["well.geojson", "field.geojson"]);
  expect(map.at(X, 0)).toBe(map.layers[0].colour);
  expect([map.at(X - 200, 100), map.at(X + 200, 300)]).not.toContain(PAPER);
  expect([map.at(X - 200, 300), map.at(X + 200, 100)]).toEqual([PAPER, PAPER]);
  expect(map.scale_bar.label).toBe("100 m");
  expect(map.scale_bar.pixels).toBeCloseTo((100 * 0.9996) / map.unit, 1);
  expect(map.pixel(20 + map.scale_bar.pixels - 2, map.map.height - 20)).toBe("#1c2128");
  expect(map.pixel(20 + map.scale_bar.pixels + 2, map.map.height - 20)).not.toBe("#1c2128");
});

test("a ramp runs from the least value to the greatest, and nodata is clear", async () => {
  ws.grid("slope.tif", (column, row) => (row < 5 ? -1 : column + 0.5), { options: ["-a_nodata", "-1"] });
  const map = await draw("slope.tif");
  expect([map.at(X + 5, Y + 5), map.at(X + 195, Y + 5), map.at(X + 5, Y + 195)]).toEqual(["#2d2a6e", "#fbf0a0", PAPER]);
});

test("classes get a colour each, and RGB keeps its own", async () => {
  ws.grid("cover.tif", (column) => (column < 10 ? 40 : 200), { type: "Byte" });
  const classed = await draw("cover.tif");
  expect([classed.at(X + 50, Y + 50), classed.at(X + 150, Y + 50)]).toEqual(["#0072b2", "#e69f00"]);
  program(
    "gdal_translate",
    ..."-q -b 1 -b 1 -b 1 -scale_1 0 1 0 1 -scale_2 40 200 255 0 -scale_3 0 1 0 1".split(" "),
    ws.path("cover.tif"),
    ws.path("rgb.tif"),
  );
  const rgb = await draw("rgb.tif");
  expect([rgb.at(X + 50, Y + 50), rgb.at(X + 150, Y + 50)]).toEqual(["#28ff28", "#c800c8"]);
});

test("a line across the antimeridian takes the short way", async () => {
  const map = await draw(ws.vector("route.geojson", 4326, [line([179, 0], [-179, 0])]));
  // Two degrees of the equator, between margins of 40 pixels.
  expect(map.unit * (map.map.width - 80)).toBeCloseTo(222_640, -3);
  expect(map.at(0, 0)).toBe(map.layers[0].colour);
});

test("what cannot be placed or has no shapes is named, and not drawn", async () => {
  ws.grid("bare.tif", (column) => column + 0.5, { epsg: null });
  const others = [ws.vector("none.geojson", 4326, []), ws.write("owners.csv", "name,age\nA,3\n"), "bare.tif"];
  const map = await draw(ws.vector("lone.geojson", 4326, [point(15, 45)]), ...others);
  expect(codes(map).sort()).toEqual(["CRS_MISSING", "EMPTY_LAYER", "NO_GEOMETRY"]);
  expect(map.layers.filter((layer) => layer.drawn).map((layer) => layer.path)).toEqual(["lone.geojson"]);
  const alone = await draw("bare.tif");
  expect([alone.scale_bar, alone.at(X + 5, Y + 5)]).toEqual([null, "#2d2a6e"]);
  expect((await draw("none.geojson")).layers[0].drawn).toBe(false);
});

test("a crowded layer loses no feature, and says how it was drawn", async () => {
  const crowd = Array.from({ length: 50_001 }, (_, n) => point(X + (n % 250), Y + Math.floor(n / 250)));
  const map = await draw(ws.vector("crowd.geojson", 32633, [...crowd, point(X + 900, Y + 700)]));
  expect(map.layers[0].notes.join()).toMatch(/density/);
  expect([map.at(X + 100, Y + 100), map.at(X + 900, Y + 700)]).not.toContain(PAPER);
  expect(map.at(X + 600, Y + 600)).toBe(PAPER);
});

test("each layer carries its status, and no file of the user's changes", async () => {
  ws.vector("site.geojson", 32633, [box(X, Y, 100)]);
  for (const OUTPUT of ["kept.gpkg", "edited.gpkg"])
    await ws.run("native:centroids", { INPUT: "site.geojson", OUTPUT });
  program("ogrinfo", ws.path("edited.gpkg"), "-sql", "UPDATE edited SET id = 7");
  const before = ws.snapshot();
  const { layers } = await ws.alidade.previewMap({ paths: ["kept.gpkg", "edited.gpkg", "site.geojson"] });
  expect(layers.map((layer) => layer.status)).toEqual(["verified", "changed", "no_manifest"]);
  expect(ws.snapshot()).toEqual(before);
  await expect(ws.alidade.previewMap({ paths: ["../x.gpkg"] })).rejects.toMatchObject({
    code: "PATH_OUTSIDE_WORKSPACE",
  });
});

test("a styled layer has the colours that a finished map gives it", async () => {
  const path = ws.vector(
    "wards.geojson",
    32633,
    [1, 9, null].map((n, at) => [box(X + 100 * at, Y, 100), { n }]),
  );
  const layer = { path, colour_by: "n", method: [5], palette: ["#ff0000", "#0000ff"] };
  const map = await draw(layer);
  expect([50, 150, 250].map((east) => map.at(X + east, Y + 50))).toEqual(["#ff0000", "#0000ff", "#d0d0d0"]);
  const packed = ws.grid("packed.tif", (column) => column, { type: "Int16", options: ["-a_offset", 100] });
  const cells = await draw({ ...layer, path: packed, colour_by: undefined, method: [110] });
  expect([cells.at(X + 105, Y + 50), cells.at(X + 115, Y + 50)]).toEqual(["#ff0000", "#0000ff"]);
  await expect(draw({ path, colour: "n" })).rejects.toThrow(/#336699/);
});
