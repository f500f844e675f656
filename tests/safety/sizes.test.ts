import { beforeAll, expect, test } from "vitest";
import { loadCatalog } from "../../src/catalog/load.js";
import { operationOf } from "../../src/catalog/operation.js";
import { box, line, point, X, Y } from "../support/shapes.js";
import { useWorkspace } from "../support/workspace.js";

/** Sizes keep their default limits. The caps only bound what a missed refusal would cost. */
const w = useWorkspace({ limits: { memory_mb: 1000, run_seconds: 60 } });
const small = useWorkspace({ limits: { rows: 300, scratch_mb: 30, memory_mb: 1000, run_seconds: 60 } });
const EXTENT = `${X},${X + 1000},${Y},${Y + 1000} [EPSG:32633]`;
const [FIELDS, ROADS] = [{ INPUT: "fields.geojson" }, { INPUT: "roads.geojson" }];

beforeAll(() => {
  for (const one of [w, small]) {
    one.vector("fields.geojson", 32633, [
      [box(X, Y, 500, 1000), { n: 4e8 }],
      [box(X + 500, Y, 500, 1000), { n: 5e8 }],
    ]);
    one.grid("dem.tif", (column) => column, { cell: 50 });
  }
  w.vector("roads.geojson", 32633, [line([X, Y], [X + 1000, Y]), line([X, Y], [X, Y + 1000])]);
  w.grid("far.tif", () => 1, { cell: 50, y: Y - 4_999_000, x: X - 1_999_000 });
  small.vector(
    "wells.geojson",
    32633,
    Array.from({ length: 20 }, (_, n) => point(X + n, Y)),
  );
});

test.each([
  ["gdal:rasterize", { ...FIELDS, UNITS: "Pixels", WIDTH: 50_000, HEIGHT: 50_000 }, "2,500,000,000 cells"],
  ["gdal:rasterize", { ...FIELDS, WIDTH: "2 cm", HEIGHT: "2 cm" }, "2,500,000,000 cells"],
  ["native:createconstantrasterlayer", { EXTENT, TARGET_CRS: "EPSG:32633", PIXEL_SIZE: 0.01 }, "10,000,000,000 cells"],
  ["grass:r.contour", { input: "dem.tif", step: 5, GRASS_REGION_CELLSIZE_PARAMETER: "1 cm" }, "10,000,000,000 cells"],
  ["gdal:merge", { INPUT: ["dem.tif", "far.tif"] }, "4,000,000,000 cells"],
  ["gdal:contour", { INPUT: "dem.tif", INTERVAL: 1e-7 }, "190,000,000 rows"],
  ["native:creategrid", { EXTENT, CRS: "EPSG:32633", HSPACING: 0.1, VSPACING: 0.05 }, "200,000,000 rows"],
  ["qgis:regularpoints", { EXTENT, CRS: "EPSG:32633", SPACING: 2e9, IS_SPACING: false }, "2,000,000,000 rows"],
  [
    "grass:v.mkgrid",
    { grid: "10000,20000", coordinates: `${X},${Y}`, box: "1,1", GRASS_REGION_PARAMETER: EXTENT },
    "200,000,000 rows",
  ],
  ["native:randompointsinextent", { EXTENT, TARGET_CRS: "EPSG:32633", POINTS_NUMBER: 2e9 }, "2,000,000,000 rows"],
  ["native:randompointsinpolygons", { ...FIELDS, POINTS_NUMBER: 3e7 }, "60,000,000 rows"],
  ["native:randompointsinpolygons", { ...FIELDS, POINTS_NUMBER: { field: "n" } }, "900,000,000 rows"],
  ["qgis:randompointsinsidepolygons", { ...FIELDS, STRATEGY: "Points density", VALUE: 70 }, "70,000,000 rows"],
  ["native:arraytranslatedfeatures", { ...ROADS, COUNT: 1e8 }, "200,000,000 rows"],
  ["native:pointsalonglines", { ...ROADS, DISTANCE: "0.01 mm" }, "200,000,000 rows"],
  ["native:densifygeometriesgivenaninterval", { ...FIELDS, INTERVAL: "0.001 mm" }, "6,000,000,000 vertices"],
  ["native:buffer", { ...ROADS, DISTANCE: "1 m", SEGMENTS: 2e9 }, "4,000,000,000 vertices"],
])("%s is refused before it begins, with its size", async (operation, args, size) => {
  expect(await w.refusal(operation, args)).toMatchObject({
    code: "LIMIT_EXCEEDED",
    message: expect.stringContaining(`about ${size}`),
  });
});

test("a shape that would not fit in memory is refused", async () => {
  expect(await w.refusal("native:densifygeometriesgivenaninterval", { ...ROADS, INTERVAL: "0.01 mm" })).toMatchObject({
    code: "MEMORY_LIMIT",
    message: expect.stringContaining("200,000,000 vertices"),
  });
});

test("a raster's bytes follow its type, and rows follow cells and pairs", async () => {
  const burn = { ...FIELDS, UNITS: "Pixels", WIDTH: 3000, HEIGHT: 3000, NODATA: 0 };
  expect((await small.refusal("gdal:rasterize", burn)).message).toMatch(/at 36 MB.*scratch_mb/);
  expect((await small.refusal("native:pixelstopoints", { INPUT_RASTER: "dem.tif" })).message).toMatch(/about 400 rows/);
  const matrix = { INPUT: "wells.geojson", INPUT_FIELD: "id", TARGET: "wells.geojson", TARGET_FIELD: "id" };
  expect((await small.refusal("qgis:distancematrix", matrix)).message).toMatch(/about 400 rows/);
  expect((await small.run("qgis:distancematrix", { ...matrix, NEAREST_POINTS: 2 })).outputs.OUTPUT.rows).toBe(40);
});

test("a fine cell over a small cut of a wide raster is not refused", async () => {
  w.vector("plot.geojson", 32633, [box(X + 100, Y + 100, 1)]);
  const fine = { SET_RESOLUTION: true, X_RESOLUTION: "1 cm", Y_RESOLUTION: "1 cm" };
  const reply = await w.run("gdal:cliprasterbymasklayer", { INPUT: "dem.tif", MASK: "plot.geojson", ...fine });
  expect(reply.status).toBe("ok");
});

test("each choice that a size depends on exists", async () => {
  const catalog = await loadCatalog([], () => false);
  const conditions = catalog.entries.flatMap(({ id, parameters = {} }) =>
    Object.values(parameters)
      .flatMap(({ sizes }) => (typeof sizes === "object" ? Object.values(sizes) : []))
      .flatMap((choices) => Object.entries(choices).map(([name, wanted]) => ({ id, name, wanted }))),
  );
  const unmet = conditions.filter(({ id, name, wanted }) => {
    const parameter = operationOf(catalog, id).parameters.find((one) => one.name === name);
    return typeof wanted === "boolean" ? parameter?.type !== "boolean" : !parameter?.options?.includes(wanted);
  });
  expect([conditions.length > 0, unmet]).toEqual([true, []]);
});

test.each(["n", "count(*) AS n"])("SELECT %s over an endless recursion stops before the time limit", async (what) => {
  const SQL = `WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up) SELECT ${what} FROM up`;
  expect(await small.refusal("alidade:run_sql", { LAYERS: ["wells.geojson"], SQL })).toMatchObject({
    code: "LIMIT_EXCEEDED",
  });
});
