import { beforeAll, expect, test } from "vitest";
import { escapedPage, plainText } from "../../src/run/reports/html.js";
import { tableIn } from "../../src/run/reports/parse.js";
import { planOf, step } from "../plan/support.js";
import { box, X, Y } from "../support/shapes.js";
import { useWorkspace } from "../support/workspace.js";

const ws = useWorkspace();
beforeAll(() => {
  ws.grid("ramp.tif", (column) => column);
  ws.grid("double.tif", (column) => 2 * column + 5);
  ws.grid("land use.tif", (column) => (column < 5 ? 1 : 2), { type: "Byte" });
  ws.grid("halves.tif", (_, row) => (row < 10 ? 1 : 2), { type: "Byte" });
});
const mainOf = ({ outputs }) => Object.values(outputs)[0];
const sorted = (rows) => rows.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
const PAIRS = [
  [1, 1, 5000],
  [1, 2, 5000],
  [2, 1, 15_000],
  [2, 2, 15_000],
];

test.each([
  ["grass:r.stats", { input: ["land use.tif", "halves.tif"] }],
  ["grass:r.report", { map: ["land use.tif", "halves.tif"], units: "me" }],
])("%s gives a table of areas, under the inputs' names", async (operation, args) => {
  const { table, path } = mainOf(await ws.run(operation, args));
  expect([table.columns, sorted(table.rows)]).toEqual([["land_use", "halves", "area_m2"], PAIRS]);
  expect(sorted((await ws.alidade.readTable({ path })).rows)).toEqual(PAIRS);
  expect(ws.read(path)).not.toMatch(/rast_\w{10}/);
});

test("figures come back as values, which a plan can pass on", async () => {
  const plan = planOf(
    step("spread", "grass:r.univar", { map: ["ramp.tif"] }),
    step("fit", "grass:r.regression.line", { mapx: "ramp.tif", mapy: "double.tif" }),
    step("flat", "native:createconstantrasterlayer", {
      EXTENT: "ramp.tif",
      TARGET_CRS: "EPSG:32633",
      PIXEL_SIZE: 10,
      NUMBER: "$spread.mean",
    }),
  );
  const { steps, outputs } = await ws.alidade.executePlan({ plan });
  expect(steps[0].values).toMatchObject({ non_null_cells: 400, max: 19, variance: (20 ** 2 - 1) / 12 });
  expect(steps[1].values).toMatchObject({ a: 5, b: 2, R: 1, N: 400 });
  expect(outputs.OUTPUT.cells.mean).toBe(9.5);
});

test("kappa is the closed form's", async () => {
  const { values } = await ws.run("grass:r.kappa", { classification: "land use.tif", reference: "halves.tif" });
  expect(values).toMatchObject({ kappa: expect.closeTo(0, 6), correct: 200, observations: 400, percent_correct: 50 });
});

test("bounds in degrees come back as numbers", async () => {
  const map = ws.grid("west.tif", () => 1, { epsg: 4326, x: -3.5, y: 40, cell: 0.0125 });
  const { values } = await ws.run("grass:r.info", { map });
  expect(values).toMatchObject({ west: -3.5, south: 40, north: 40.25, nsres: expect.closeTo(0.0125, 9), rows: 20 });
});

test("a long report is paged by read_table, unless it has been changed since", async () => {
  expect(mainOf(await ws.run("gdal:gdal2xyz", { INPUT: "ramp.tif", OUTPUT: "cells.csv" })).table).toBeUndefined();
  expect(await ws.alidade.readTable({ path: "cells.csv", where: "value = 3", limit: 1 })).toMatchObject({
    columns: ["x", "y", "value"],
    rows: [[X + 35, Y + 195, 3]],
    total: 20,
  });
  ws.write("cells.csv", "a,b\n1,2\n");
  expect((await ws.alidade.readTable({ path: "cells.csv" })).columns).toEqual(["a", "b"]);
});

test("users' text stays text, and a file holds what its ending says", async () => {
  const map = ws.vector("plots.geojson", 32633, [[box(X, Y, 100), { code: "007", note: "<b>R&D</b>" }]]);
  const run = async (html) => mainOf(await ws.run("grass:v.report", { map, option: "area", units: "hectares", html }));
  expect((await run("plots.html")).table.rows).toEqual([[1, "007", "<b>R&D</b>", 1]]);
  expect(ws.read("plots.html")).toContain("&lt;b&gt;R&amp;D");
  await run("plots.csv");
  expect(ws.read("plots.csv")).toBe("cat,code,note,area\n1,007,<b>R&D</b>,1\n");
});

test.each([
  ["gdal:gdalinfo", { INPUT: "land use.tif" }, /Files: land use.tif\nSize is 20, 20/],
  ["grass:r.info", { map: "land use.tif", "-h": true }, /r\.in\.gdal.*output="land_use"/],
])("%s comes back as text, with no working path", async (operation, args, expected) => {
  const { text, path } = mainOf(await ws.run(operation, args));
  expect(text).toMatch(expected);
  expect(text + ws.read(path)).not.toMatch(/alidade-|scratch|\/tmp/);
  expect((await ws.alidade.verify(path)).status).toBe("verified");
});

test("any rows survive being printed as a page, and a line with a cell too many gives no table", () => {
  let seed = 13;
  const draw = (below) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % below;
  };
  const PIECES = ["<", "&amp;", "</br>", "é", '"', "a b", "$&", "*x"];
  const form = { separator: "|", columns: ["word", "figure"] };
  for (let round = 0; round < 200; round++) {
    const rows = Array.from({ length: 2 + draw(5) }, () => [PIECES[draw(8)] + PIECES[draw(8)], draw(2e6) / 8 - 1e5]);
    const lines = rows.map((row) => `${row.join("|")}\n</br>`).join("");
    const text = plainText(escapedPage(`<html><head></head><body><p>${lines}</p></body></html>`));
    expect(tableIn(text, form)?.rows).toEqual(rows);
    expect(tableIn(`${text}a|b|1`, form)).toBeUndefined();
  }
});
