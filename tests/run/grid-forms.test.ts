import { beforeAll, describe, expect, test } from "vitest";
import { query, raster, scalar } from "../support/gdal.js";
import { python, zoneArea } from "../support/made.js";
import { box, point, polygon, X, Y } from "../support/shapes.js";
import { codes, useWorkspace } from "../support/workspace.js";

const w = useWorkspace();
const pathOf = (reply) => w.path(Object.values(reply.outputs)[0].path);
const resultOf = (reply) => raster(pathOf(reply));
const cellsOf = (reply) => python(w.root, `print(json.dumps(cells("${pathOf(reply)}").tolist()))`);
const DEGREES = 180 / Math.PI;

beforeAll(() => {
  python(
    w.root,
    `
row, column = np.mgrid[:20, :20]
tif("south_up.tif", (row * 2).astype("float32"), (X, 10, 0, Y, 0, 10))
cos, sin = 10 * np.cos(np.pi / 6), 10 * np.sin(np.pi / 6)
askew = (X, cos, sin, Y, sin, -cos)
tif("askew.tif", (0.1 * (cos * (column + 0.5) + sin * (row + 0.5))).astype("float32"), askew)
tif("askew_ones.tif", np.ones((20, 20), "uint8"), askew)
tif("oblong.tif", np.where((row == 10) & (column == 10), 1, 0).astype("uint8"), (X, 20, 0, Y + 200, 0, -10))
masked = tif("masked.tif", np.where(column < 10, 40, 7).astype("int16"))
masked.CreateMaskBand(gdal.GMF_PER_DATASET)
masked.GetRasterBand(1).GetMaskBand().WriteArray(np.where(column < 10, 255, 0))
del masked
tif("nan_too.tif", np.select([column < 5, column < 10], [np.nan, -9999], 3).astype("float32"), nodata=-9999)
tif("full.tif", (np.arange(1600).reshape(40, 40) % 256).astype("uint8"))
tif("sea.tif", np.maximum(0, column - 10).astype("uint8"))
tif("far.tif", np.full((20, 20), 9, "uint8"), (X + 400, 10, 0, Y + 200, 0, -10))
tif("three.tif", np.stack([np.full((20, 20), value, "int16") for value in (5, 30, 10)]))
tif("codes.tif", np.where(column < 10, 20000001, 20000003).astype("int32"))
tif("tenths.tif", np.array([[0.1, 0.2, 0.3, 0.4]], "float32"))
packed = tif("packed.tif", np.array([[1, 2, 3, 4]], "int16"))
packed.GetRasterBand(1).SetScale(0.1)
del packed
for name, x in (("west.tif", X), ("east.tif", X + 200)):
    tile = tif(name, np.full((20, 20), 2, "uint8"), (x, 10, 0, Y + 200, 0, -10))
    table = gdal.ColorTable()
    table.SetColorEntry(2, (9, 99, 199, 255))
    tile.GetRasterBand(1).SetColorTable(table)
    del tile
tif("world360.tif", np.tile(np.arange(5, 360, 10), (18, 1)).astype("float32"), (0, 10, 0, 90, 0, -10), 4326)
tif("pacific.tif", np.tile(np.arange(170.5, 190), (4, 1)).astype("float32"), (170, 1, 0, 2, 0, -1), 4326)
tif("belts.tif", np.repeat([[1], [2]], 40, 0).repeat(10, 1).astype("uint8"), (0, 1, 0, 80, 0, -1), 4326)
lats = 70 - (np.arange(60) + 0.5) * 0.5
widths = np.array([geod.line_length([0, 0.01], [lat, lat]) for lat in lats])
tif("wide_dem.tif", np.outer(np.ones(60), np.arange(8) * 50.0).astype("float32"), (0, 0.01, 0, 70, 0, -0.5), 4326)
json.dump(np.degrees(np.arctan(50 / widths)).tolist(), open("slopes.json", "w"))
tif("target.tif", np.pad([[1]], ((0, 39), (0, 59))).astype("uint8"), (0, 1, 0, 70, 0, -1), 4326)
`,
  );
});

