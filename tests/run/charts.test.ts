import { existsSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { program } from "../support/gdal.js";
import { svgTexts } from "../support/made.js";
import { codes, useWorkspace } from "../support/workspace.js";

const w = useWorkspace();
const chart = (more) => w.run("alidade:make_chart", { INPUT: "sales.csv", DPI: 50, ...more });

beforeAll(() => {
  w.copyFixtures();
  const rows = [
    "2020-01-01,$a$ <b>,_é,1",
    "2020-01-01,$a$ <b>,b,3",
    "2020-02-01,c,_é,10",
    "2023-06-01,c,b,",
    "2023-07-01,,b,7",
  ];
  w.write("sales.csv", ["day,shop,team,amount", ...rows].join("\n"));
  w.write("series.csv", ["n,id", ...Array.from({ length: 101 }, (_, n) => `${n < 100 ? n : 1e6},${n}`)].join("\n"));
});

describe("alidade:make_chart", () => {
  test("sums repeated categories, counts the missing, and says both", async () => {
    const reply = await chart({ KIND: "bar", X: "shop", Y: "amount" });
    expect(Object.fromEntries(reply.values.marks.map(({ x, y }) => [x, y]))).toEqual({
      "$a$ <b>": 4,
      c: 10,
      "No data": 7,
    });
    expect(reply.values).toMatchObject({
      rows_drawn: 4,
      rows_left_out: 1,
      footnote: expect.stringMatching(/their sum.*1 of 5 rows/),
    });
    expect(codes(reply)).toEqual(["NULLS_LEFT_OUT"]);
  });

  test("puts dates on a time axis", async () => {
    const { values } = await chart({ KIND: "line", X: "day", Y: "amount", OUTPUT: "line.svg" });
    expect(values.marks.map(({ y }) => y)).toEqual([2, 10, null, 7]);
    // No row is of these years.
    expect(svgTexts(w.path("line.svg"))).toEqual(expect.arrayContaining(["2021", "2022", "day", "Mean of amount"]));
  });

  test("keeps users' text as text, and replays as the same", async () => {
    const TITLE = "$\\frac{1}{ <script> Añil $";
    for (const OUTPUT of ["text.svg", "text.pdf"]) {
      await chart({ KIND: "bar", X: "shop", Y: "amount", GROUP: "team", TITLE, OUTPUT });
      expect(await w.alidade.replay(OUTPUT)).toMatchObject({ status: "identical" });
    }
    expect(svgTexts(w.path("text.svg"))).toEqual(expect.arrayContaining([TITLE, "$a$ <b>", "_é"]));
    expect(program("pdftotext", w.path("text.pdf"), "-")).toContain(TITLE);
  });

  test("warns of letters that no font has", async () => {
    expect(codes(await chart({ KIND: "bar", X: "team", TITLE: "\u{3134A}" }))).toEqual(["MISSING_LETTERS"]);
  });

  test("does not let one outlier squeeze a histogram, nor lose it", async () => {
    const { values } = await chart({ INPUT: "series.csv", KIND: "histogram", X: "n" });
    expect(values.marks.map(({ count }) => count)).toEqual([10, 10, 10, 10, 10, 10, 10, 10, 10, 11]);
    expect(values.footnote).toMatch(/up to 1,000,000/);
  });

  test("gives a box its quartiles, and a scatter plot its rows", async () => {
    const { values } = await chart({ INPUT: "series.csv", KIND: "box", Y: "n" });
    expect(values.marks).toMatchObject([{ count: 101, min: 0, q1: 25, median: 50, q3: 75, max: 1e6 }]);
    expect(await chart({ INPUT: "series.csv", KIND: "scatter", X: "id", Y: "n" })).toMatchObject({
      values: { rows_drawn: 101 },
      warnings: [],
    });
  });

  test("charts a band's values without its gaps", async () => {
    const options = ["-a_nodata", 0, "-a_scale", 2];
    const INPUT = w.grid("packed.tif", (column) => column % 4, { type: "Int16", options });
    const { values } = await chart({ INPUT, KIND: "histogram", BINS: 2 });
    expect(values).toMatchObject({
      rows_left_out: 100,
      marks: [
        { from: 2, to: 4, count: 100 },
        { from: 4, to: 6, count: 200 },
      ],
    });
  });

  test("counts the cells of each class", async () => {
    const INPUT = w.grid("classes.tif", (column) => (column < 5 ? 1 : 7), { type: "Byte" });
    const { values } = await chart({ INPUT, KIND: "bar" });
    expect(values.marks).toEqual([
      { x: "1", y: 100 },
      { x: "7", y: 300 },
    ]);
  });

  test.each([
    [{ KIND: "scatter", X: "amount" }, "MISSING_ARGUMENT"],
    [{ KIND: "histogram", X: "shop" }, "FIELD_TYPE_MISMATCH"],
    [{ KIND: "bar", X: "shop", OUTPUT: "bars.html" }, "UNSUPPORTED_FORMAT"],
  ])("refuses %j", async (given, code) => {
    await expect(chart(given)).rejects.toMatchObject({ code });
  });
});

describe("a file's content matches its extension", () => {
  const bars = { INPUT: "parcels.geojson", NAME_FIELD: "name", VALUE_FIELD: "value" };
  test.each([
    ["qgis:barplot", bars, "OUTPUT", "bars.png", /alidade:make_chart/],
    ["gdal:gdalinfo", { INPUT: "dem.tif" }, "OUTPUT", "info.json", /cannot be called info\.json/],
    ["gdal:ogrinfojson", { INPUT: "wells.geojson" }, "OUTPUT", "info.xlsx", /JSON.*\.json/],
    ["grass:r.report", { map: "landcover.tif" }, "output", "report.csv", /plain text.*\.txt/],
  ])("%s", async (operation, given, parameter, file, fix) => {
    const error = await w.refusal(operation, { ...given, [parameter]: file });
    expect([error.code, error.message, existsSync(w.path(file))]).toEqual([
      "UNSUPPORTED_FORMAT",
      expect.stringMatching(fix),
      false,
    ]);
  });

  test("numbers that are asked for as CSV are parted by commas", async () => {
    await w.run("gdal:gdal2xyz", { INPUT: w.grid("ones.tif", () => 1, { size: 2, x: 0, y: 0 }), OUTPUT: "cells.csv" });
    expect(w.read("cells.csv").split(/\r?\n/)[0].split(",").map(Number)).toEqual([5, 15, 1]);
  });

  test("text that is asked for as a web page is made one", async () => {
    await w.run("grass:r.report", { map: "landcover.tif", output: "report.html" });
    expect(w.read("report.html")).toMatch(/^<!doctype html>.*<pre>.*<\/pre>/s);
  });
});
