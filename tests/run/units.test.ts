import { beforeAll, describe, expect, test } from "vitest";
import { layersOf, query, raster, scalar } from "../support/gdal.js";
import { box, bufferArea, line, metresPerDegree, point, polygon, X, Y } from "../support/shapes.js";
import { codes, useWorkspace } from "../support/workspace.js";

const w = useWorkspace();
const US_FOOT = 1200 / 3937;
/** Web Mercator's y at 60° N, where it doubles every length. */
const MERCATOR_60 = 6378137 * Math.log(Math.tan((75 * Math.PI) / 180));
const [EAST, NORTH] = metresPerDegree(60);
const groundArea = (file) => scalar(w.path(file), "SELECT SUM(ST_Area(ST_Transform(geom, 4326), 1)) FROM {out}");
const near = (value, expected, share = 0.002) => expect(Math.abs(value / expected - 1)).toBeLessThan(share);

beforeAll(() => {
  w.vector("degrees.geojson", 4326, [[point(15, 60), { name: "a", reach: 200 }]]);
  w.vector("mercator.geojson", 3857, [point(1_000_000, MERCATOR_60)]);
  w.vector("feet.geojson", 2263, [point(1_000_000, 200_000)]);
  w.vector("utm.geojson", 32633, [point(X, Y)]);
  w.vector("cell.geojson", 4326, [box(15, 59.995, 0.01)]);
});

describe("a distance in a parameter", () => {
  test.each(["degrees", "mercator", "feet", "utm"])(
    "is on the ground for a layer in %s, with no warning",
    async (name) => {
      const reply = await w.run("native:buffer", {
        INPUT: `${name}.geojson`,
        DISTANCE: "0.3 km",
        OUTPUT: `${name}.gpkg`,
      });
      near(groundArea(`${name}.gpkg`), bufferArea(300));
      expect(reply.warnings).toEqual([]);
      const epsgOf = (file) => layersOf(w.path(file))[0].geometryFields[0].coordinateSystem.projjson.id.code;
      expect(epsgOf(`${name}.gpkg`)).toBe(epsgOf(`${name}.geojson`));
      expect(Object.keys(query(w.path(`${name}.gpkg`))[0])).toEqual(Object.keys(query(w.path(`${name}.geojson`))[0]));
    },
  );

  test("is in the layer's units when bare, and refused on degrees", async () => {
    await w.run("native:buffer", { INPUT: "feet.geojson", DISTANCE: 1000, OUTPUT: "bare.gpkg" });
    near(groundArea("bare.gpkg"), bufferArea(1000 * US_FOOT));
    expect(await w.refusal("native:buffer", { INPUT: "degrees.geojson", DISTANCE: 500 })).toMatchObject({
      code: "UNIT_REQUIRED",
    });
  });

  test("may come from a column", async () => {
    await w.run("native:buffer", {
      INPUT: "degrees.geojson",
      DISTANCE: { field: "reach", unit: "ft" },
      OUTPUT: "each.gpkg",
    });
    near(groundArea("each.gpkg"), bufferArea(200 * 0.3048));
  });

  test("holds for GDAL's buffer too, and the manifest says why", async () => {
    await w.run("gdal:buffervectors", { INPUT: "degrees.geojson", DISTANCE: "300 m", OUTPUT: "gdal.gpkg" });
    near(groundArea("gdal.gpkg"), Math.PI * 300 ** 2);
    expect(w.json("gdal.gpkg.provenance.json").crs_decisions).toEqual({
      analysis_crs: expect.stringContaining("+lat_0=60"),
      reason: expect.stringContaining("in degrees"),
    });
  });

  test("holds for features all over the globe", async () => {
    w.vector("world.geojson", 4326, [point(-120, 48), point(15, 0), point(140, -70), point(15.1, 0)]);
    const reply = await w.run("native:buffer", { INPUT: "world.geojson", DISTANCE: "1 km", OUTPUT: "world.gpkg" });
    const rows = query(w.path("world.gpkg"), "SELECT id, ST_Area(geom, 1) AS area FROM {out}");
    expect(rows.map(({ id }) => id)).toEqual([1, 2, 3, 4]);
    for (const { area } of rows) near(area, bufferArea(1000), 0.005);
    expect(reply.warnings).toEqual([]);
    expect(await w.refusal("native:voronoipolygons", { INPUT: "world.geojson" })).toMatchObject({
      code: "CRS_UNSUITABLE",
    });
  });

  test("spaces a grid that is asked for in degrees", async () => {
    const args = {
      TYPE: 2,
      EXTENT: "cell.geojson",
      HSPACING: "200 m",
      VSPACING: "200 m",
      CRS: "EPSG:4326",
      OUTPUT: "grid.gpkg",
    };
    const { outputs } = await w.run("native:creategrid", args);
    near(groundArea("grid.gpkg") / outputs.OUTPUT.rows, 200 * 200);
    expect(outputs.OUTPUT.crs).toBe("EPSG:4326");
  });
});