describe("however a grid is laid out", () => {
  test("a south-up one gives the ground's aspect, and comes back south-up", async () => {
    const reply = await w.run("gdal:aspect", { INPUT: "south_up.tif" });
    expect(resultOf(reply)).toMatchObject({ mean: 180, geoTransform: [X, 10, 0, Y, 0, 10] });
    expect(reply.warnings).toEqual([]);
  });

  test("one that lies askew keeps its cells for slope and sums, and is resampled only for bearings", async () => {
    const slope = await w.run("native:slope", { INPUT: "askew.tif" });
    expect(cellsOf(slope)[10][10]).toBeCloseTo(Math.atan(0.1) * DEGREES, 3);
    expect([resultOf(slope).geoTransform, slope.warnings]).toEqual([raster(w.path("askew.tif")).geoTransform, []]);
    w.vector("round.geojson", 32633, [box(X - 500, Y - 500, 1000)]);
    const sum = await w.run("alidade:zonal_statistics", { INPUT: "round.geojson", INPUT_RASTER: "askew_ones.tif" });
    expect(query(pathOf(sum))[0]._sum).toBeCloseTo(400, 6);
    expect(scalar(pathOf(sum), "SELECT ST_MinX(geom) FROM {out}")).toBeCloseTo(X - 500, 5);
    const aspect = await w.run("gdal:aspect", { INPUT: "askew.tif" });
    expect([cellsOf(aspect)[13][13], codes(aspect)]).toEqual([expect.closeTo(270, 1), ["RASTER_RESAMPLED"]]);
  });

  test("oblong cells keep their true distances, in GDAL and in GRASS", async () => {
    for (const reply of [
      await w.run("gdal:proximity", { INPUT: "oblong.tif" }),
      await w.run("grass:r.grow.distance", { input: "oblong.tif|nodata=0", distance: "grown.tif" }),
    ]) {
      const cells = cellsOf(reply);
      expect([cells[10][13], cells[13][10]]).toEqual([expect.closeTo(60, 1), expect.closeTo(30, 1)]);
    }
  });

  test("longitudes from 0 to 360 meet those from -180 to 180", async () => {
    w.vector("greenwich.geojson", 4326, [box(-20, 0, 30, 10)]);
    const zonal = await w.run("native:zonalstatisticsfb", { INPUT: "greenwich.geojson", INPUT_RASTER: "world360.tif" });
    expect(query(pathOf(zonal))[0]._sum).toBe(345 + 355 + 5);
    w.vector("islands.geojson", 4326, [point(175.5, 0.5), point(-175.5, 0.5)]);
    const sampled = await w.run("native:rastersampling", { INPUT: "islands.geojson", RASTERCOPY: "pacific.tif" });
    expect(query(pathOf(sampled), "SELECT ST_X(geom) AS x, SAMPLE_1 AS value FROM {out}")).toEqual([
      { x: 175.5, value: 175.5 },
      { x: -175.5, value: 184.5 },
    ]);
  });
});

describe("however a grid marks its gaps", () => {
  test("a mask band, and NaN beside a nodata value, hide their cells from every engine", async () => {
    expect(resultOf(await w.run("grass:r.neighbors", { input: "masked.tif" }))).toMatchObject({ min: 40, max: 40 });
    const doubled = await w.run("gdal:rastercalculator", { INPUT_A: "nan_too.tif", FORMULA: "A*2" });
    expect([resultOf(doubled).validPercent, resultOf(doubled).mean, doubled.warnings]).toEqual([50, 6, []]);
  });

  test("with no nodata at all, 0 is a value, and uncovered ground is not 0", async () => {
    expect(resultOf(await w.run("native:ruggednessindex", { INPUT: "sea.tif" })).validPercent).toBe(100);
    const mosaic = await w.run("gdal:buildvirtualraster", { INPUT: ["sea.tif", "far.tif"], OUTPUT: "mosaic.vrt" });
    expect(resultOf(mosaic).validPercent).toBeCloseTo(200 / 3, 1);
  });

  test("bytes that use their whole range stay bytes, with a mask outside a clip", async () => {
    w.vector("half.geojson", 32633, [polygon([X, Y], [X + 401, Y], [X, Y + 401])]);
    const reply = await w.run("gdal:cliprasterbymasklayer", { INPUT: "full.tif", MASK: "half.geojson" });
    expect(
      cellsOf(reply)
        .flat()
        .filter((cell) => cell !== null),
    ).toHaveLength(820);
    expect([resultOf(reply).bands[0].type, reply.warnings]).toEqual(["Byte", []]);
  });
});

describe("several bands", () => {
  test("each count in a list; elsewhere one must be named", async () => {
    const highest = await w.run("native:highestpositioninrasterstack", {
      INPUT_RASTERS: ["three.tif"],
      REFERENCE_LAYER: "three.tif",
    });
    expect(resultOf(highest).mean).toBe(2);
    expect(await w.refusal("grass:r.neighbors", { input: "three.tif" })).toMatchObject({ code: "BAND_NOT_NAMED" });
    expect(resultOf(await w.run("grass:r.neighbors", { input: "three.tif|band=3" })).mean).toBe(10);
  });

  test("the caller's reference grid is the result's", async () => {
    const reply = await w.run("native:cellstatistics", { INPUT: ["sea.tif"], REFERENCE_LAYER: "oblong.tif" });
    expect(resultOf(reply).geoTransform).toEqual([X, 20, 0, Y + 200, 0, -10]);
  });
});

