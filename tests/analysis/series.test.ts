import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { dateInName, dayNumber, parseDate, stepped } from "../../src/run/door-in/series/dates.js";
import { python, zoneArea } from "../support/made.js";
import { box, point, X, Y } from "../support/shapes.js";
import { codes, useWorkspace } from "../support/workspace.js";

const w = useWorkspace();
let results = 0;

/** Runs an operation, and reads each band of its result at the centres of the 2 by 2 cells, row by row. */
async function run(id, args) {
  const OUTPUT = `result${results++}.tif`;
  const reply = await w.run(`alidade:${id}`, { ...args, OUTPUT });
  return { ...reply, bands: await cellsOf(OUTPUT) };
}
async function cellsOf(INPUT) {
  const { table } = (await w.run("native:rastersampling", { INPUT: "centres.geojson", RASTERCOPY: INPUT })).outputs
    .OUTPUT;
  return table.columns.flatMap((name, at) => (name.startsWith("SAMPLE_") ? [table.rows.map((row) => row[at])] : []));
}
const close = (values, digits = 4) => values.map((value) => (value === null ? null : expect.closeTo(value, digits)));
const rowsOf = async (args) => (await w.run("alidade:extract_series", args)).outputs.OUTPUT.table;

let wide;
beforeAll(() => {
  const centres = [15, 5].flatMap((y) => [5, 15].map((x) => point(X + x, Y + y)));
  w.vector("centres.geojson", 32633, centres);
  wide = python(
    w.root,
    `
def cube(name, values, units, times, calendar="standard", depths=None, packed=False, chunks=None):
    made = gdal.GetDriverByName("netCDF").CreateMultiDimensional(name)
    root, dimensions, real = made.GetRootGroup(), [], gdal.ExtendedDataType.Create(gdal.GDT_Float64)
    axes = [("time", times, units), *([("depth", depths, "m")] if depths else [])]
    for axis, at, unit in [*axes, ("y", [Y + 5, Y + 15], "m"), ("x", [X + 5, X + 15], "m")]:
        dimensions.append(root.CreateDimension(axis, {"x": "HORIZONTAL_X", "y": "HORIZONTAL_Y"}.get(axis), None, len(at)))
        variable = root.CreateMDArray(axis, dimensions[-1:], real)
        variable.Write(np.array(at, float))
        variable.SetUnit(unit)
        if axis == "time":
            variable.CreateAttribute("calendar", [], gdal.ExtendedDataType.CreateString()).Write(calendar)
    kind = gdal.ExtendedDataType.Create(gdal.GDT_Int16 if packed else gdal.GDT_Float32)
    array = root.CreateMDArray("v", dimensions, kind, [f"BLOCKSIZE={chunks}", "COMPRESS=DEFLATE"] if chunks else [])
    array.SetNoDataValueDouble(-32767 if packed else np.nan)
    array.SetSpatialRef(osr.SpatialReference(epsg=32633))
    if packed:
        array.SetScale(0.1)
    array.Write(np.ascontiguousarray(np.asarray(values)[..., ::-1, :], "int16" if packed else "float32"))

def series(*cells):
    return np.stack(np.broadcast_arrays(*cells), -1).reshape(-1, 2, 2).astype(float)

# 2020 and 2021: the day's number from 1; a constant; the same with every tenth day lost; nothing.
day = np.arange(1, 732)
cube("daily.nc", series(day, 0.2, np.where(day % 10, day, np.nan), np.nan), "days since 2019-12-31", day, chunks="50,2,2")
cube("model.nc", series(np.arange(1, 361), 1, 1, 1), "days since 2050-01-01", np.arange(360), "360_day")
heat = np.array([310, 310, 300, 310, 310, 310, 200, 310, 310, 310, 310])
lost = np.where(np.arange(11) == 4, -32767, heat)
cube("heat.nc", series(heat, 300, lost, 310), "days since 2020-07-01", [*range(9), 10, 11], packed=True)
ocean = np.arange(2)[:, None] + np.array([20, 12, 4])
cube("ocean.nc", ocean[..., None, None] * np.ones((2, 2)), "days since 2020-01-01", [0, 1], depths=[0, 50, 200])
for year, noise in ((2001, 1), (2002, -1), (2004, -1), (2005, 1)):
    tif(f"ndvi_{year}.tif", series(3 * (year - 2000), 7, 2 * year + noise, 1 if year < 2003 else -1), nodata=-1)
tif("plain.tif", series(np.arange(1, 7), 0, 5, -2).astype("int16"))
tif("sentinel.tif", series([1, -9999, 3], [4, -9999, 6], [1, -9999, 1], [0, -9999, 0]).astype("float32"))
tif("globe.tif", np.array([[[10.0], [20.0]]] * 2), (0, 30, 0, 60, 0, -30), 4326)

# One block is too much to hold with all its bands.
random = np.random.default_rng(1).normal(size=(40, 256, 300)).astype("float32")
random[random > 1.5] = -9999
tif("wide.tif", random, (X, 10, 0, Y + 20, 0, -10), nodata=-9999, options=["TILED=YES"])
print(json.dumps(np.nanpercentile(np.where(random < -99, np.nan, random)[:, 200:202, 254:258], 25, 0).ravel().tolist()))`,
  );
});