describe("a measure in a result", () => {
  test("picks the neighbour that is nearest on the ground", async () => {
    // 0.015 degrees east is nearer than 0.01 north, at this latitude.
    w.vector("hubs.geojson", 4326, [
      [point(15.015, 60), { hub: "east" }],
      [point(15, 60.01), { hub: "north" }],
    ]);
    await w.run("native:joinbynearest", { INPUT: "degrees.geojson", INPUT_2: "hubs.geojson", OUTPUT: "nearest.gpkg" });
    const [row] = query(w.path("nearest.gpkg"));
    expect(row.hub).toBe("east");
    near(row.distance, 0.015 * EAST);
    expect(row.nearest_x).toBeCloseTo(15.015, 7);
  });

  test.each(["$area", "area($geometry)", "area(@geometry)"])("%s is in square metres on degrees", async (FORMULA) => {
    const { outputs } = await w.run("native:fieldcalculator", { INPUT: "cell.geojson", FIELD_NAME: "a", FORMULA });
    near(query(w.path(outputs.OUTPUT.path))[0].a, 0.01 * EAST * 0.01 * NORTH);
  });

  test("is the ground's even when the plane of a distorting CRS is asked for", async () => {
    await w.run("native:exportaddgeometrycolumns", { INPUT: "cell.geojson", METHOD: 0, OUTPUT: "plane.gpkg" });
    near(query(w.path("plane.gpkg"))[0].area, 0.01 * EAST * 0.01 * NORTH);
  });

  test("sums line lengths in metres on Web Mercator", async () => {
    w.vector("road.geojson", 3857, [line([0, MERCATOR_60], [2000, MERCATOR_60])]);
    w.vector("zone.geojson", 3857, [box(-500, MERCATOR_60 - 500, 3000)]);
    await w.run("native:sumlinelengths", { POLYGONS: "zone.geojson", LINES: "road.geojson", OUTPUT: "lengths.gpkg" });
    near(query(w.path("lengths.gpkg"))[0].LENGTH, (2000 / 6378137) * (180 / Math.PI) * EAST);
  });

  test("counts across CRSs, and returns the main input's", async () => {
    w.vector("square.geojson", 32633, [box(X - 5000, 6_646_000, 10_000)]);
    const { outputs, warnings } = await w.run("grass:v.vect.stats", {
      points: "degrees.geojson",
      areas: "square.geojson",
      points_column: "reach",
      count_column: "n",
      stats_column: "s",
      output: "n.gpkg",
    });
    expect(query(w.path("n.gpkg"))[0].n).toBe(1);
    expect([outputs.output.crs, warnings]).toEqual(["EPSG:32633", []]);
  });
});

