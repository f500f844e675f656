import { beforeAll, describe, expect, test } from "vitest";
import { onGround } from "../../src/run/door-in/ground-functions.js";
import { query, raster, scalar } from "../support/gdal.js";
import { python, zoneArea } from "../support/made.js";
import { box, line, metresPerDegree, point, X, Y } from "../support/shapes.js";
import { codes, useWorkspace } from "../support/workspace.js";

const w = useWorkspace();
const near = (value, expected, share = 0.001) => expect(Math.abs(value / expected - 1)).toBeLessThan(share);
const pathOf = (reply) => w.path(Object.values(reply.outputs)[0].path);
const rowsOf = (reply, sql = undefined) => query(pathOf(reply), sql);
const CITIES = {
  lisbon: [-9.14, 38.72],
  oslo: [10.75, 59.91],
  nairobi: [36.82, -1.29],
  suva: [178.44, -18.14],
  apia: [-171.76, -13.83],
};
const cities = Object.entries(CITIES).map(([name, place]) => [point(...place), { name }]);
let apart;

/** By pyproj, with each edge cut up as it is drawn in degrees. */
const areaOf = (reply) =>
  python(
    w.root,
    `total = 0
for row in (data := ogr.Open("${pathOf(reply)}")).GetLayer():
    shape = ogr.ForceToMultiPolygon(row.GetGeometryRef().Clone())
    shape.Segmentize(0.05)
    for part in shape:
        areas = [abs(geod.polygon_area_perimeter(*np.array(ring.GetPoints())[:, :2].T)[0]) for ring in part]
        total += areas[0] - sum(areas[1:])
print(total)`,
  );

beforeAll(() => {
  w.vector("cities.geojson", 4326, cities);
  w.vector("land.geojson", 4326, [box(-10, 20, 50, 40)]);
  w.vector("parallel.geojson", 4326, [line([-120, 49], [-95, 49])]);
  apart = python(
    w.root,
    `places = ${JSON.stringify(CITIES)}
print(json.dumps({a: {b: geod.inv(*places[a], *places[b])[2] for b in places} for a in places}))`,
  );
});

describe("across 180°", () => {
  const disc = (metres) => Math.PI * metres ** 2;
  beforeAll(() =>
    w.vector("reefs.geojson", 4326, [
      [point(179.999, -17), { z: 1 }],
      [point(-179.99, -17.01), { z: 3 }],
      [point(179.99, -17.02), { z: 2 }],
    ]),
  );

  test("rings that are cut there keep every part", async () => {
    const reply = await w.run("native:multiringconstantbuffer", { INPUT: "reefs.geojson", RINGS: 2, DISTANCE: "1 km" });
    near(areaOf(reply), 3 * disc(2000), 0.002);
  });

  test.each([
    ["alone", []],
    ["among far places", [box(-10, 50, 0.1), box(60, 0, 0.1)]],
  ])("an island that is stored cut there has no seam, %s", async (_, others) => {
    const halves = [box(180, -17, -0.1, 0.1), box(-180, -17, 0.1)];
    const island = { type: "MultiPolygon", coordinates: halves.map(({ coordinates }) => coordinates) };
    const INPUT = w.vector(`island${others.length}.geojson`, 4326, [island, ...others]);
    const [width, height] = python(
      w.root,
      "print([geod.inv(0, -16.95, 0.2, -16.95)[2], geod.inv(0, -17, 0, -16.9)[2]])",
    );
    const inland = await w.run("native:buffer", { INPUT, DISTANCE: "-2 km" });
    const measured = await w.run("alidade:measure_area", { INPUT: Object.values(inland.outputs)[0].path });
    near(rowsOf(measured)[0].area_m2, (width - 4000) * (height - 4000));
    const shore = await w.run("native:exportaddgeometrycolumns", { INPUT });
    near(rowsOf(shore)[0].perimeter, 2 * (width + height));
    expect([codes(inland), codes(shore), rowsOf(shore, "SELECT ST_NumGeometries(geom) n FROM {out}")[0].n]).toEqual([
      [],
      [],
      2,
    ]);
  });

  test("a format that must be in degrees gets both sides", async () => {
    w.vector("fiji.geojson", 3832, [box(3330000, -1910000, 3350000, -1900000)]);
    const own = await w.run("alidade:measure_area", { INPUT: "fiji.geojson" });
    const reply = await w.run("native:savefeatures", { INPUT: "fiji.geojson", OUTPUT: "fiji.kml" });
    near(areaOf(reply), rowsOf(own)[0].area_m2);
  });

  test("a surface from points on both sides covers them, not the globe", async () => {
    const reply = await w.run("gdal:gridnearestneighbor", { INPUT: "reefs.geojson", Z_FIELD: "z" });
    const { geoTransform, size } = raster(pathOf(reply));
    near(geoTransform[1] * size[0], 0.02, 0.01);
  });

  test("GRASS takes points that lie in one row", async () => {
    w.vector("row.geojson", 32633, [point(X, Y), point(X + 100, Y)]);
    const reply = await w.run("grass:v.clean", { input: "row.geojson", tool: ["rmdupl"] });
    expect(rowsOf(reply)).toHaveLength(2);
  });
});

