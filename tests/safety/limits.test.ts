import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { quoted } from "../../src/core/errors.js";
import { createAlidade } from "../../src/index.js";
import { useServer } from "../http/support.js";
import { CLI, cli } from "../support/clients.js";
import { point, X, Y } from "../support/shapes.js";
import { useWorkspace } from "../support/workspace.js";

describe("under caps on memory, disk and time", () => {
  const w = useWorkspace({ limits: { memory_mb: 400, scratch_mb: 3, run_seconds: 60 } });
  beforeAll(() => {
    w.vector("well.geojson", 32633, [point(X, Y)]);
  });
  const calculate = (FORMULA) =>
    w.refusal("native:fieldcalculator", { INPUT: "well.geojson", FIELD_NAME: "x", FORMULA });

  test("a run whose files outgrow scratch_mb is stopped, and leaves none", async () => {
    // No estimate foresees long texts. Left alone it would write 10 GB, so it cannot end between two looks at the disk.
    const rows = Array.from({ length: 10_000 }, (_, index) => point(X + index, Y));
    w.vector("many.geojson", 32633, rows);
    const texts = { INPUT: "many.geojson", FIELD_NAME: "x", FIELD_TYPE: 2, FORMULA: "rpad('a', 1000000, 'b')" };
    expect(await w.refusal("native:fieldcalculator", texts)).toMatchObject({
      code: "LIMIT_EXCEEDED",
      message: expect.stringMatching(/has written.*limits.scratch_mb/),
    });
    expect(readdirSync(w.path(".alidade/tmp"))).toEqual([]);
  });

  test("one allocation that is refused says so, and diagnose knows it", async () => {
    expect(await calculate("length(rpad('a', 900000000, 'b'))")).toMatchObject({ code: "MEMORY_LIMIT" });
    expect(await w.alidade.diagnose()).toMatchObject({ status: "diagnosed", code: "MEMORY_LIMIT" });
  });

  test("memory that a program under the worker takes is counted too", async () => {
    const region = { GRASS_REGION_PARAMETER: `${X},${X + 2500},${Y},${Y + 2500} [EPSG:32633]` };
    const alidade = await createAlidade({ workspace: w.root, limits: { memory_mb: 300, run_seconds: 60 } });
    const fractal = { operation: "grass:r.surf.fractal", arguments: { ...region, GRASS_REGION_CELLSIZE_PARAMETER: 1 } };
    await expect(alidade.runOperation(fractal)).rejects.toMatchObject({
      code: "MEMORY_LIMIT",
      message: expect.stringContaining("the limit is 300 MB"),
    });
    await alidade.close();
  });

  test("a limit too low to start in fails rather than hangs", async () => {
    const alidade = await createAlidade({ workspace: w.root, limits: { memory_mb: 20 } });
    await expect(alidade.describeDataset({ path: "well.geojson" })).rejects.toMatchObject({
      code: "MEMORY_LIMIT",
      message: expect.stringContaining("the limit is 20 MB"),
    });
    await alidade.close();
  });

  test("a read-only workspace can be read, and a run in it is refused by code", () => {
    mkdirSync(w.path("locked"));
    w.vector("locked/well.geojson", 32633, [point(X, Y)]);
    const script = `import { createAlidade } from ${JSON.stringify(CLI.replace("cli/main", "index"))};
      const alidade = await createAlidade({ workspace: process.argv[1] });
      const run = { operation: "native:centroids", arguments: { INPUT: "well.geojson" } };
      console.log(JSON.stringify([
        (await alidade.describeDataset({ path: "well.geojson" })).kind,
        (await alidade.previewMap({ paths: ["well.geojson"] })).status,
        await alidade.runOperation(run).catch(({ code }) => code),
        await alidade.executePlan({ plan: { steps: [{ id: "one", ...run }] } }).catch(({ code }) => code),
      ]));
      await alidade.close();`;
    const mount = ["--dev-bind", "/", "/", "--ro-bind", w.path("locked"), w.path("locked")];
    const node = [process.execPath, "--input-type=module", "-e", script, w.path("locked")];
    const { stdout, stderr } = spawnSync("bwrap", [...mount, ...node], { encoding: "utf8" });
    expect(JSON.parse(stdout || JSON.stringify(stderr))).toEqual([
      "point",
      "ok",
      "PERMISSION_DENIED",
      "PERMISSION_DENIED",
    ]);
  });
});

describe("deeply nested JSON", () => {
  const site = useServer();
  const deep = "[".repeat(50_000) + "]".repeat(50_000);
  const job = `{"operation": "native:buffer", "arguments": {"INPUT": ${deep}}}`;
  const plan = `{"steps": [${job}]}`;

  test.each([
    ["run_operation", job],
    ["validate_plan", `{"plan": ${plan}}`],
    ["batch", `{"jobs": [${job}]}`],
    ["search_operations", `{"query": "buffer", "produces": ${deep}}`],
  ])("is refused by %s over HTTP", async (tool, body) => {
    expect(await site.call(tool, {}, { body })).toMatchObject({ http: 400, code: "INVALID_ARGUMENT" });
  });

  test("is refused over MCP", async () => {
    const body = `{"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "run_operation", "arguments": ${job}}}`;
    const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
    expect(await (await site.send("/mcp", { method: "POST", body, headers })).text()).toMatch(
      /INVALID_ARGUMENT.*nested/,
    );
  });

  test("is refused in a plan's file and a batch's", () => {
    const json = (...args) => cli([...args, "--json"], { cwd: site.root }).json();
    expect(json("plan", "run", site.write("plan.json", plan)).code).toBe("INVALID_PLAN");
    expect(json("batch", site.write("jobs.jsonl", job)).jobs).toMatchObject([{ error: { code: "INVALID_JOB" } }]);
  });

  test("can be quoted in an error", () => {
    expect(quoted(JSON.parse(deep), 5)).toBe("[[[[[…");
  });
});