describe("terrain", () => {
  const TENTH = (Math.atan(0.1) * 180) / Math.PI;
  beforeAll(() => {
    w.grid("dem_degrees.tif", (column) => 0.1 * column * 0.0005 * EAST, { epsg: 4326, x: 15, y: 59.995, cell: 0.0005 });
    w.grid("dem_mercator.tif", (column) => 0.1 * column * 10 * (EAST / 111319.49), {
      epsg: 3857,
      x: 0,
      y: MERCATOR_60,
    });
    w.grid("dem_feet.tif", (column) => column, { epsg: 2263, x: 1_000_000, y: 200_000 });
  });

  test.each([
    ["gdal:slope", "dem_degrees.tif", {}, []],
    ["gdal:slope", "dem_degrees.tif", { SCALE: 111120 }, ["SCALE_IGNORED"]],
    ["native:slope", "dem_mercator.tif", {}, []],
    ["native:slope", "dem_feet.tif", {}, ["HEIGHT_UNIT_ASSUMED"]],
  ])("%s of %s %o is the true slope, on the same grid", async (operation, INPUT, more, warnings) => {
    const reply = await w.run(operation, { INPUT, ...more });
    const result = raster(w.path(reply.outputs.OUTPUT.path));
    near(result.max, TENTH, 0.005);
    expect(result.geoTransform).toEqual(raster(w.path(INPUT)).geoTransform.map((value) => expect.closeTo(value, 7)));
    expect(codes(reply)).toEqual(warnings);
  });

  test("the area of a class is in square metres on degrees", async () => {
    w.grid("classes.tif", () => 1, { epsg: 4326, x: 15, y: 59.995, cell: 0.0005, type: "Byte" });
    const reply = await w.run("native:rasterlayeruniquevaluesreport", {
      INPUT: "classes.tif",
      OUTPUT_TABLE: "classes.gpkg",
    });
    const [{ count, m2 }] = query(w.path("classes.gpkg"));
    near(m2, 0.01 * EAST * 0.01 * NORTH);
    expect([count, reply.warnings]).toEqual([400, []]);
  });

  test("proximity is in metres, not pixels", async () => {
    w.grid("target.tif", (column) => Number(column === 0), { cell: 30, size: 11, type: "Byte" });
    await w.run("gdal:proximity", { INPUT: "target.tif", OUTPUT: "distance.tif" });
    expect(raster(w.path("distance.tif")).max).toBe(300);
  });
});

describe("where the data lies", () => {
  test("a missing CRS is refused with a way to declare one, which works", async () => {
    w.grid("nowhere.tif", (column) => column, { epsg: null });
    const error = await w.refusal("native:slope", { INPUT: "nowhere.tif" });
    expect(error).toMatchObject({ code: "CRS_MISSING", message: expect.stringContaining("nowhere.tif|crs=EPSG:") });
    await w.run("native:slope", { INPUT: "nowhere.tif|crs=EPSG:32633", OUTPUT: "declared.tif" });
    near(raster(w.path("declared.tif")).max, (Math.atan(0.1) * 180) / Math.PI);
  });

  test("projected coordinates in a GeoJSON with no crs are refused", async () => {
    w.vector("mislabelled.geojson", 4326, [point(X, Y)]);
    expect((await w.refusal("native:buffer", { INPUT: "mislabelled.geojson", DISTANCE: "5 m" })).message).toMatch(
      /look projected/,
    );
  });

  test("swapped axes are refused in a layer, and in columns whatever they are called", async () => {
    w.vector("swapped.geojson", 4326, [point(40, 117)]);
    expect(
      (await w.refusal("native:reprojectlayer", { INPUT: "swapped.geojson", TARGET_CRS: "EPSG:3857" })).message,
    ).toMatch(/swapped/);
    w.write("swapped.csv", "a,b\n40.5,117.5\n");
    expect(
      (await w.refusal("native:createpointslayerfromtable", { INPUT: "swapped.csv", XFIELD: "a", YFIELD: "b" }))
        .message,
    ).toMatch(/swapped/);
  });

  test("a buffer across the antimeridian is cut there and keeps its area", async () => {
    w.vector("edge.geojson", 4326, [point(179.999, -17)]);
    await w.run("native:buffer", { INPUT: "edge.geojson", DISTANCE: "1 km", OUTPUT: "edge.gpkg" });
    near(groundArea("edge.gpkg"), bufferArea(1000));
    expect(scalar(w.path("edge.gpkg"), "SELECT ST_NumGeometries(geom) FROM {out}")).toBe(2);
  });

  test("a ring round the pole has its centroid at the pole", async () => {
    w.vector("cap.geojson", 4326, [polygon([-135, 88], [-45, 88], [45, 88], [135, 88])]);
    await w.run("native:centroids", { INPUT: "cap.geojson", OUTPUT: "cap.gpkg" });
    expect(scalar(w.path("cap.gpkg"), "SELECT ST_Y(geom) FROM {out}")).toBeCloseTo(90, 5);
  });

  test("an approximate datum shift is named, and an exact one draws no warning", async () => {
    w.vector("ed50.geojson", 4230, [point(15, 45)]);
    expect(codes(await w.run("native:reprojectlayer", { INPUT: "ed50.geojson", TARGET_CRS: "EPSG:32633" }))).toEqual([
      "DATUM_SHIFT_APPROXIMATE",
    ]);
    expect(codes(await w.run("native:reprojectlayer", { INPUT: "degrees.geojson", TARGET_CRS: "EPSG:25833" }))).toEqual(
      [],
    );
  });
});