describe("alidade:summarise_bands", () => {
  test("takes the dates from FROM to the end of TO, and skips gaps", async () => {
    const february = { INPUT: "daily.nc", FROM: "2020-02-01", TO: "2020-02" };
    const mean = await run("summarise_bands", february);
    // Days 32 to 60, less 40, 50 and 60.
    expect(mean.bands).toEqual([close([46, 0.2, (46 * 29 - 150) / 26, null])]);
    expect([mean.values.bands_read, mean.warnings]).toEqual([29, []]);
    expect(mean.summary).toMatch(/^Each cell's mean over 29 bands \(2020-02-01 to 2020-02-29\)/);
    const sum = await run("summarise_bands", { ...february, STATISTIC: "sum" });
    expect([sum.bands, codes(sum)]).toEqual([[close([46 * 29, 5.8, 46 * 29 - 150, null])], ["GAPS_IN_SERIES"]]);
  });

  test.each([
    ["range", [5, 0, 0, 0]],
    ["median", [3.5, 0, 5, -2]],
    ["stdev", [Math.sqrt(35 / 12), 0, 0, 0]],
  ])("gives the %s of bands with no dates", async (STATISTIC, expected) => {
    expect((await run("summarise_bands", { INPUT: "plain.tif", STATISTIC })).bands).toEqual([close(expected)]);
  });

  test.each([
    [{ BY: "year", STATISTIC: "count" }, [366, 365], []],
    [{ BY: "year", YEAR_STARTS: 10, STATISTIC: "min" }, [1, 275, 640], ["DATES_MISSING"]],
    [{ BY: "calendar_month", MONTHS: ["dec", 2], STATISTIC: "count" }, [57, 62], []],
    [{ BY: "month", TO: "2050-02", STATISTIC: "max", INPUT: "model.nc" }, [30, 60], []],
    [
      { BY: "year", DATES: "2019-11", STEP: "1 month", STATISTIC: "sum", INPUT: "plain.tif" },
      [3, 18],
      ["DATES_MISSING"],
    ],
  ])("groups by %j", async (args, expected, warned) => {
    const reply = await run("summarise_bands", { INPUT: "daily.nc", ...args });
    expect([reply.bands.map(([first]) => first), codes(reply)]).toEqual([expected, warned]);
  });

  test("agrees with numpy where a block's cells must be sorted on disk", async () => {
    await w.run("alidade:summarise_bands", {
      INPUT: "wide.tif",
      STATISTIC: "percentile",
      PERCENTILE: 25,
      OUTPUT: "q.tif",
    });
    expect(python(w.root, 'print(cells("q.tif")[200:202, 254:258].ravel().tolist())')).toEqual(close(wide, 6));
  });

  test("takes an undeclared -9999 for a gap, though it fills a whole band", async () => {
    const reply = await run("summarise_bands", { INPUT: "sentinel.tif" });
    expect([reply.bands, codes(reply)]).toEqual([[[2, 5, 1, 0]], ["UNDECLARED_NODATA"]]);
  });

  test("never mixes depths unasked", async () => {
    await expect(run("summarise_bands", { INPUT: "ocean.nc" })).rejects.toThrow(/LEVEL.*depth=0, depth=50, depth=200/);
    expect((await run("summarise_bands", { INPUT: "ocean.nc", LEVEL: 50 })).bands[0][0]).toBe(12.5);
  });

  test.each([
    [{ INPUT: "plain.tif", FROM: "2020" }, /FROM needs dates/],
    [{ INPUT: "plain.tif", DATES: ["2020", "2021"] }, /6 bands and 2 dates/],
    [{ INPUT: "heat.nc", FROM: "2021" }, /They cover 2020-07-01 to 2020-07-12/],
    [{ INPUT: "heat.nc", FROM: "01/07/2020" }, /year first/],
    [{ INPUT: ["ndvi_2001.tif", "ndvi_2002.tif"], BY: "month" }, /2001 names no month/],
  ])("refuses %j", (args, message) => expect(run("summarise_bands", args)).rejects.toThrow(message));
});

describe("alidade:band_trend", () => {
  const INPUT = [2005, 2001, 2004, 2002].map((year) => `ndvi_${year}.tif`);

  test("fits against the years in the files' names, however they are spaced or listed", async () => {
    const reply = await run("band_trend", { INPUT, P_VALUE: "p.tif", R_SQUARED: "r2.tif" });
    expect(reply.bands).toEqual([close([3, 0, 2, null], 9)]);
    // The line explains 40 of 44; with two degrees of freedom, p is 1 - |r|.
    expect(await cellsOf("r2.tif")).toEqual([close([1, 0, 10 / 11, null])]);
    expect(await cellsOf("p.tif")).toEqual([close([0, 1, 1 - Math.sqrt(10 / 11), null])]);
    expect(reply.warnings).toEqual([
      { code: "DATES_MISSING", message: expect.stringMatching(/between 2002 and 2004/) },
    ]);
  });

  test("follows on from a summary by month", async () => {
    await w.run("alidade:summarise_bands", { INPUT: "model.nc", BY: "month", OUTPUT: "months.tif" });
    expect((await run("band_trend", { INPUT: "months.tif", PER: "decade" })).bands[0]).toEqual(
      close([3600, 0, 0, 0], 2),
    );
  });

  test("needs three dates", () => expect(run("band_trend", { INPUT, TO: 2002 })).rejects.toThrow(/at least 3/));
});

// Spells of 2, 3, 2 and, after a missing date, 2 days; 300 tenths are not above 30; a gap splits the third cell's 3.
test.each([
  [{}, [9, 0, 8, 11]],
  [{ STATISTIC: "longest" }, [3, 0, 2, 9]],
  [{ STATISTIC: "spells", MIN_LENGTH: 2 }, [4, 0, 3, 2]],
  [{ MIN_LENGTH: 3 }, [3, 0, 0, 9]],
  [{ STATISTIC: "share", WHEN: "at_or_below" }, [2 / 11, 1, 2 / 10, 0]],
])("alidade:count_spells with %j", async (args, expected) => {
  const reply = await run("count_spells", { INPUT: "heat.nc", THRESHOLD: 30, ...args });
  expect([reply.bands, codes(reply)]).toEqual([[close(expected)], ["DATES_MISSING", "GAPS_IN_SERIES"]]);
});

describe("alidade:extract_series", () => {
  test("gives a row for each point and date, and keeps a column of the same name apart", async () => {
    const PLACES = w.vector("sites.geojson", 32633, [
      [point(X + 1, Y + 1), { date: "built" }],
      [point(X - 1, Y + 1), { date: "off" }],
    ]);
    const reply = await w.run("alidade:extract_series", {
      INPUT: "daily.nc",
      PLACES,
      FROM: "2020-01-09",
      TO: "2020-01-10",
    });
    const { columns, rows } = reply.outputs.OUTPUT.table;
    const picked = rows.map((row) =>
      ["place", "place_date", "date", "value"].map((name) => row[columns.indexOf(name)]),
    );
    expect(picked).toEqual([
      [1, "built", "2020-01-09", 9],
      [1, "built", "2020-01-10", null],
      [2, "off", "2020-01-09", null],
      [2, "off", "2020-01-10", null],
    ]);
    expect(codes(reply)).toEqual(["OFF_GRID"]);
  });

  test("gives a profile with depth, weighting cells by what a zone covers of them", async () => {
    const PLACES = w.vector("zone.geojson", 32633, [box(X + 5, Y + 5, 15)]);
    const { rows } = await rowsOf({ INPUT: "ocean.nc", PLACES, TO: "2020-01-01", STATISTIC: "sum" });
    expect(rows.map((row) => row.slice(-3))).toEqual([
      [0, 45, 2.25],
      [50, 27, 2.25],
      [200, 9, 2.25],
    ]);
  });

  test("weights a mean by ground area", async () => {
    const PLACES = w.vector("belt.geojson", 4326, [box(0, 0, 30, 60)]);
    const [north, south] = [zoneArea(30, 30, 60), zoneArea(30, 0, 30)];
    const { rows } = await rowsOf({ INPUT: "globe.tif", PLACES });
    expect(rows[1].at(-2)).toBeCloseTo((10 * north + 20 * south) / (north + south), 3);
  });
});

describe("dates", () => {
  test.each([
    ["LC08_L2SP_190012_20200115_20200823", "2020-01-15"],
    ["MOD13Q1.A2020065.h18v04", "2020-03-05"],
    ["chirps-v2.0.1981.07", "1981-07"],
    ["S2_20210304T101019", "2021-03-04T10:10:19"],
    ["swir 2190 nm", undefined],
  ])("in the name %s", (name, date) => expect(dateInName(name)).toBe(date));

  test("are read, stepped and counted as Date does", () => {
    const days = fc.integer({ min: -100_000, max: 100_000 });
    const iso = (day) => new Date(day * 86_400_000).toISOString().slice(0, 10);
    const property = fc.property(days, fc.nat(1000), (day, later) => {
      expect([parseDate(iso(day)), dateInName(`t_${iso(day).replaceAll("-", "")}`)]).toEqual([iso(day), iso(day)]);
      expect(dayNumber(stepped(iso(day), { count: 1, unit: "day" }, later), "standard")).toBe(day + later);
    });
    fc.assert(property, { seed: 1 });
  });
});
