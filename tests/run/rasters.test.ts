import { beforeAll, describe, expect, test } from "vitest";
import { query, raster } from "../support/gdal.js";
import { box, polygon, X, Y } from "../support/shapes.js";
import { codes, useWorkspace } from "../support/workspace.js";

const w = useWorkspace();
const resultOf = (reply) => raster(w.path(Object.values(reply.outputs)[0].path));
const scaled = { type: "Int16", options: ["-a_scale", "0.1", "-a_offset", "5", "-a_nodata", "-1"] };

beforeAll(() => {
  w.grid("flat.tif", () => 250, { type: "Int16" });
  w.grid("ramp.tif", (column) => column);
  w.grid("scaled.tif", (column) => (column === 0 ? -1 : 200), scaled);
  w.vector("triangle.geojson", 32633, [polygon([X, Y], [X + 200, Y], [X, Y + 200])]);
});

describe("grids that differ", () => {
  test("are aligned before cells are combined; those that agree draw nothing", async () => {
    // The same surface, starting five cells further east.
    w.grid("shifted.tif", (column) => column + 5, { x: X + 50 });
    const subtract = (other) =>
      w.run("native:rastercalc", { LAYERS: ["ramp.tif", `${other}.tif`], EXPRESSION: `"ramp@1" - "${other}@1"` });
    const reply = await subtract("shifted");
    expect(resultOf(reply)).toMatchObject({ min: 0, max: 0, validPercent: 75 });
    expect(codes(reply)).toEqual(["GRIDS_ALIGNED"]);
    expect(codes(await subtract("flat"))).toEqual([]);
  });

  test("in CRS and cell size too", async () => {
    w.grid("lonlat.tif", () => 50, { epsg: 4326, x: 14.99, y: 45.15, cell: 0.001 });
    const reply = await w.run("gdal:rastercalculator", {
      INPUT_A: "flat.tif",
      BAND_A: 1,
      INPUT_B: "lonlat.tif",
      FORMULA: "A-B",
    });
    expect(resultOf(reply)).toMatchObject({ mean: 200, validPercent: 100, size: [20, 20] });
  });
});

describe("nodata", () => {
  test("is set outside a mask, so the mean is the inside's", async () => {
    const reply = await w.run("gdal:cliprasterbymasklayer", { INPUT: "flat.tif", MASK: "triangle.geojson" });
    expect([resultOf(reply).mean, reply.warnings]).toEqual([250, []]);
  });

  test("is set in the corners that a warp leaves", async () => {
    expect(resultOf(await w.run("gdal:warpreproject", { INPUT: "flat.tif", TARGET_CRS: "EPSG:32635" })).min).toBe(250);
  });

  test("survives a mosaic of tiles that mark it differently, with a gap between them", async () => {
    w.grid("west.tif", (column) => (column < 10 ? -9999 : 100), { options: ["-a_nodata", "-9999"] });
    w.grid("east.tif", (column) => (column < 10 ? -1 : 300), { x: X + 400, options: ["-a_nodata", "-1"] });
    const reply = await w.run("gdal:merge", { INPUT: ["west.tif", "east.tif"] });
    expect(resultOf(reply)).toMatchObject({ min: 100, max: 300, mean: 200 });
  });

  test("marks what lies beyond a distance limit, and a virtual mosaic skips no tile", async () => {
    w.grid("edge.tif", (column) => Number(column === 0), { type: "Byte" });
    expect(resultOf(await w.run("gdal:proximity", { INPUT: "edge.tif", MAX_DISTANCE: "45 m" }))).toMatchObject({
      min: 0,
      max: 40,
      validPercent: 25,
    });
    const error = await w.refusal("gdal:buildvirtualraster", { INPUT: ["edge.tif", "ramp.tif"], OUTPUT: "mixed.vrt" });
    expect(error.message).toMatch(/heterogeneous/);
  });

  test("is no target for a distance", async () => {
    w.grid("stream.tif", (column) => (column === 0 ? 1 : 255), { type: "Byte" });
    const { max } = resultOf(await w.run("gdal:proximity", { INPUT: "stream.tif|nodata=255" }));
    expect(max / 190).toBeCloseTo(1, 2);
  });

  test("is recognised when undeclared, unless the caller says it is real", async () => {
    w.grid("holes.tif", (column) => (column < 2 ? -32768 : 400), { type: "Int16" });
    const reply = await w.run("native:rasterlayerstatistics", { INPUT: "holes.tif" });
    expect([reply.values.MEAN, codes(reply)]).toEqual([400, ["UNDECLARED_NODATA"]]);
    expect((await w.run("native:rasterlayerstatistics", { INPUT: "holes.tif|nodata=none" })).values.MEAN).toBeCloseTo(
      0.9 * 400 - 0.1 * 32768,
      6,
    );
  });
});

