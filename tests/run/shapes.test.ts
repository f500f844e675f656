import { beforeAll, describe, expect, test } from "vitest";
import { program, query, scalar } from "../support/gdal.js";
import { box, line, point, X, Y } from "../support/shapes.js";
import { codes, useWorkspace } from "../support/workspace.js";

const w = useWorkspace();
const fileOf = (reply) => w.path(Object.values<{ path: string }>(reply.outputs)[0].path);
const said = (reply) => reply.warnings.map(({ message }) => message).join("\n");
/** Each shape as WKT, counted from the origin. */
const shapesOf = (reply) =>
  [...program("ogrinfo", "-al", "-q", fileOf(reply)).matchAll(/^ {2}([A-Z]+ .*\))$/gm)].map(([, wkt]) =>
    wkt.replace(/\b(5\d{5}) (\d{7})/g, (_, x, y) => `${x - X} ${y - Y}`),
  );

/** A GeoPackage of these shapes, whose first two coordinates count from the origin. */
function layer(name, type, ...shapes) {
  const placed = shapes.map((wkt) => wkt.replace(/([(,])(\d+) (\d+)/g, (_, at, x, y) => `${at}${X + +x} ${Y + +y}`));
  const table = w.write("shapes.csv", `WKT,n\n${placed.map((wkt, n) => `"${wkt}",${n}`).join("\n")}\n`);
  program("ogr2ogr", "-a_srs", "EPSG:32633", "-nlt", type, "-select", "n", w.path(name), w.path(table));
  return name;
}

beforeAll(() => {
  layer("routes.gpkg", "LINESTRINGM", "LINESTRING M (0 0 100,100 0 200)", "LINESTRING M (0 0 900,100 0 700)");
  layer("climb.gpkg", "LINESTRINGZ", "LINESTRING Z (0 10 5,100 10 25)");
  w.vector("west.geojson", 32633, [box(X - 10, Y - 10, 50)]);
});

describe("Z, M and curves", () => {
  test("an overlay gives each route its own M back", async () => {
    const reply = await w.run("native:difference", { INPUT: "routes.gpkg", OVERLAY: "west.geojson" });
    expect(shapesOf(reply)).toEqual([
      "MULTILINESTRING M ((40 0 140,100 0 200))",
      "MULTILINESTRING M ((40 0 820,100 0 700))",
    ]);
    expect(reply.warnings).toEqual([]);
  });

  test("a cutter's heights stay out of what it cuts", async () => {
    const OVERLAY = layer("lid.gpkg", "POLYGONZ", "POLYGON Z ((0 0 0,50 0 0,50 50 0,0 50 0,0 0 0))");
    const reply = await w.run("native:intersection", { INPUT: "climb.gpkg", OVERLAY });
    expect(shapesOf(reply)).toEqual(["MULTILINESTRING Z ((0 10 5,50 10 15))"]);
  });

  test("a corner inside a level polygon is at its height; on a sloping one it is said to be a guess", async () => {
    const roof = (top) =>
      layer(`roof${top}.gpkg`, "POLYGONZ", `POLYGON Z ((0 0 7,90 0 7,90 90 ${top},0 90 ${top},0 0 7))`);
    const level = await w.run("native:clip", { INPUT: roof(7), OVERLAY: "west.geojson" });
    expect(shapesOf(level).join()).toMatch(/40 40 7\b/);
    expect(level.warnings).toEqual([]);
    const sloping = await w.run("native:clip", { INPUT: roof(16), OVERLAY: "west.geojson" });
    expect(shapesOf(sloping).join()).toMatch(/[(,]0 40 11\b/);
    expect(said(sloping)).toMatch(/heights.*estimated/);
  });

  test("a merge gives no height to shapes that had none", async () => {
    layer("flat.gpkg", "LINESTRING", "LINESTRING (0 50,9 50)");
    const reply = await w.run("native:mergevectorlayers", { LAYERS: ["climb.gpkg", "flat.gpkg"] });
    expect(shapesOf(reply)).toEqual(["LINESTRING Z (0 10 5,100 10 25)", "LINESTRING (0 50,9 50)"]);
    expect(codes(reply)).toEqual(["SHAPE_DETAIL_LOST"]);
  });

  test("what an operation or a format loses is said", async () => {
    expect((await w.run("native:buffer", { INPUT: "climb.gpkg", DISTANCE: 1 })).notes.join()).toMatch(
      /heights.*are not in/,
    );
    expect(said(await w.run("native:savefeatures", { INPUT: "routes.gpkg", OUTPUT: "routes.kml" }))).toMatch(
      /M values/,
    );
    layer("arc.gpkg", "CIRCULARSTRING", "CIRCULARSTRING (0 0,50 50,100 0)");
    expect(said(await w.run("native:clip", { INPUT: "arc.gpkg", OVERLAY: "west.geojson" }))).toMatch(/curves/);
    expect(codes(await w.run("native:segmentizebymaxangle", { INPUT: "arc.gpkg" }))).toEqual([]);
  });

  test("a length says that it leaves heights out", async () => {
    const reply = await w.run("native:exportaddgeometrycolumns", { INPUT: "climb.gpkg" });
    expect(scalar(fileOf(reply), "SELECT length FROM {out}")).toBeCloseTo(100, 0);
    expect(reply.notes.join()).toMatch(/horizontal/);
  });

  test("a vertex off the grid gets no value", async () => {
    const RASTER = w.grid("level.tif", (column) => (column === 0 ? -9 : 800), { options: ["-a_nodata", -9] });
    layer("trail.gpkg", "LINESTRING", "LINESTRING (5 5,55 5,500 5)");
    const reply = await w.run("native:setmfromraster", { INPUT: "trail.gpkg", RASTER });
    expect(shapesOf(reply)).toEqual(["LINESTRING M (5 5 nan,55 5 800,500 5 nan)"]);
    expect(said(reply)).toMatch(/1 lie outside.*1 on nodata/);
    w.vector("on.geojson", 4326, [point(15.001, 45.154)]);
    expect(codes(await w.run("native:rastersampling", { INPUT: "on.geojson", RASTERCOPY: RASTER }))).toEqual([]);
  });

  test("points and lines in one layer all survive", async () => {
    w.vector("mixed.geojson", 32633, [point(X + 1, Y + 1), line([X, Y], [X + 9, Y])]);
    for (const [operation, more] of [
      ["native:addautoincrementalfield", {}],
      ["native:clip", { OVERLAY: "west.geojson" }],
    ]) {
      const reply = await w.run(operation, { INPUT: "mixed.geojson", ...more });
      expect(shapesOf(reply).join()).toMatch(/POINT \(+1 1\)+,.*LINESTRING \(+0 0,9 0/);
    }
  });

  test("times keep their instant, and a sheet has them in UTC", async () => {
    const times = ["2024-03-01T10:00:00+02:00", "2024-03-01T05:30:00-05:00"];
    w.vector(
      "times.geojson",
      32633,
      times.map((t) => [point(X, Y), { t }]),
    );
    const kept = await w.run("native:centroids", { INPUT: "times.geojson" });
    expect(query(fileOf(kept)).map(({ t }) => Date.parse(t))).toEqual(times.map(Date.parse));
    expect(kept.warnings).toEqual([]);
    const sheet = await w.run("native:dropgeometries", { INPUT: "times.geojson", OUTPUT: "times.ods" });
    expect(query(fileOf(sheet)).map(({ t }) => t.slice(11, 16))).toEqual(["08:00", "10:30"]);
    expect(codes(sheet)).toEqual(["TIME_ZONE_DROPPED"]);
    expect(
      codes(await w.run("native:exporttospreadsheet", { LAYERS: ["times.geojson"], OUTPUT: "times.xlsx" })),
    ).toEqual(["TIME_ZONE_DROPPED"]);
  });
});

describe("totals and measures", () => {
  test("a total says when its shapes overlap", async () => {
    const pair = (gap) => w.vector("pair.geojson", 32633, [box(X, Y, 100), box(X + gap, Y, 100)]);
    expect(said(await w.run("alidade:measure_area", { INPUT: pair(50) }))).toMatch(/overlap: 25%/);
    expect(codes(await w.run("alidade:measure_area", { INPUT: pair(100) }))).toEqual([]);
  });

  test("a cut names the measures that it leaves stale, whatever they are called", async () => {
    w.vector("plots.geojson", 32633, [
      [box(X, Y, 20), { size: 0.04, ph: 6.5 }],
      [box(X + 20, Y, 30), { size: 0.09, ph: 7.1 }],
    ]);
    await w.run("alidade:measure_area", { INPUT: "plots.geojson", OUTPUT: "measured.gpkg" });
    const clip = (OVERLAY) => w.run("native:clip", { INPUT: "measured.gpkg", OVERLAY });
    expect(said(await clip("west.geojson"))).toMatch(/, area_m2, size is stale/);
    expect(codes(await clip(w.vector("all.geojson", 32633, [box(X - 9, Y - 9, 99)])))).toEqual([]);
  });

  test("checks reach the last row of a large layer", async () => {
    const many = Array.from({ length: 20_001 }, (_, row) => point(X + (row < 20_000 ? row / 1000 : 40), Y));
    const counted = { POLYGONS: "west.geojson", POINTS: w.vector("many.geojson", 32633, many) };
    expect(codes(await w.run("native:countpointsinpolygon", counted))).toEqual(["ON_BORDER"]);
  });
});

test("a ring that crosses itself is flagged where it lies, not at its far-off centroid", async () => {
  // The two lobes differ by a hundredth of a square metre, which puts the centroid far outside the ring's box.
  const ring = [
    [X, Y],
    [X + 20, Y + 20],
    [X + 20, Y],
    [X, Y + 20.001],
    [X, Y],
  ];
  w.vector("bow-tie.geojson", 32633, [[{ type: "MultiPolygon", coordinates: [[ring]] }, { n: 1 }]]);
  const reply = await w.run("native:checkgeometrymultipart", { INPUT: "bow-tie.geojson", UNIQUE_ID: "n" });
  const [row] = query(fileOf(reply), "SELECT ST_X(geom) AS x, ST_Y(geom) AS y, gc_errorx, gc_errory FROM {out}");
  const [x, y] = [expect.closeTo(X + 10), expect.closeTo(Y + 10)];
  expect(row).toEqual({ x, y, gc_errorx: x, gc_errory: y });
});