describe("nearness across the globe", () => {
  const nearest = (name) =>
    Object.entries(apart[name])
      .filter(([other]) => other !== name)
      .sort((a, b) => a[1] - b[1])[0];

  test("a layer joined to itself finds each one's nearest other, in order", async () => {
    const reply = await w.run("native:joinbynearest", { INPUT: "cities.geojson", INPUT_2: "cities.geojson" });
    const rows = rowsOf(reply);
    expect(rows.map(({ name, name_2 }) => [name, name_2])).toEqual(
      Object.keys(CITIES).map((name) => [name, nearest(name)[0]]),
    );
    for (const { name, distance } of rows) near(distance, nearest(name)[1], 1e-6);
    expect([Object.keys(rows[0]).join(), reply.warnings]).toEqual([expect.not.stringContaining("alidade"), []]);
  });

  test("so does a distance matrix, whose rows carry no column of the input", async () => {
    const args = {
      INPUT: "cities.geojson",
      INPUT_FIELD: "name",
      TARGET: "cities.geojson",
      TARGET_FIELD: "name",
      NEAREST_POINTS: 1,
    };
    const rows = rowsOf(await w.run("qgis:distancematrix", args));
    expect(Object.fromEntries(rows.map(({ InputID, TargetID }) => [InputID, TargetID]))).toEqual(
      Object.fromEntries(Object.keys(CITIES).map((name) => [name, nearest(name)[0]])),
    );
  });

  test("a distance is to a long edge as it is drawn, even from the far side of the globe", async () => {
    w.vector("south.geojson", 4326, [point(-107, 48), point(-165, -40)]);
    const [close] = rowsOf(
      await w.run("native:shortestline", { SOURCE: "south.geojson", DESTINATION: "parallel.geojson" }),
    );
    near(close.distance, metresPerDegree(48.5)[1]);
    const within = await w.run("native:extractwithindistance", {
      INPUT: "south.geojson",
      REFERENCE: "land.geojson",
      DISTANCE: "9000 km",
    });
    expect(rowsOf(within).map(({ id }) => id)).toEqual([1]);
  });
});

describe("buffers at any extent", () => {
  /** A cap on a sphere with the curvature that the ellipsoid has at the pole or the equator. */
  const cap = (radius, sphere) => 2 * Math.PI * sphere ** 2 * (1 - Math.cos(radius / sphere));

  test("one over the pole, and one across 180°, keep their area", async () => {
    for (const [place, sphere] of [
      [[30, 89], 6399594],
      [[179, 0], 6356752],
    ]) {
      w.vector("spot.geojson", 4326, [point(...place)]);
      const reply = await w.run("native:buffer", { INPUT: "spot.geojson", DISTANCE: "1500 km", SEGMENTS: 90 });
      near(areaOf(reply), cap(1.5e6, sphere));
      expect(reply.warnings).toEqual([]);
    }
  });

  test("one far wider than its UTM zone is measured on the ground", async () => {
    w.vector("utm.geojson", 32633, [point(X, Y)]);
    const reply = await w.run("native:buffer", { INPUT: "utm.geojson", DISTANCE: "1000 km", SEGMENTS: 90 });
    near(scalar(pathOf(reply), "SELECT ST_Area(ST_Transform(geom, 4326), 1) FROM {out}"), cap(1e6, 6378101));
  });

  test("one along a parallel is a belt with round ends, and dissolves with its neighbours", async () => {
    const reply = await w.run("native:buffer", { INPUT: "parallel.geojson", DISTANCE: "20 km", SEGMENTS: 30 });
    near(areaOf(reply), 25 * metresPerDegree(49)[0] * 40_000 + Math.PI * 20_000 ** 2);
    expect([reply.outputs.OUTPUT.rows, reply.warnings]).toEqual([1, []]);
    const joined = await w.run("native:buffer", {
      INPUT: "cities.geojson",
      DISTANCE: "10 km",
      DISSOLVE: true,
      SEGMENTS: 90,
    });
    near(areaOf(joined), 5 * Math.PI * 1e8);
    expect(joined.outputs.OUTPUT.rows).toBe(1);
  });
});