describe("a cell type holds its values", () => {
  test.each([
    ["gdal:merge", { INPUT: ["codes.tif"] }],
    ["gdal:rastercalculator", { INPUT_A: "codes.tif", FORMULA: "A+0" }],
    ["native:rastercalc", { LAYERS: ["codes.tif"], EXPRESSION: "codes@1 + 0" }],
  ])("%s keeps eight-digit codes", async (operation, args) => {
    expect(resultOf(await w.run(operation, args))).toMatchObject({ min: 20000001, max: 20000003 });
  });

  test("Float32 is refused for them when the caller asks for it", async () => {
    const args = { INPUT: "codes.tif", DATA_TYPE: "Float32" };
    expect(await w.refusal("gdal:translate", args)).toMatchObject({ code: "DATA_TYPE_TOO_NARROW" });
  });

  test("a mosaic of bytes is bytes, with their colours", async () => {
    const [band] = resultOf(await w.run("gdal:merge", { INPUT: ["west.tif", "east.tif"] })).bands;
    expect([band.type, band.colorTable.entries[2], band.noDataValue]).toEqual(["Byte", [9, 99, 199, 255], undefined]);
  });

  test("fractions survive an engine that reads or writes whole numbers", async () => {
    expect(cellsOf(await w.run("gdal:sieve", { INPUT: "tenths.tif", THRESHOLD: 1 }))).toEqual([
      [0.1, 0.2, 0.3, 0.4].map(Math.fround),
    ]);
    const rescaled = await w.run("native:rescaleraster", { INPUT: "sea.tif", MINIMUM: 0, MAXIMUM: 1 });
    expect(cellsOf(rescaled)[0][13]).toBeCloseTo(1 / 3, 6);
  });

  test.each(["tenths", "packed"])("a cell of %s that was stored as 0.3 is not above 0.3", async (name) => {
    const above = await w.run("native:rastercalc", { LAYERS: [`${name}.tif`], EXPRESSION: `${name}@1 > 0.3` });
    expect(cellsOf(above)).toEqual([[0, 0, 0, 1]]);
    w.write("limits.csv", "low,high,class\n0,0.3,1\n0.3,1,2\n");
    const args = { INPUT_TABLE: "limits.csv", MIN_FIELD: "low", MAX_FIELD: "high", VALUE_FIELD: "class" };
    const classed = await w.run("native:reclassifybylayer", { INPUT_RASTER: `${name}.tif`, ...args });
    expect([cellsOf(classed), classed.warnings]).toEqual([[[1, 1, 1, 2]], []]);
  });

  test("cells in no class are counted, in GRASS too", async () => {
    const reply = await w.run("grass:r.reclass", { input: "sea.tif", txtrules: "0 thru 7 = 1" });
    expect(reply.warnings).toEqual([{ code: "CELLS_IN_NO_CLASS", message: expect.stringContaining("40 cells") }]);
  });
});

describe("a grid in degrees, as wide as a continent", () => {
  const [northern, southern] = [zoneArea(10, 40, 80), zoneArea(10, 0, 40)];

  test("has each class's ground area, and means weighted by it", async () => {
    const report = await w.run("native:rasterlayeruniquevaluesreport", {
      INPUT: "belts.tif",
      OUTPUT_TABLE: "belts.gpkg",
    });
    const shares = query(w.path("belts.gpkg")).map(({ count, m2 }, index) => [count, m2 / [northern, southern][index]]);
    expect([shares, report.warnings]).toEqual([
      [
        [400, expect.closeTo(1, 4)],
        [400, expect.closeTo(1, 4)],
      ],
      [],
    ]);
    w.vector("all.geojson", 4326, [box(0, 0, 10, 80)]);
    for (const operation of ["native:zonalstatisticsfb", "alidade:zonal_statistics"]) {
      const [{ _mean, _sum }] = query(
        pathOf(await w.run(operation, { INPUT: "all.geojson", INPUT_RASTER: "belts.tif" })),
      );
      expect([_mean, _sum]).toEqual([expect.closeTo((northern + 2 * southern) / (northern + southern), 4), 1200]);
    }
  });

  test("has the true slope at every latitude", async () => {
    const reply = await w.run("native:slope", { INPUT: "wide_dem.tif" });
    const slopes = w.json("slopes.json");
    for (const [row, cells] of cellsOf(reply).entries()) {
      if (row > 0 && row < 59) expect(Math.abs(cells[4] / slopes[row] - 1)).toBeLessThan(0.001);
    }
    expect(reply.warnings).toEqual([]);
  });

  test("has geodesic distances to a target", async () => {
    const far = python(w.root, "print(geod.line_length([0.5, 59.5], [69.5, 30.5]))");
    expect(cellsOf(await w.run("gdal:proximity", { INPUT: "target.tif" }))[39][59] / far).toBeCloseTo(1, 5);
  });
});
