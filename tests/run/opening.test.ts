import { existsSync, rmSync, symlinkSync } from "node:fs";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { parseDatasetRef } from "../../src/arguments/dataset-ref.js";
import { changedFiles } from "../../src/provenance/verify.js";
import { Workspace } from "../../src/workspace/workspace.js";
import { program, query, raster } from "../support/gdal.js";
import { box, collection, point, X, Y } from "../support/shapes.js";
import { workbook } from "../support/workbook.js";
import { codes, useWorkspace } from "../support/workspace.js";

const w = useWorkspace({ limits: { rows: 1000 } });
const described = (path) => w.alidade.describeDataset({ path });
const typesOf = ({ fields }) => fields.map(({ type }) => type);
const wkt = (epsg) => program("gdalsrsinfo", "-o", "wkt_esri", "--single-line", `EPSG:${epsg}`);

async function kept(INPUT, EXPRESSION) {
  const reply = await w.run("native:extractbyexpression", { INPUT, EXPRESSION });
  return query(w.path(reply.outputs.OUTPUT.path)).map(({ n }) => n);
}

describe("delimited files", () => {
  test("a date column compares with a date written as text", async () => {
    w.write("opened.csv", "n,opened\n1,14/03/2021\n2,31/12/2019\n3,01/01/2020\n");
    expect(await kept("opened.csv", `"opened" >= '2020-01-01'`)).toEqual([1, 3]);
    expect(await kept("opened.csv", `"opened" <= '2020-01-01' AND month("opened") = 1`)).toEqual([3]);
  });

  test("a date joins with the same date held as text", async () => {
    const INPUT = w.write("visits.csv", "n,day\n1,14/03/2021\n");
    const INPUT_2 = w.write("weather.csv", "date,rain\n2021-03-14,7\n");
    w.write("weather.csvt", "String,Integer");
    const reply = await w.run("native:joinattributestable", { INPUT, FIELD: "day", INPUT_2, FIELD_2: "date" });
    expect(query(w.path(reply.outputs.OUTPUT.path))).toMatchObject([{ n: 1, rain: 7 }]);
  });

  test("a column of times compares with a time, however the caller writes the time", async () => {
    w.write("seen.csv", "n,seen\n1,2020-01-13 10:00\n2,2020-01-13 14:30\n");
    expect(await kept("seen.csv", `"seen" > '2020-01-13 12:00'`)).toEqual([2]);
    expect(await kept("seen.csv", `'13/01/2020 10:00' = seen AND length('seen = ''1/2/2020''') = 17`)).toEqual([1]);
    expect(await kept("seen.csv", `seen BETWEEN '2020-01-13 09:00' AND '2020-01-13 10:00'`)).toEqual([1]);
    for (const [OPERATOR, VALUE] of [
      [">", "2020-01-13 12:00"],
      ["=", "2020-01-13 14:30"],
      ["contains", "14:3"],
    ]) {
      const reply = await w.run("native:extractbyattribute", { INPUT: "seen.csv", FIELD: "seen", OPERATOR, VALUE });
      expect(query(w.path(reply.outputs.OUTPUT.path))).toMatchObject([{ n: 2 }]);
    }
    const split = { OPERATOR: "=", VALUE: "2020-01-13 14:30", OUTPUT: "then.gpkg", FAIL_OUTPUT: "else.gpkg" };
    await w.run("native:extractbyattribute", { INPUT: "seen.csv", FIELD: "seen", ...split });
    expect(query(w.path("then.gpkg"))).toMatchObject([{ n: 2 }]);
    w.write("zoned.csv", "n,seen\n1,2020-01-13T10:00+02:00\n2,2020-01-13T09:00Z\n");
    expect(await kept("zoned.csv", `seen <= '2020-01-13T08:00Z'`)).toEqual([1]);
    await expect(kept("seen.csv", `seen > '01/02/2020'`)).rejects.toThrow(/2020-02-01 or 2020-01-02/);
  });

  test("dates that another format holds as text compare as dates, unless they read two ways", async () => {
    const dated = (name, days) =>
      w.vector(
        name,
        32633,
        days.map((day, n) => [point(X, Y), { n, day }]),
      );
    expect(await kept(dated("sure.geojson", ["14/03/2021", "31/12/2019"]), `day >= '2020-01-01'`)).toEqual([0]);
    const INPUT = dated("unsure.geojson", ["04/03/2021", "05/03/2021"]);
    expect(codes(await w.run("native:extractbyexpression", { INPUT, EXPRESSION: `day < '2020-01-01'` }))).toEqual([
      "DATES_AS_TEXT",
    ]);
  });

  test("dates are written back year first, as text where a format has no type for them", async () => {
    const INPUT = w.write("logged.csv", "WKT,day,at\nPOINT (1 2),2021-03-14,2021-03-14T10:00:00+02:00\n");
    await w.run("native:savefeatures", { INPUT, OUTPUT: "again.csv" });
    expect(w.read("again.csv")).toContain("2021-03-14,2021-03-14T10:00:00+02:00");
    await w.run("native:savefeatures", { INPUT: `${INPUT}|crs=EPSG:4326`, OUTPUT: "again.shp" });
    expect((await described("again.shp")).sample_rows).toEqual([
      { day: "2021-03-14", at: "2021-03-14T10:00:00+02:00" },
    ]);
  });

  test("a .csvt gives types and shapes, and a .prj their CRS", async () => {
    w.write("plots.csv", `section,east,north\n1.10,${X},${Y}\n1.1,${X + 5},${Y}\n`);
    w.write("plots.csvt", '"String(10)","CoordX","CoordY"\r\n');
    w.write("plots.prj", wkt(32633));
    expect(await described("plots.csv")).toMatchObject({
      kind: "point",
      crs: "EPSG:32633",
      extent: [X, Y, X + 5, Y],
      sample_rows: [{ section: "1.10" }, { section: "1.1" }],
      warnings: [],
    });
  });
});