describe("cell values", () => {
  test.each([
    ["gdal:rastercalculator", { INPUT_A: "scaled.tif", BAND_A: 1, FORMULA: "A*2" }, 50],
    ["native:rastercalc", { LAYERS: ["scaled.tif"], EXPRESSION: "scaled@1 * 2" }, 50],
    ["grass:r.neighbors", { input: "scaled.tif" }, 25],
    ["gdal:merge", { INPUT: ["scaled.tif", "scaled.tif"] }, 25],
  ])("%s applies the band's scale and offset", async (operation, args, mean) => {
    expect(resultOf(await w.run(operation, args)).mean).toBeCloseTo(mean, 4);
  });

  test("a copy keeps its scale", async () => {
    const { bands, mean } = resultOf(
      await w.run("gdal:warpreproject", { INPUT: "scaled.tif", TARGET_RESOLUTION: "20 m" }),
    );
    expect(mean * bands[0].scale + bands[0].offset).toBeCloseTo(25, 6);
  });

  test("bytes do not wrap, and a type that cannot hold the result is refused", async () => {
    w.grid("bytes.tif", () => 200, { type: "Byte" });
    const sum = { INPUT_A: "bytes.tif", BAND_A: 1, FORMULA: "A+A" };
    expect(resultOf(await w.run("gdal:rastercalculator", sum)).mean).toBe(400);
    expect(resultOf(await w.run("gdal:rastercalculator", { ...sum, RTYPE: "Int16" }))).toMatchObject({
      mean: 400,
      bands: [{ type: "Int16" }],
    });
    expect(await w.refusal("gdal:rastercalculator", { ...sum, RTYPE: "Byte" })).toMatchObject({
      code: "DATA_TYPE_TOO_NARROW",
    });
    w.grid("high.tif", () => 3000);
    expect(await w.refusal("gdal:translate", { INPUT: "high.tif", DATA_TYPE: "Byte" })).toMatchObject({
      code: "DATA_TYPE_TOO_NARROW",
    });
  });

  test("a division by zero is said", async () => {
    const reply = await w.run("gdal:rastercalculator", { INPUT_A: "ramp.tif", BAND_A: 1, FORMULA: "1/A" });
    expect(reply.warnings).toEqual([{ code: "NOT_FINITE", message: expect.stringContaining("20 cells") }]);
  });

  test("classes that would be averaged are said; nearest, or a surface, draws nothing", async () => {
    w.grid("classes.tif", (column) => (column < 10 ? 10 : 80), { type: "Byte" });
    const resample = (input, method) =>
      w.run("grass:r.resamp.interp", { input, method, GRASS_REGION_CELLSIZE_PARAMETER: "5 m" });
    expect(codes(await resample("classes.tif", "bilinear"))).toEqual(["CLASSES_AVERAGED"]);
    expect(codes(await resample("classes.tif", "nearest"))).toEqual([]);
    expect(codes(await resample("ramp.tif", "bilinear"))).toEqual([]);
  });
});

describe("zones", () => {
  const histogram = (zone) =>
    w.run("native:zonalhistogram", { INPUT_RASTER: "flat.tif", INPUT_VECTOR: w.vector("zone.geojson", 32633, [zone]) });

  test("that leave the raster or split its cells are said; one that fits draws nothing", async () => {
    expect((await histogram(box(X + 100, Y + 100, 200))).warnings).toEqual([
      { code: "ZONE_LEAVES_RASTER", message: expect.stringContaining("25%") },
    ]);
    expect(codes(await histogram(box(X + 4, Y + 4, 12)))).toEqual(["PARTIAL_CELLS"]);
    expect(codes(await histogram(box(X + 10, Y + 10, 20)))).toEqual([]);
  });

  test("are weighted exactly by our own operation", async () => {
    w.vector("blocks.geojson", 32633, [box(X + 4, Y + 4, 12), box(X + 5, Y, 10, 200), box(X + 900, Y, 10)]);
    await w.run("alidade:zonal_statistics", {
      INPUT: "blocks.geojson",
      INPUT_RASTER: "ramp.tif",
      OUTPUT: "exact.gpkg",
    });
    const close = (value) => expect.closeTo(value, 5);
    expect(query(w.path("exact.gpkg"))).toEqual([
      { id: 1, _count: close(1.44), _sum: close(0.72), _mean: close(0.5) },
      { id: 2, _count: close(20), _sum: close(10), _mean: close(0.5) },
      { id: 3, _count: 0, _sum: null, _mean: null },
    ]);
  });
});

test("a grid too fine for its extent is refused before it is made", async () => {
  expect(await w.refusal("gdal:warpreproject", { INPUT: "flat.tif", TARGET_RESOLUTION: "1 mm" })).toMatchObject({
    code: "LIMIT_EXCEEDED",
  });
});
