import { existsSync, statSync } from "node:fs";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { z } from "zod";
import { Engine } from "../../src/api/engine.js";
import { callTool } from "../../src/api/tool.js";
import { batchTool } from "../../src/api/tools/batch.js";
import { packagePath } from "../../src/core/package.js";
import { parseJob } from "../../src/plan/batch/job.js";
import { MAX_JOBS, readLines } from "../../src/plan/batch/read.js";
import { Tally } from "../../src/plan/batch/report.js";
import { runJob } from "../../src/plan/batch/run-job.js";
import { fill } from "../../src/plan/batch/template.js";
import { cli } from "../support/clients.js";
import { scalar } from "../support/gdal.js";
import { bufferArea, point, X, Y } from "../support/shapes.js";
import { useFolder } from "../support/workspace.js";
import { buffer, jsonLines } from "./support.js";

const folder = useFolder();
const site = (name, east = 0) => folder.vector(name, 32633, [point(X + east, Y)]);
const P = site("p.geojson");
let engine;
let sent = 0;
beforeAll(async () => {
  const catalogs = [packagePath("examples", "catalog")];
  const input = z.object({});
  const gated = { id: "test:send", description: "Sends.", input, requiresApproval: true, run: () => ++sent };
  engine = await Engine.open({ workspace: folder.root, workers: 2, catalogs, operations: [gated] });
});
afterAll(() => engine.close());

const batch = (request, context = {}) => callTool(engine, batchTool, request, context);
const outcomes = async (request) => (await batch(request)).jobs.map((job) => job.error?.code ?? job.status);
const area = (name) => scalar(folder.path(name), "SELECT ST_Area(geom) FROM {out}");

describe("a batch", () => {
  test("skips named, unnamed, valued and planned work the second time", async () => {
    const steps = [
      { id: "ring", ...buffer(P, 30) },
      { id: "middle", operation: "native:centroids", arguments: { INPUT: "$ring", OUTPUT: "middle.gpkg" } },
    ];
    const count = { operation: "native:basicstatisticsforfields", arguments: { INPUT_LAYER: P, FIELD_NAME: "id" } };
    const jobs = [buffer(P, 10, "ten.gpkg"), buffer(P, 20), count, { plan: { steps } }];
    const first = await batch({ jobs });
    expect(first.jobs.map((job) => job.error ?? job.status)).toEqual(["ok", "ok", "ok", "ok"]);
    expect(area(first.jobs[1].outputs[0]) / bufferArea(20)).toBeCloseTo(1, 2);
    const second = await batch({ jobs });
    expect(second).toMatchObject({ all_done: true, counts: { skipped: 4 } });
    expect(second.jobs.map((job) => job.outputs)).toEqual(first.jobs.map((job) => job.outputs));
    expect(second.jobs[2].values.COUNT).toBe(1);
  });

  test("replaces an output that is out of date only when told to", async () => {
    const jobs = [buffer(site("moved.geojson"), 10, "moved.gpkg"), buffer(P, 10, "kept.gpkg")];
    await batch({ jobs });
    site("moved.geojson", 500);
    const before = folder.snapshot();
    expect(await outcomes({ jobs })).toEqual(["blocked", "skipped"]);
    expect(folder.snapshot()).toEqual(before);
    expect(await outcomes({ jobs, overwrite: true })).toEqual(["ok", "skipped"]);
    expect(scalar(folder.path("moved.gpkg"), "SELECT ST_MinX(geom) FROM {out}")).toBeCloseTo(X + 490, 1);
  });

  test("skips a preset that is done, and never passes a gate", async () => {
    const jobs = [{ operation: "acme:wellhead_zone", arguments: { INPUT: P } }, { operation: "test:send" }];
    expect(await outcomes({ jobs })).toEqual(["ok", "blocked"]);
    expect(await outcomes({ jobs, overwrite: true })).toEqual(["skipped", "blocked"]);
    expect(sent).toBe(0);
  });

  test("fails a job that writes or reads another's output", async () => {
    const jobs = [buffer(P, 1, "one.gpkg"), buffer(P, 2, "./one.gpkg"), buffer("one.gpkg", 3, "two.gpkg")];
    expect(await outcomes({ jobs, overwrite: true })).toEqual(["ok", "DUPLICATE_OUTPUT", "JOB_DEPENDS_ON_JOB"]);
    expect(area("one.gpkg") / bufferArea(1)).toBeCloseTo(1, 2);
  });

  test.each([false, true])("writes once for a job delivered twice at once (overwrite: %s)", async (overwrite) => {
    const name = `twice-${overwrite}.gpkg`;
    const job = parseJob({ ...buffer(P, 5, name), overwrite });
    const results = await Promise.all(["a", "b"].map((id) => runJob(engine, job, { id })));
    expect(results.map(({ status }) => status).sort()).toEqual(["ok", "skipped"]);
    expect(folder.json(`${name}.provenance.json`).run).toBe(results[0].status === "ok" ? "a" : "b");
  });

  test("fills a template for each match, and does not take its own outputs for inputs", async () => {
    for (const name of ["a", "b's $& {stem}"]) site(`sites/${name}.geojson`);
    const request = { template: buffer("{path}", 5, "{dir}/{stem}-ring.gpkg"), each: "sites/*" };
    expect((await batch(request)).jobs.map((job) => job.outputs)).toEqual([
      ["sites/a-ring.gpkg"],
      ["sites/b's $& {stem}-ring.gpkg"],
    ]);
    expect(await outcomes(request)).toEqual(["skipped", "skipped"]);
  });

  test.each([
    [{}, "INVALID_ARGUMENT"],
    [{ jobs: [] }, "BATCH_EMPTY"],
    [{ jobs: Array(MAX_JOBS + 1).fill(0) }, "BATCH_TOO_LARGE"],
    [{ template: buffer(P, 1), each: "*" }, "INVALID_JOB"],
    [{ template: buffer("{path}", 1), each: "none/*" }, "BATCH_EMPTY"],
    [{ template: buffer("{path}", 1), each: "../*" }, "PATH_OUTSIDE_WORKSPACE"],
  ])("is refused whole when it is no batch (%#)", async (request, code) => {
    await expect(batch(request)).rejects.toMatchObject({ code });
  });

  test("gives a handle, and when cancelled says what was done", async () => {
    const jobs = Array.from({ length: 300 }, (_, index) => buffer(P, 1, `many/${index}.gpkg`));
    const { status, run } = await batch({ jobs }, { patienceMs: 1 });
    expect(status).toBe("running");
    await expect.poll(() => engine.jobs.read(run).progress, { timeout: 60_000 }).toBeDefined();
    const { state, error } = await engine.jobs.cancel(run);
    expect(state).toBe("cancelled");
    expect(error.details.counts.not_run).toBeGreaterThan(0);
    for (const job of error.details.jobs)
      expect(existsSync(folder.path(`many/${job.line - 1}.gpkg`))).toBe(job.status === "ok");
  });
});

