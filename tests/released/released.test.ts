import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { alidadeOver } from "../../src/api/alidade.js";
import { Engine } from "../../src/api/engine.js";
import { callTool } from "../../src/api/tool.js";
import { batchTool } from "../../src/api/tools/batch.js";
import { packagePath } from "../../src/core/package.js";
import { readManifest } from "../../src/provenance/manifest.js";
import { runScript } from "../plan/support.js";
import { query } from "../support/gdal.js";
import { useFolder } from "../support/workspace.js";

const stored = (...parts) => packagePath("tests", "released", ...parts);
const [ws, elsewhere] = [useFolder(), useFolder()];
cpSync(stored("fe16cdf"), ws.root, { recursive: true });
cpSync(stored("fe16cdf-more", "workspace"), ws.root, { recursive: true });
const manifests = Object.keys(ws.snapshot()).filter((name) => name.endsWith(".provenance.json"));
const outputs = manifests.map((name) => name.replace(".provenance.json", ""));
const history = readdirSync(ws.path(".alidade/runs")).map((name) => ws.json(`.alidade/runs/${name}`));
const blocked = JSON.parse(readFileSync(stored("fe16cdf-more", "blocked-replies.json"), "utf8"));
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

let engine;
let alidade;
beforeAll(async () => {
  engine = await Engine.open({ workspace: ws.root, config: stored("fe16cdf-more", "alidade.config.json") });
  alidade = alidadeOver(engine);
});
afterEach(() => vi.useRealTimers());
afterAll(() => engine.close());
const run = (operation, args) => alidade.runOperation({ operation, arguments: args });

test("every output verifies", async () => {
  expect(outputs.length).toBe(12);
  for (const path of outputs) expect(await alidade.verify(path)).toMatchObject({ status: "verified", changes: [] });
});