describe("workbooks", () => {
  const date = (value) => ({ value, format: "d/m/yyyy" });

  test.each([
    [false, 43_831],
    [true, 42_369],
  ])("days are counted from the book's own start (1904: %s)", async (from1904, newYear2020) => {
    const rows = [["n", "day"], ...[-1, 0, 1].map((days, at) => [at + 1, date(newYear2020 + days)])];
    const path = w.write(`days${from1904}.xlsx`, workbook({ Days: { rows } }, { from1904 }));
    expect(await kept(path, `"day" = '2020-01-01'`)).toEqual([2]);
  });

  test("a sheet laid out for reading gives its table", async () => {
    const zip = (value) => ({ value, format: "00000" });
    const rows = [
      [null, "Wells of the valley"],
      [],
      [null, "region", "section", "zip", "depth", "as text"],
      [null, null, null, null, "m"],
      [null, "North", "1.10", zip(501), 1.234, "1,5"],
      [null, null, "1.1", zip(12_345), { value: 2.468, formula: "E5*2", format: '0.0 "days"' }, "2,5"],
      [null, "Total", null, null, { value: 3.702, formula: "SUM(E5:E6)" }],
    ];
    const lists = { rows: [["a"], [1]], hidden: true };
    w.write(
      "wells.xlsx",
      workbook({
        Empty: { rows: [] },
        Cover: { rows: [["About these data"]] },
        Wells: { rows, merged: ["B1:F1", "B5:B6"] },
        Lists: lists,
      }),
    );
    const { sample_rows, warnings } = await described("wells.xlsx");
    expect([sample_rows, warnings]).toEqual([
      [
        { region: "North", section: "1.10", zip: "00501", depth: 1.234, "as text": 1.5 },
        { region: "North", section: "1.1", zip: "12345", depth: 2.468, "as text": 2.5 },
      ],
      [],
    ]);
    expect((await described("wells.xlsx|layername=Lists")).sample_rows).toEqual([{ a: 1 }]);
  });

  test("a formula that was never calculated is named", async () => {
    const rows = [
      ["a", "b"],
      [1, { formula: "A2*2" }],
    ];
    const { warnings } = await described(w.write("raw.xlsx", workbook({ Raw: { rows } })));
    expect(warnings).toEqual([{ code: "FORMULAS_NOT_CALCULATED", message: expect.stringContaining("B2") }]);
  });

  test("the limit on rows stops the reading: a fault further down is never reached", async () => {
    const rows = [["n"], ...Array.from({ length: 5000 }, (_, n) => [n]), [{ value: "no number" }]];
    await expect(described(w.write("long.xlsx", workbook({ Long: { rows } })))).rejects.toThrow(/limit rows = 1000/);
  });

  test("an OpenDocument sheet keeps its dates", async () => {
    w.vector("day.geojson", 32633, [[point(X, Y), { n: 1.5, day: "2021-03-04" }]]);
    program("ogr2ogr", w.path("day.ods"), w.path("day.geojson"));
    expect(typesOf(await described("day.ods"))).toEqual(["Real", "Date"]);
  });
});