test("the command goes on past bad lines, numbers them as an editor does, and exits 1", () => {
  const lines = ["", "{oops", jsonLines([buffer("absent.gpkg", 1)]), " ", "[]", jsonLines([buffer(P, 7, "cli.gpkg")])];
  const file = folder.path(folder.write("jobs.jsonl", `\ufeff${lines.join("\r\n")}\r\n`));
  const { status, stdout } = cli(["batch", file, "--workspace", folder.root]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^2 +failed +INVALID_JSON.*\n3 +failed .*FILE_NOT_FOUND.*\n5 +failed +INVALID_JOB.*\n6 +ok /m);

  const written = statSync(folder.path("cli.gpkg")).mtimeMs;
  folder.write("jobs.jsonl", Buffer.from(`\ufeff${lines[5]}`, "utf16le"));
  const again = cli(["batch", file, "--workspace", folder.root, "--json"]);
  expect([again.status, again.json().counts.skipped]).toEqual([0, 1]);
  expect(statSync(folder.path("cli.gpkg")).mtimeMs).toBe(written);
});

test("no line, however broken, disturbs the job after it", () => {
  const property = fc.property(fc.array(fc.oneof(fc.string(), fc.json())), (lines) => {
    const entries = readLines([...lines, '{"operation": "last"}'].join("\n"));
    expect(entries).toHaveLength(lines.filter((line) => !/^\s*($|#|\/\/|```)/.test(line)).length + 1);
    expect(entries.at(-1)).toMatchObject({ line: lines.length + 1, job: { operation: "last" } });
  });
  fc.assert(property, { seed: 7 });
});

test.each([
  ["'{stem}'", "a' || 'b.gpkg"],
  ["'{stem}'", "it's.gpkg"],
  ["{path}", "a.gpkg|layername=b"],
  ["{path}", "$ring.gpkg"],
])("a file's name is not let become syntax in %s (%s)", (text, path) => {
  expect(() => fill(text, path)).toThrow(/Rename it/);
});

test("time left goes by the jobs that ran", () => {
  const tally = new Tally(20);
  for (let job = 0; job < 7; job++) tally.add("skipped", 0);
  tally.add("ok", 9000);
  tally.add("ok", 11_000);
  expect(tally.add("ok", 13_000)).toEqual({ percent: 50, message: "10 of 20, about 20 s left" });
});
