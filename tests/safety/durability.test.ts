import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, utimesSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { beforeAll, expect, test, vi } from "vitest";
import { ownedName, THIS_PROCESS } from "../../src/core/owned-folders.js";
import { packagePath } from "../../src/core/package.js";
import { program } from "../support/gdal.js";
import { bufferArea, point, X, Y } from "../support/shapes.js";
import { useFolder, useWorkspace } from "../support/workspace.js";

const w = useWorkspace({ workers: 2 });
const kept = useFolder();
const script = (name) => packagePath("tests", "safety", `${name}.mjs`);
const buffer = (OUTPUT, DISTANCE = "1 m", more = {}) =>
  w.run("native:buffer", { INPUT: "wells.geojson", DISTANCE, OUTPUT }, more);
const faulty = (name, args, env) => [
  process.execPath,
  ["--import", script("fault"), script(name), w.root, ...args],
  { env: { ...process.env, ...env }, encoding: "utf8" },
];
const filesOf = (stem) => readdirSync(w.root).filter((name) => name.startsWith(`${stem}.`));

function keep(stem, folder) {
  for (const name of filesOf(stem)) cpSync(w.path(name), kept.path(folder, name));
}

function restore(stem, folder) {
  for (const name of filesOf(stem)) rmSync(w.path(name));
  cpSync(kept.path(folder), w.root, { recursive: true });
}

/** Each file's layers that are one metre's buffer of the three wells, as GDAL reads them. */
function wholeLayers(...files) {
  const code = `import json, sys
from osgeo import ogr
ogr.UseExceptions()
files = [ogr.Open(path) for path in sys.argv[1:]]
print(json.dumps([{one.GetName(): sum(row.geometry().Area() for row in one) for one in file} for file in files]))`;
  return JSON.parse(program("python3", "-c", code, ...files)).map((areas) =>
    Object.keys(areas)
      .filter((name) => Math.abs(areas[name] / (3 * bufferArea(1)) - 1) < 0.01)
      .sort(),
  );
}

function recordedLayers(file) {
  const { other_layers = [], ...last } = w.json(`${file}.provenance.json`);
  return [...other_layers, last].map(({ output }) => output.layer).sort();
}

beforeAll(async () => {
  w.vector("wells.geojson", 32633, [point(X, Y), point(X + 10, Y), point(X + 20, Y)]);
  for (const layer of ["a", "b"]) await buffer(`box.gpkg|layername=${layer}`);
  keep("box", "old");
  await buffer("box.gpkg|layername=cut");
  keep("box", "new");
});

test("after a kill at each step of a commit, a process that was running reads and writes every layer", async () => {
  const recorded = [];
  for (let step = 1, killed = true; killed; step++) {
    restore("box", "old");
    killed = spawnSync(...faulty("committer", [kept.path("new")], { FAULT_AT: String(step) })).signal === "SIGKILL";
    expect(existsSync(w.path("box.gpkg"))).toBe(true);
    expect(await w.alidade.verify("box.gpkg")).toMatchObject({ status: "verified" });
    expect(await buffer("box.gpkg|layername=next")).toMatchObject({ status: "ok" });
    expect(readdirSync(w.path(".alidade/tmp"))).toEqual([]);
    recorded.push(recordedLayers("box.gpkg"));
    cpSync(w.path("box.gpkg"), kept.path(`${step}.gpkg`));
  }
  expect(wholeLayers(...recorded.map((_, index) => kept.path(`${index + 1}.gpkg`)))).toEqual(recorded);
  expect([...new Set(recorded.map(String))]).toEqual(["a,b,next", "a,b,cut,next"]);
});

test("after a kill at each step, a dataset of several files is the old one or the new one", async () => {
  await buffer("zones.shp");
  keep("zones", "narrow");
  await buffer("zones.shp", "2 m", { overwrite: true });
  keep("zones", "wide");
  const displaced = filesOf("zones").filter((name) => !name.endsWith(".json"));
  const distances = new Set();
  for (let step = 1, killed = true; killed; step++) {
    restore("zones", "narrow");
    const args = [kept.path("wide"), ...displaced];
    killed = spawnSync(...faulty("committer", args, { FAULT_AT: String(step) })).signal === "SIGKILL";
    expect((await w.alidade.describeDataset({ name: "zones" })).files).toHaveLength(1);
    expect(await w.alidade.verify("zones.shp")).toMatchObject({ status: "verified" });
    distances.add(w.json("zones.shp.provenance.json").arguments.DISTANCE);
  }
  expect([...distances]).toEqual(["1 m", "2 m"]);
});

const BEFORE_MAIN_FILE = "renameSync .*/[^/]*test[^/]*/box.gpkg$";

