import { beforeAll, describe, expect, test } from "vitest";
import { query } from "../support/gdal.js";
import { box, metresPerDegree, point, X, Y } from "../support/shapes.js";
import { codes, useWorkspace } from "../support/workspace.js";

const w = useWorkspace();
const [EAST, NORTH] = metresPerDegree(60);

beforeAll(() => {
  w.vector("cell.geojson", 4326, [box(15, 59.995, 0.01)]);
  w.vector("plots.geojson", 32633, [
    [box(X, Y, 100), { use: "a" }],
    [box(X + 100, Y, 50), { use: "a" }],
  ]);
  w.write("rates.csv", "use;rate\na;0,5\n");
});

describe("alidade:measure_area", () => {
  test("measures on the ground", async () => {
    const { values, warnings } = await w.run("alidade:measure_area", { INPUT: "cell.geojson", OUTPUT: "ground.gpkg" });
    expect(values.TOTAL_AREA_M2 / (1e-4 * EAST * NORTH)).toBeCloseTo(1, 5);
    expect([query(w.path("ground.gpkg")), warnings]).toEqual([
      [{ id: 1, area_m2: expect.closeTo(values.TOTAL_AREA_M2, 3) }],
      [],
    ]);
  });

  test("holds the plane to the ellipsoid", async () => {
    const planar = (INPUT) => w.run("alidade:measure_area", { INPUT, METHOD: "planar" });
    expect(await planar("plots.geojson")).toMatchObject({
      values: { TOTAL_AREA_M2: 12_500, PLANAR_ERROR: expect.closeTo(0.9996 ** 2 - 1, 6) },
      warnings: [],
    });
    expect(codes(await planar(w.vector("mercator.geojson", 3857, [box(0, 8_400_000, 100)])))).toEqual([
      "VALUE_OUT_OF_BOUNDS",
    ]);
    await expect(planar("cell.geojson")).rejects.toThrow(/degrees/);
  });
});

test.each([
  [32633, X, Y, 10, (10 / 0.9996) ** 2],
  [4326, 15, 59.9958, 0.0002, 0.0002 ** 2 * EAST * NORTH],
])("alidade:watershed gives the land that drains to an outlet, in EPSG:%i", async (epsg, x, y, cell, cellArea) => {
  // Two valleys side by side, 21 cells wide each, falling gently to the south.
  const DEM = w.grid(`valleys${epsg}.tif`, (column, row) => 100 + 2 * Math.abs((column % 21) - 10) - 0.1 * row, {
    size: 42,
    epsg,
    x,
    y,
    cell,
  });
  const OUTLETS = w.vector("outlet.geojson", epsg, [[point(x + 11.5 * cell, y + 21.5 * cell), { gauge: "g" }]]);
  const { outputs, warnings } = await w.run("alidade:watershed", { DEM, OUTLETS, SNAP_DISTANCE: "12 m" });
  const [basin] = query(
    w.path(outputs.OUTPUT.path),
    "SELECT gauge, area_m2, ST_Area(geom) AS drawn, ST_MaxX(geom) AS east FROM {out}",
  );
  expect([basin.gauge, basin.east, warnings]).toEqual(["g", expect.closeTo(x + 21 * cell, 7), []]);
  // The western valley north of the outlet is 21 x 21 cells; GRASS lets the outermost ones drain off the grid.
  const cells = basin.drawn / cell ** 2;
  expect(Math.round(cells)).toBeGreaterThanOrEqual(20 * 20);
  expect(Math.round(cells)).toBeLessThanOrEqual(21 * 21);
  expect(basin.area_m2 / (cells * cellArea)).toBeCloseTo(1, 3);
});

describe("alidade:run_sql", () => {
  const sql = (SQL, LAYERS = ["plots.geojson", "rates.csv"]) => w.run("alidade:run_sql", { LAYERS, SQL });
  const rows = async (...call) => query(w.path((await sql(...call)).outputs.OUTPUT.path));

  test("joins layers and tables, and measures in metres", async () => {
    expect(
      await rows("SELECT use, SUM(ST_Area(geom) * rate) AS due FROM plots JOIN rates USING (use) GROUP BY use;"),
    ).toEqual([{ use: "a", due: 6250 }]);
    const [{ area }] = await rows("WITH c AS (SELECT * FROM cell) SELECT ST_Area(geom) AS area FROM c", [
      "cell.geojson",
    ]);
    expect(area / (1e-4 * EAST * NORTH)).toBeCloseTo(1, 4);
  });

  test("returns shapes in the input's CRS", async () => {
    const { outputs } = await sql("SELECT *, ST_Area(geom) AS area FROM cell", ["cell.geojson"]);
    expect(outputs.OUTPUT).toMatchObject({ kind: "polygon", crs: "EPSG:4326", rows: 1 });
    expect(query(w.path(outputs.OUTPUT.path), "SELECT ST_MinX(geom) AS west FROM {out}")[0].west).toBeCloseTo(15, 7);
  });

  test.each([
    "DELETE FROM plots",
    "SELECT 1; DROP TABLE plots",
    "ATTACH 'other.db' AS other",
    "SELECT load_extension('x')",
    "SELECT BlobFromFile('rates.csv')",
    "SELECT ogr_datasource_load_layers('cell.geojson')",
    "SELECT * FROM sqlite_master",
    "SELECT * FROM pragma_database_list",
    'SELECT * FROM "cell.geojson".cell',
    'SELECT "usee" FROM plots',
  ])("refuses %s", async (text) => {
    await expect(sql(text)).rejects.toThrow(/query was refused/);
  });
});