describe("GeoJSON and GML", () => {
  const feature = { type: "Feature", properties: { name: "Genève" }, geometry: point(6, 46) };
  const whole = JSON.stringify({ type: "FeatureCollection", features: [feature] });

  test.each([
    ["marked", `\ufeff${whole}`, []],
    ["utf16", iconv.encode(whole, "utf16"), []],
    ["latin", iconv.encode(whole, "latin1"), ["ENCODING_ASSUMED"]],
    ["junk", `${whole}\r\n\x1a\0`, []],
    ["script", `var towns = ${whole};`, []],
    ["feature", JSON.stringify(feature), []],
    ["list", JSON.stringify([feature]), []],
  ])("%s", async (name, content, warned) => {
    const found = await described(w.write(`${name}.geojson`, content));
    expect([found.sample_rows, found.extent, codes(found)]).toEqual([[{ name: "Genève" }], [6, 46, 6, 46], warned]);
  });

  test("a feature that would be passed over is named", async () => {
    const mistyped = JSON.stringify({
      type: "FeatureCollection",
      features: [feature, { ...feature, type: "feature" }],
    });
    await expect(described(w.write("typo.geojson", mistyped))).rejects.toThrow(/feature 2 has the type "feature"/);
  });

  test("a bare geometry is one row", async () => {
    expect(await described(w.write("bare.json", JSON.stringify(point(6, 46))))).toMatchObject({
      kind: "point",
      rows: 1,
    });
  });

  test("|geometrytype= picks one family of shapes, single or multiple", async () => {
    const both = { type: "MultiPolygon", coordinates: [box(X, Y, 2).coordinates] };
    w.write(
      "mixed.geojson",
      collection(
        32633,
        [point(X, Y), box(X, Y, 1), both].map((shape, n) => [shape, { n }]),
      ),
    );
    program("ogr2ogr", w.path("mixed.gpkg"), w.path("mixed.geojson"));
    expect(await kept("mixed.geojson|geometrytype=Polygon", "true")).toEqual([1, 2]);
    expect(await kept("mixed.gpkg|layername=mixed|geometrytype=MultiPoint25D", "true")).toEqual([0]);
    expect(() => parseDatasetRef("mixed.gpkg|geometrytype=Blob")).toThrow(/takes Point or LineString/);
  });

  test("a GML file's srsName is its CRS, though its schema names none", async () => {
    program(
      "ogr2ogr",
      "-dsco",
      "FORMAT=GML2",
      w.path("old.gml"),
      w.path(w.vector("one.geojson", 32633, [[point(X, Y), { n: 1 }]])),
    );
    w.write("old.xsd", w.read("old.xsd").replace(/<!--.*?-->/g, ""));
    expect(await described("old.gml")).toMatchObject({ crs: "EPSG:32633", extent: [X, Y, X, Y], warnings: [] });
  });
});

