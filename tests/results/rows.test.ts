import { beforeAll, expect, test } from "vitest";
import { planOf, rejection, step } from "../plan/support.js";
import { program } from "../support/gdal.js";
import { box, metresPerDegree, point, X, Y } from "../support/shapes.js";
import { codes, useWorkspace } from "../support/workspace.js";

const ws = useWorkspace();
const read = (path, more = {}) => ws.alidade.readTable({ path, ...more });
const column = async (path, name, more = {}) => (await read(path, { columns: [name], ...more })).rows.flat();

const TREES = Array.from({ length: 120 }, (_, n) => ({
  n,
  kind: ["oak", "Pine", "ash"][n % 3],
  height: n % 10 === 0 ? null : ((n * 37) % 101) + 0.5,
}));
const FORMATS = ["geojson", "gpkg", "shp", "fgb", "csv", "xlsx", "gml", "sqlite"];
beforeAll(() => {
  const rows = TREES.map((tree) => [point(X + tree.n, Y), tree]);
  ws.vector("trees.geojson", 32633, rows);
  for (const format of FORMATS.slice(1)) {
    const inOrder = format === "fgb" ? ["-lco", "SPATIAL_INDEX=NO"] : [];
    program("ogr2ogr", ...inOrder, ws.path(`trees.${format}`), ws.path("trees.geojson"));
  }
});

test.each(FORMATS)("a %s file is paged, filtered and sorted", async (format) => {
  const path = `trees.${format}`;
  const columns = ["n", "kind", "height"];
  const pages = [];
  for (let offset = 0; offset !== undefined; offset = pages.at(-1).next_offset)
    pages.push(await read(path, { offset, columns }));
  expect(pages.map(({ rows, total }) => [rows.length, total])).toEqual([50, 50, 20].map((size) => [size, 120]));
  expect(pages.flatMap(({ rows }) => rows)).toEqual(TREES.map(Object.values));

  const order_by = [{ column: "kind" }, { column: "height", descending: true }];
  const sorted = TREES.toSorted((a, b) => a.kind.localeCompare(b.kind) || (b.height ?? -1) - (a.height ?? -1));
  const ids = (trees) => trees.map(({ n }) => n);
  expect(await column(path, "n", { order_by, offset: 30 })).toEqual(ids(sorted.slice(30, 80)));
  const tall = ({ height }) => height > 50;
  expect(await column(path, "n", { where: "height > 50", offset: 5, limit: 9 })).toEqual(
    ids(TREES.filter(tall).slice(5, 14)),
  );
  expect(await read(path, { columns: ["n"], where: "round(height) - 0.5 > 50", order_by, offset: 20 })).toMatchObject({
    rows: ids(sorted.filter(tall).slice(20)).map((n) => [n]),
    total: TREES.filter(tall).length,
  });
});

test("pages are right where keys have gaps, and a key shows only if somebody named it", async () => {
  program("ogr2ogr", "-lco", "FID=n", "-where", "n % 7 > 0", ws.path("gaps.gpkg"), ws.path("trees.geojson"));
  const page = await read("gaps.gpkg", { offset: 60, limit: 2 });
  expect([page.columns, page.rows.map(([n]) => n)]).toEqual([Object.keys(TREES[0]), [71, 72]]);
  for (const path of ["trees.gpkg", "trees.csv"]) expect((await read(path)).columns).toEqual(Object.keys(TREES[0]));
  expect(await read("trees.gpkg", { offset: 500 })).toMatchObject({ rows: [], total: 120 });
});

test("dates, NULLs, truth values and big integers come back as they are stored", async () => {
  ws.write("kinds.csvt", "Integer64,Date,DateTime,Integer(Boolean),Real(Float32),String");
  const lines = [
    "9007199254740993,2020-02-29,2020-01-01T12:00:00.250+05:30,1,0.1,Évora",
    ",,2020-01-01T07:00:00Z,0,,007",
  ];
  ws.write("kinds.csv", ["big,day,at,ok,share,name", ...lines].join("\n"));
  program("ogr2ogr", ws.path("kinds.gpkg"), ws.path("kinds.csv"));
  expect((await read("kinds.gpkg", { order_by: [{ column: "at" }] })).rows).toEqual([
    ["9007199254740993", "2020-02-29", "2020-01-01T12:00:00.250+05:30", true, 0.1, "Évora"],
    [null, null, "2020-01-01T07:00:00Z", false, null, "007"],
  ]);
  expect(await column("kinds.gpkg", "name", { where: "day = '29/02/2020'" })).toEqual(["Évora"]);
});