describe("areas and lengths of any size", () => {
  const calculate = async (INPUT, FORMULA) =>
    rowsOf(await w.run("native:fieldcalculator", { INPUT, FIELD_NAME: "v", FORMULA }))[0].v;

  test.each([
    "$area",
    "area($geometry)",
    "area(transform($geometry, 'EPSG:4326', 'EPSG:3857'))",
    "with_variable('g', transform(@geometry, 'EPSG:4326', 'EPSG:3857'), area(@g))",
  ])("%s is the ground's", async (formula) => near(await calculate("land.geojson", formula), zoneArea(50, 20, 60)));

  test("a CRS that the author chose keeps its unit, and coordinates can stand beside distances", async () => {
    w.vector("lot.geojson", 4326, [box(-74, 40.7, 0.01)]);
    const squareFeet = await calculate("lot.geojson", "area(transform($geometry, 'EPSG:4326', 'EPSG:2263'))");
    near(squareFeet, zoneArea(0.01, 40.7, 40.71) / (1200 / 3937) ** 2);
    near(await calculate("cities.geojson", `distance($geometry, make_point(${CITIES.oslo}))`), apart.lisbon.oslo);
  });

  test("added columns measure a box as it is drawn, and leave its corners alone", async () => {
    const reply = await w.run("native:exportaddgeometrycolumns", { INPUT: "land.geojson" });
    const [{ area, corners }] = rowsOf(reply, "SELECT area, ST_NPoints(geom) AS corners FROM {out}");
    near(area, zoneArea(50, 20, 60));
    expect(corners).toBe(5);
    near(rowsOf(await w.run("native:boundingboxes", { INPUT: "land.geojson" }))[0].area, zoneArea(50, 20, 60));
  });

  test("SQL measures on the ground, and keeps a fraction that follows a whole number", async () => {
    const SQL = `SELECT a.name, CASE a.name WHEN 'lisbon' THEN 1 ELSE ST_Distance(a.geom, b.geom) END AS d,
      ST_Area(ST_Buffer(a.geom, 1000)) AS ring FROM cities a, cities b WHERE b.name = 'lisbon'`;
    const [, oslo, , suva] = rowsOf(await w.run("alidade:run_sql", { LAYERS: ["cities.geojson"], SQL }));
    expect([oslo.d, suva.d]).toEqual([apart.oslo.lisbon, apart.suva.lisbon].map((metres) => expect.closeTo(metres, 3)));
    near(suva.ring, Math.PI * 1e6);
  });

  test("a long edge keeps its ground through a reprojection", async () => {
    const reply = await w.run("native:reprojectlayer", { INPUT: "land.geojson", TARGET_CRS: "EPSG:3035" });
    near(scalar(pathOf(reply), "SELECT ST_Area(geom) FROM {out}"), zoneArea(50, 20, 60), 1e-5);
  });

  test("what needs all its data in one plane says how far off that may be", async () => {
    w.vector("towns.geojson", 4326, [point(-5, 40), point(10, 55), point(20, 42), point(8, 47)]);
    expect(
      codes(await w.run("native:dbscanclustering", { INPUT: "towns.geojson", EPS: "900 km", MIN_SIZE: 1 })),
    ).toEqual(["TOO_WIDE_FOR_A_PLANE"]);
  });
});

test("rewriting an expression leaves texts, columns and comments as they are", () => {
  const kept = `concat('area(', "length(x)", 'it\\'s, )') -- distance(`;
  expect(onGround(kept, "EPSG:4326", true)).toBe(kept);
});

test("GRASS takes lists of distances, and of positions, on data in degrees", async () => {
  w.vector("gap.geojson", 4326, [line([15, 60], [15.001, 60]), line([15.00102, 60], [15.002, 60])]);
  const ends = async (threshold) => {
    const reply = await w.run("grass:v.clean", { input: "gap.geojson", tool: "snap", threshold });
    return scalar(pathOf(reply), "SELECT ST_NumGeometries(ST_LineMerge(ST_Collect(geom))) FROM {out}");
  };
  expect([await ends("0.5 m"), await ends("2 m")]).toEqual([2, 1]);
  w.grid("dem.tif", () => 1, { epsg: 4326, x: 15, y: 60, cell: 0.001 });
  const astray = { input: "dem.tif", coordinates: `${X},${Y},${X + 50},${Y}` };
  expect(await w.refusal("grass:r.profile", astray)).toMatchObject({ code: "COORDINATES_OUT_OF_RANGE" });
});