describe("sidecars", () => {
  const WORLD = [30, 0, 0, -30, X + 15, Y + 585].join("\n");
  const unplaced = (name) => {
    w.grid(name, (column) => column * 10, { epsg: null, options: ["-of", "GTiff", "-co", "PROFILE=BASELINE"] });
    rmSync(w.path(`${name}.aux.xml`));
    return name;
  };

  test.each([
    ["a.tif", "a.wld"],
    ["b.tif", "b.Tfw"],
    ["c.tiff", "C.WLD"],
  ])("%s is placed by %s, and its CRS is in a .prj", async (name, world) => {
    w.write(world, WORLD);
    w.write(name.replace(/\..*/, ".prj"), wkt(32633));
    const reply = await w.run("gdal:slope", { INPUT: unplaced(name) });
    expect(raster(w.path(reply.outputs.OUTPUT.path)).max).toBeCloseTo((Math.atan(1 / 3) * 180) / Math.PI, 3);
    expect([codes(reply), w.json(reply.manifest).inputs[0].sidecars]).toMatchObject([
      [],
      { [world]: expect.any(String) },
    ]);
  });

  test("one that contradicts the file is named, with the one that was used", async () => {
    w.grid("own.tif", () => 1, { cell: 30 });
    w.write("own.tfw", WORLD);
    w.write("own.prj", wkt(32633));
    expect(codes(await described("own.tif"))).toEqual([]);
    w.write("own.tfw", WORLD.replace("30", "31"));
    w.write("own.tif.aux.xml", "<PAMDataset><SRS>EPSG:32634</SRS></PAMDataset>");
    expect((await described("own.tif")).warnings.map(({ message }) => message)).toEqual([
      expect.stringMatching(/own\.tfw disagree about where it lies, and the file's own georeferencing was used/),
      expect.stringMatching(/disagree about its CRS, and own\.tif\.aux\.xml was used/),
    ]);
  });

  test("one that leads out of the workspace is refused", async () => {
    symlinkSync(import.meta.filename, w.path("linked.wld"));
    await expect(described(w.grid("linked.tif", () => 1))).rejects.toMatchObject({ code: "PATH_OUTSIDE_WORKSPACE" });
  });

  test("replacing a dataset takes its own with it, and leaves a neighbour's", async () => {
    const INPUT = w.grid("source.tif", (column) => column);
    w.write("stale.wld", WORLD);
    await w.run("gdal:slope", { INPUT, OUTPUT: unplaced("stale.tif") }, { overwrite: true });
    program("ogr2ogr", w.path("shared.shp"), w.path(w.vector("shared.geojson", 32633, [[point(X, Y), { n: 1 }]])));
    await w.run("native:savefeatures", { INPUT: "shared.shp", OUTPUT: "shared.csv" });
    await w.run("native:savefeatures", { INPUT: "shared.shp", OUTPUT: "shared.csv" }, { overwrite: true });
    expect(["stale.wld", "shared.prj"].map((name) => existsSync(w.path(name)))).toEqual([false, true]);
  });

  test("one added later is a change, except to a record from before they were all listed", async () => {
    const reply = await w.run("gdal:slope", { INPUT: w.grid("late.tif", (column) => column) });
    const [input] = w.json(reply.manifest).inputs;
    const { all_sidecars: _, ...older } = input;
    w.write("late.wld", WORLD);
    expect(await changedFiles(new Workspace(w.root), input)).toEqual(["late.wld"]);
    expect(await changedFiles(new Workspace(w.root), older)).toEqual([]);
  });
});

describe("netCDF", () => {
  const WRITE = `
import sys, numpy as np
from osgeo import gdal
path, units, calendar, steps, *names = sys.argv[1:]
file = gdal.GetDriverByName("netCDF").CreateMultiDimensional(path)
root, real = file.GetRootGroup(), gdal.ExtendedDataType.Create(gdal.GDT_Float64)
axes = []
for name, unit, values in [("time", units, steps.split()), ("lat", "degrees_north", [50, 51]), ("lon", "degrees_east", [10, 11, 12])]:
    axes.append(root.CreateDimension(name, None, None, len(values)))
    axis = root.CreateMDArray(name, axes[-1:], real)
    axis.Write(np.array(values, "float64"))
    axis.SetUnit(unit)
    if name == "time":
        axis.CreateAttribute("calendar", [], gdal.ExtendedDataType.CreateString()).Write(calendar)
for number, name in enumerate(names):
    cells = root.CreateMDArray(name, axes, gdal.ExtendedDataType.Create(gdal.GDT_Int16))
    cells.SetNoDataValueDouble(-1)
    cells.SetScale(0.5)
    cells.SetOffset(100)
    cells.Write(np.array([[[-1, 2, 4], [6, 8, 10 + number]]] * 2, "int16"))
`;
  const climate = (name, ...rest) => {
    program("python", "-c", WRITE, w.path(name), ...rest);
    return name;
  };
  const copied = async (INPUT) => raster(w.path((await w.run("gdal:translate", { INPUT })).outputs.OUTPUT.path));

  test("a variable is a raster in degrees, with its packing and its gaps", async () => {
    climate("two.nc", "days since 2020-01-01", "standard", "0 60", "rain", "heat");
    await expect(copied("two.nc")).rejects.toThrow(/rain, heat/);
    const band = { nodata: -1, scale: 0.5, offset: 100, max: 11, valid_cells: 5 };
    expect(await described("two.nc|layername=heat")).toMatchObject({
      crs: "EPSG:4326",
      extent: [9.5, 49.5, 12.5, 51.5],
      bands: [band, band],
      warnings: [],
    });
  });

  test.each([
    ["days since 2020-01-01", "standard", "0 60", ["2020-01-01", "2020-03-01"]],
    ["days since 2020-01-01", "noleap", "60 365", ["2020-03-02", "2021-01-01"]],
    ["hours since 1-1-1 00:00:0.0", "standard", "17067072 17067078", ["1948-01-01T00:00:00", "1948-01-01T06:00:00"]],
  ])("bands keep their dates: %s, %s", async (units, calendar, steps, dates) => {
    const { bands } = await copied(climate(`${units[0]}${calendar}.nc`, units, calendar, steps, "rain"));
    expect(bands.map(({ metadata }) => metadata[""].DATE)).toEqual(dates);
  });
});