test("a real run syncs its journal before it moves a file, and a write alone finishes what it left", async () => {
  restore("box", "old");
  const { stdout } = spawnSync(...faulty("writer", ["box.gpkg|layername=cut"], { FAULT_AT: "rmSync .*commit.json" }));
  const steps = stdout.replaceAll(w.root, "").replace(/alidade-[\w-]+/g, "run");
  expect(steps.slice(steps.indexOf("renameSync /.alidade/tmp/run/commit.json")).trim().split("\n")).toEqual([
    "renameSync /.alidade/tmp/run/commit.json",
    "fsyncSync /.alidade/tmp/run",
    "fsyncSync /.alidade/tmp",
    "renameSync /box.gpkg.provenance.json",
    "renameSync /box.gpkg",
    "fsyncSync ",
    "rmSync /.alidade/tmp/run/commit.json",
  ]);
  await buffer("box.gpkg|layername=next");
  expect([...wholeLayers(w.path("box.gpkg")), recordedLayers("box.gpkg")].map(String)).toEqual(
    Array(2).fill("a,b,cut,next"),
  );
});

test("a file that was edited after the kill is not replaced, and the unfinished one is kept", async () => {
  restore("box", "old");
  spawnSync(...faulty("committer", [kept.path("new")], { FAULT_AT: BEFORE_MAIN_FILE }));
  program("ogr2ogr", "-update", "-nln", "mine", w.path("box.gpkg"), kept.path("old/box.gpkg"), "a");
  await w.alidade.describeDataset();
  const [folder] = readdirSync(w.path(".alidade/unfinished"));
  expect(wholeLayers(w.path("box.gpkg"), w.path(".alidade/unfinished", folder, "1/box.gpkg"))).toEqual([
    ["a", "b", "mine"],
    ["a", "b", "cut"],
  ]);
});

test("a holder that is alive keeps the lock, however long it has been silent", async () => {
  restore("box", "old");
  const holder = spawn(
    ...faulty("committer", [kept.path("new")], { FAULT_AT: BEFORE_MAIN_FILE, FAULT_SIGNAL: "SIGSTOP" }),
  );
  try {
    await vi.waitFor(() => expect(readFileSync(`/proc/${holder.pid}/stat`, "utf8")).toMatch(/\) T /), 60_000);
    for (const claim of readdirSync(w.path(".alidade/locks"))) utimesSync(w.path(".alidade/locks", claim), 0, 0);
    const read = w.alidade.verify("box.gpkg");
    expect(await Promise.race([read, sleep(300, "waiting")])).toBe("waiting");
    holder.kill("SIGCONT");
    expect([await once(holder, "exit"), await read]).toMatchObject([[0, null], { status: "verified" }]);
  } finally {
    holder.kill("SIGKILL");
  }
});

test("runs in several processes each add a layer to one new GeoPackage", async () => {
  const layers = [..."abcdefghijkl"];
  const outputs = layers.map((layer) => `shared.gpkg|layername=${layer}`);
  const others = [0, 2].map((from) =>
    promisify(execFile)(process.execPath, [script("writer"), w.root, ...outputs.slice(from, from + 2)]),
  );
  await vi.waitFor(() => expect(existsSync(w.path("shared.gpkg"))).toBe(true), { timeout: 90_000, interval: 5 });
  const own = await Promise.all(outputs.slice(4).map((output) => buffer(output)));
  expect(own.map(({ status }) => status)).toEqual(Array(8).fill("ok"));
  expect((await Promise.all(others)).map(({ stdout }) => stdout)).toEqual(["ok\nok\n", "ok\nok\n"]);
  expect([...wholeLayers(w.path("shared.gpkg")), recordedLayers("shared.gpkg")]).toEqual([layers, layers]);
  expect(await w.alidade.verify("shared.gpkg")).toMatchObject({ status: "verified" });
});

test("of two runs racing for one layer, the second does not replace the first unasked", async () => {
  const outcomes = await Promise.allSettled(["1 m", "2 m"].map((far) => buffer("race.gpkg|layername=one", far)));
  expect(outcomes.map(({ value, reason }) => value?.status ?? reason.code).sort()).toEqual(["OUTPUT_CHANGED", "ok"]);
});

test("a run or a folder whose pid now belongs to another process is dead", async () => {
  const { host, pid, birth } = THIS_PROCESS;
  const earlier = birth.replace(/\d+$/, "1");
  const stateOf = async (owner, started_at) => {
    const id = "20200101-000000000-abcdef";
    const record = { version: 1, id, kind: "operation", state: "running", owner, started_at, request: {} };
    w.write(`.alidade/runs/${id}.json`, JSON.stringify(record));
    return (await w.alidade.explainRun({ run: id })).status;
  };
  const [now, then] = [new Date().toISOString(), "2020-01-01T00:00:00.000Z"];
  expect(await stateOf(THIS_PROCESS, now)).toBe("running");
  expect(await stateOf({ host, pid, birth: earlier }, now)).toBe("interrupted");
  expect(await stateOf({ host, pid }, now)).toBe("running");
  expect(await stateOf({ host, pid }, then)).toBe("interrupted");

  const live = [ownedName(), "alidade-elsewhere-1-00000000"];
  for (const name of [...live, ownedName().replace(birth, earlier)]) w.write(`.alidade/tmp/${name}/file`, "");
  await w.alidade.describeDataset({ path: "wells.geojson" });
  expect(readdirSync(w.path(".alidade/tmp")).sort()).toEqual(live.sort());
});

test("a running process goes on after its state folder has been deleted", async () => {
  rmSync(w.path(".alidade"), { recursive: true });
  expect(await buffer("afresh.gpkg")).toMatchObject({ status: "ok" });
});