test("where measures on the ground", async () => {
  const [east, north] = metresPerDegree(60);
  const squares = [50, 100, 200].map((side) => [box(15, 60, side / east, side / north), { side }]);
  ws.vector("squares.geojson", 4326, squares);
  for (const area of ["$area", "area($geometry)"])
    expect(await column("squares.geojson", "side", { where: `${area} BETWEEN 9950 AND 10050` })).toEqual([100]);
  expect(await column("squares.geojson", "side", { where: "x_max($geometry) < 15.001" })).toEqual([50]);
});

test.each([
  [{ where: "env('HOME') = ''" }, "UNSAFE_EXPRESSION", /env/],
  [{ where: "hieght > 3" }, "UNKNOWN_FIELD", /Did you mean height/],
  [{ where: "alidade_row > 3" }, "UNKNOWN_FIELD", /Accepted: n, kind, height\./],
  [{ where: "height >" }, "INVALID_EXPRESSION", /^where/],
  [{ where: "to_int(kind) > 3" }, "INVALID_EXPRESSION", /oak/],
  [{ where: "$area > 3" }, "KIND_MISMATCH", /no shapes/],
  [{ columns: ["kinds"] }, "UNKNOWN_FIELD", /^columns.*Did you mean kind/],
  [{ order_by: [{ column: 'n" --' }] }, "UNKNOWN_FIELD", /^order_by/],
  [{ path: "../trees.csv" }, "PATH_OUTSIDE_WORKSPACE", /workspace/],
])("%j is refused", async (more, code, message) => {
  expect(await rejection(read("trees.csv", more))).toMatchObject({ code, message: expect.stringMatching(message) });
});

test("a raster has no rows", async () => {
  expect((await rejection(read(ws.grid("dem.tif", () => 1)))).code).toBe("KIND_MISMATCH");
});

test("a reply is capped, and a large file is read afresh when it has changed", async () => {
  const essays = (word) => Array.from({ length: 200 }, (_, n) => `${n},${word.repeat(n === 199 ? 30_000 : 2000)}`);
  const path = ws.write("essays.csv", ["n,text", ...essays("été")].join("\n"));
  const first = await read(path);
  expect([first.rows.length, first.next_offset, first.rows[3][1]]).toEqual([4, 4, "été".repeat(2000)]);
  const last = await read(path, { offset: 199 });
  expect([codes(last), last.rows[0][0], last.next_offset]).toEqual([["VALUES_CUT"], 199, undefined]);
  expect(Buffer.byteLength(JSON.stringify(last))).toBeLessThan(50_000);
  ws.write(path, ["n,text", ...essays("new")].join("\n"));
  expect((await read(path)).rows[0][1]).toMatch(/^new/);
});

test("a small result is in its reply, whatever its format, and when its step is reused", async () => {
  const few = { INPUT: "trees.csv", EXPRESSION: "n < 3", OUTPUT: "few.csv" };
  const table = { columns: Object.keys(TREES[0]), rows: TREES.slice(0, 3).map(Object.values), total: 3 };
  const plan = planOf(step("few", "native:extractbyexpression", few));
  for (const reused of [undefined, true]) {
    const { outputs, steps } = await ws.alidade.executePlan({ plan });
    expect([outputs.OUTPUT.table, steps[0].reused]).toEqual([table, reused]);
  }
  const tableOf = async (INPUT, EXPRESSION) =>
    (await ws.run("native:extractbyexpression", { INPUT, EXPRESSION })).outputs.OUTPUT.table;
  expect((await tableOf("trees.gpkg", "n < 50")).rows).toHaveLength(50);
  expect(await tableOf("trees.gpkg", "n < 51")).toBeUndefined();
  expect(await tableOf(ws.write("long.csv", `n,text\n1,${"a".repeat(5000)}`), "n = 1")).toBeUndefined();
});