test.each(outputs)("%s has a page of methods", async (path) => {
  const { operation, inputs } = ws.json(`${path}.provenance.json`);
  const page = await alidade.report(path);
  for (const part of [operation, inputs[0].sha256, "every file was still as recorded"]) expect(page).toContain(part);
  expect(page).not.toMatch(/undefined|\[object/);
});

test.each(history)("the $kind $id is explained", async ({ id, kind, state, result }) => {
  const explained = await alidade.explainRun({ run: id });
  expect(explained).toMatchObject({ run: id, kind, status: state });
  if (kind !== "batch" && state === "ok") {
    expect(explained.lineage.length).toBeGreaterThan(1);
    expect(explained.lineage.filter((file) => file.state !== "unchanged")).toEqual([]);
    expect(explained.manifest).toBe(result.manifest);
  }
});

test.each(outputs.filter((path) => path !== "stamped.geojson"))("%s replays", async (path) => {
  expect(await alidade.replay(path)).toMatchObject({ status: "identical", differences: [] });
});

test("a run that read the clock says so when it replays differently", async () => {
  const { status, circumstances } = await alidade.replay("stamped.geojson");
  expect([status, circumstances.join(" ")]).toEqual(["different", expect.stringContaining("It uses now")]);
});

test.each([
  ["slope.tif", []],
  ["outputs/98a94e86/near.gpkg", ["OVERLAY reprojected"]],
  ["strip.geojson", ["INPUT reprojected", "OUTPUT reprojected"]],
  ["plans/mended.geojson", ["INPUT reprojected,repaired", "OUTPUT reprojected"]],
])("the manifest of %s is read with its decisions", (path, expected) => {
  const { decisions } = readManifest(ws.path(`${path}.provenance.json`));
  expect(decisions.map(({ parameter, changes }) => `${parameter} ${changes}`)).toEqual(expected);
});

test("a plan exports as it did, and one that relied on more calls alidade", () => {
  cpSync(ws.path("valley"), elsewhere.path("valley"), { recursive: true });
  runScript(alidade.exportPlan("plans/wet.gpkg.plan.json"), elsewhere);
  const [ours, theirs] = [ws, elsewhere].map((folder) =>
    query(folder.path("plans/wet.gpkg"), "SELECT ST_Area(geom) area FROM {out}").map(({ area }) => area),
  );
  expect(ours.length).toBe(5);
  expect(theirs).toEqual(ours.map((area) => expect.closeTo(area, 0)));
  expect(alidade.exportPlan("plans/mended.geojson.plan.json")).toMatch(/bow.geojson.*repaired/);
});

test("the settings bind, and the user's preset, rewording and model work", async () => {
  await expect(run("grass:r.slope.aspect", {})).rejects.toMatchObject({ code: "OPERATION_DENIED" });
  expect(engine.runner.limits).toMatchObject({ run_seconds: 300, rows: 1_000_000 });
  const zone = await run("acme:wellhead_zone", { INPUT: "plans/mid.geojson" });
  expect(ws.json(zone.manifest).arguments.DISTANCE).toBe("50 m");
  expect((await alidade.describeOperation({ operation: "native:centroids" })).known_as.Acme).toEqual(["parcel pin"]);
  const verge = await run("model:verge", { layer: "valley/parcels.geojson" });
  expect(verge.outputs.zones).toMatchObject({ kind: "polygon", rows: 6 });
});

/** An approval is tied to its files' inodes and times, which a copy changes. This ties it again as that release did. */
function resume({ resume_token, expires_at }) {
  const name = `.alidade/pending/${sha256(resume_token)}.json`;
  const pending = ws.json(name);
  for (const path of Object.keys(pending.files)) {
    const found = statSync(ws.path(path), { bigint: true, throwIfNoEntry: false });
    pending.files[path] = sha256(found ? `${found.ino}:${found.size}:${found.mtimeNs}` : "absent");
  }
  ws.write(name, JSON.stringify(pending));
  vi.useFakeTimers({ toFake: ["Date"], now: Date.parse(expires_at) - 60_000 });
  return alidade.resume({ resume_token, approved: true });
}

test("the waiting operation and the paused plan resume", async () => {
  expect((await resume(blocked.operation)).status).toBe("ok");
  expect(ws.json("strip.geojson.provenance.json").arguments.DISTANCE).toBe("40 m");
  expect((await resume(blocked.plan)).steps.map(({ status }) => status)).toEqual(["ok", "ok", "ok"]);
  expect(existsSync(ws.path("plans/zone.gpkg"))).toBe(true);
});

test("the plan runs afresh, asks only about its named output, and gives the same answer", async () => {
  const plan = ws.json("valley/plan.json");
  const { values } = ws.json("valley/low_land.gpkg.provenance.json");
  const asked = await alidade.executePlan({ plan });
  expect(asked.at_stake.map(({ path }) => path)).toEqual(["valley/low_land.gpkg"]);
  const again = await alidade.resume({ resume_token: asked.resume_token, approved: true });
  expect(again.steps.map(({ status, reused }) => [status, reused])).toEqual(Array(5).fill(["ok", undefined]));
  expect(again.values.TOTAL_AREA_M2).toBeCloseTo(values.TOTAL_AREA_M2, 0);
  expect((await alidade.verify("outputs/3865d018/low.gpkg")).status).toBe("verified");
  expect((await alidade.executePlan({ plan })).steps.every(({ reused }) => reused)).toBe(true);
});

test("the batch, and each request in the history, run again", async () => {
  const jobs = [JSON.parse(ws.read("jobs.jsonl"))];
  expect(await callTool(engine, batchTool, { jobs })).toMatchObject({ all_done: true, counts: { ok: 1 } });
  for (const { kind, request } of history.filter(({ kind, state }) => kind !== "batch" && state === "ok")) {
    const call = kind === "plan" ? alidade.executePlan : alidade.runOperation;
    expect((await call({ ...request, overwrite: true })).status).toBe("ok");
  }
});
