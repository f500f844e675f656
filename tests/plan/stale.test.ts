import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { alidadeOver } from "../../src/api/alidade.js";
import { Engine } from "../../src/api/engine.js";
import { callTool } from "../../src/api/tool.js";
import { batchTool } from "../../src/api/tools/batch.js";
import { query } from "../support/gdal.js";
import { line, point, X, Y } from "../support/shapes.js";
import { useFolder } from "../support/workspace.js";
import { fill, planOf, step, strip } from "./support.js";

const ws = useFolder();
let engine;
let alidade;
beforeAll(async () => {
  fill(ws);
  engine = await Engine.open({ workspace: ws.root, workers: 1 });
  alidade = alidadeOver(engine);
});
afterAll(() => engine.close());
const execute = (steps, more = {}) => alidade.executePlan({ plan: planOf(...steps), ...more });
const reused = (reply) => reply.steps.map((outcome) => outcome.reused ?? false);
const calculate = (FORMULA, OUTPUT = undefined, INPUT = "parcels.geojson") =>
  step("draw", "native:fieldcalculator", { INPUT, FIELD_NAME: "n", FORMULA, OUTPUT });
const drawn = (path) => query(ws.path(path)).map(({ n }) => n);

describe("a step that reads the clock or draws by chance", () => {
  test.each(["epoch(now())", "randf(0, 1)"])(
    "%s runs again with what follows it, and asks nothing",
    async (formula) => {
      const steps = [
        step("first", "native:centroids", { INPUT: "parcels.geojson" }),
        calculate(formula, undefined, "$first"),
        step("last", "native:buffer", { INPUT: "$draw", DISTANCE: "1 m" }),
      ];
      const [first, second] = [await execute(steps), await execute(steps)];
      expect(reused(second)).toEqual([true, false, false]);
      expect(drawn(second.outputs.OUTPUT.path)).not.toEqual(drawn(first.outputs.OUTPUT.path));
    },
  );

  test.each([
    [false, "native:randomextract", { INPUT: "parcels.geojson", NUMBER: 2 }],
    [false, "alidade:run_sql", { LAYERS: ["parcels.geojson"], SQL: "SELECT datetime('now') t FROM parcels" }],
    [false, "native:buffer", { INPUT: "river.geojson", DISTANCE: { expression: "rand(1, 99)", unit: "m" } }],
    [true, "native:randompointsinpolygons", { INPUT: "parcels.geojson", POINTS_NUMBER: 2 }],
  ])("reuse is %s for %s, by whether a seed is recorded", async (expected, operation, args) => {
    await execute([step("a", operation, args)]);
    expect(reused(await execute([step("a", operation, args)]))).toEqual([expected]);
  });

  test("a draw that cannot be made again is replaced only by consent, and its replay says why it differs", async () => {
    const steps = [
      calculate("randf(0, 1)", "a.gpkg"),
      step("b", "native:centroids", { INPUT: "$draw", OUTPUT: "b.gpkg" }),
    ];
    await execute(steps);
    const before = drawn("b.gpkg");
    expect((await execute(steps)).at_stake.map(({ path }) => path)).toEqual(["a.gpkg", "b.gpkg"]);
    expect(reused(await execute(steps, { overwrite: true }))).toEqual([false, false]);
    expect(drawn("b.gpkg")).not.toEqual(before);
    expect((await alidade.replay("a.gpkg")).circumstances).toEqual([expect.stringContaining("It uses randf")]);
  });

  test("a batch runs it again under a new name, and takes no earlier draw for an input", async () => {
    ws.write("each.geojson", ws.read("parcels.geojson"));
    const { operation, arguments: args } = calculate("randf(0, 1)", undefined, "{path}");
    const request = { template: { operation, arguments: args }, each: "{each.geojson,outputs/fieldcalculator*.gpkg}" };
    const made = [];
    for (let time = 0; time < 3; time++) {
      const { jobs } = await callTool(engine, batchTool, request);
      expect(jobs.map(({ status }) => status)).toEqual(["ok"]);
      made.push(jobs[0].outputs[0]);
    }
    expect(new Set(made.map((path) => drawn(path).join())).size).toBe(3);
  });
});

test("a result of an earlier release is not reused", async () => {
  const { steps } = await execute([strip("old")]);
  ws.write(steps[0].manifest, JSON.stringify({ ...ws.json(steps[0].manifest), spec_version: "1.0.0" }));
  expect(reused(await execute([strip("old")], { overwrite: true }))).toEqual([false]);
});

describe("a replay's comparison", () => {
  const difference = (old, fresh, raster) =>
    engine.pool.use(({ qgis }) =>
      qgis.call("first_difference", { old: { path: ws.path(old) }, new: { path: ws.path(fresh) }, raster }),
    );
  const grid = (name, type, nodata, value = (column) => column / 3) =>
    ws.grid(name, (column, row) => (row === 0 ? -9 : value(column, row)), { type, options: ["-a_nodata", nodata] });

  test("sees through a cell type and a nodata value, but not a changed cell or gap", async () => {
    const old = grid("old.tif", "Float32", "-9");
    const wide = ws.grid("wide.tif", (column, row) => (row ? column / 3 : -1), {
      type: "Float64",
      options: ["-a_nodata", "-1"],
    });
    expect(await difference(old, wide, true)).toBeNull();
    expect(await difference(old, grid("filled.tif", "Float32", "none"), true)).toBe("cells differ in row 1");
    const off = grid("off.tif", "Float32", "-9", (column, row) => column / 3 + (row === 4 ? 1e-4 : 0));
    expect(await difference(old, off, true)).toBe("cells differ in row 5");
  });

  const road = (...more) => line([X, Y], ...more, [X + 100, Y]);
  test.each([
    [null, 32633, point(X, Y), point(X + 0.0005, Y)],
    ["shapes", 32633, point(X, Y), point(X + 0.005, Y)],
    ["shapes", 4326, point(15, 45), point(15.0005, 45)],
    [null, 32633, road(), road([X + 50, Y + 0.0005])],
    ["shapes", 32633, road(), road([X + 50, Y + 0.005])],
    ["shapes", 32633, road(), line([X + 100, Y], [X, Y])],
    ["shapes", 32633, line([X, Y, 1], [X + 9, Y, 1]), line([X, Y, 1], [X + 9, Y, 2])],
    [null, 32633, [road(), { n: 0.3 }], [road(), { n: 0.1 + 0.2 }]],
    ["values", 32633, [road(), { n: 10 ** 12 }], [road(), { n: 10 ** 12 + 1 }]],
  ])("finds that %s differ, case %#", async (what, epsg, old, fresh) => {
    const found = await difference(
      ws.vector("was.geojson", epsg, [old]),
      ws.vector("is.geojson", epsg, [fresh]),
      false,
    );
    expect(found).toBe(what && `${what} differ in row 1`);
  });
});
