import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { THIS_PROCESS } from "../../src/core/owned-folders.js";
import { createAlidade } from "../../src/index.js";
import { CLI, connect } from "../support/clients.js";
import { descendants, isRunning } from "../support/processes.js";
import { point, X, Y } from "../support/shapes.js";
import { useFolder } from "../support/workspace.js";

const w = useFolder();
const until = (condition) => vi.waitFor(condition, { timeout: 90_000, interval: 20 });
const SMALL = { operation: "native:buffer", arguments: { INPUT: "one.geojson", DISTANCE: "1 m" } };
/** Writes for minutes if left alone. */
const LONG = {
  operation: "native:creategrid",
  arguments: {
    TYPE: 2,
    EXTENT: `${X},${X + 5000},${Y},${Y + 5000}`,
    HSPACING: 1,
    VSPACING: 1,
    CRS: "EPSG:32633",
    OUTPUT: "old.gpkg",
  },
  overwrite: true,
};
const LONG_GRASS = {
  operation: "grass:r.neighbors",
  arguments: { input: "dem.tif", size: 499, GRASS_REGION_CELLSIZE_PARAMETER: "0.1 m" },
};

const scratch = () =>
  existsSync(w.path(".alidade/tmp")) ? readdirSync(w.path(".alidade/tmp"), { recursive: true }) : [];
const midWrite = () =>
  until(() =>
    expect(scratch().some((name) => /old\.gpkg/.test(name) && statSync(w.path(".alidade/tmp", name)).size > 0)).toBe(
      true,
    ),
  );
const noneLeft = (processes) => until(() => expect(processes.filter(isRunning)).toEqual([]));
const files = () => Object.fromEntries(Object.entries(w.snapshot()).filter(([name]) => !name.startsWith("outputs")));

let before;
beforeAll(() => {
  w.vector("one.geojson", 32633, [point(X, Y)]);
  w.grid("dem.tif", (column) => column);
  w.write("old.gpkg", "an older file");
  before = files();
});

describe.each([true, false])("with sandbox %s", (sandbox) => {
  const settings = () => ({
    args: ["--config", w.path(w.write(".settings/alidade.config.json", JSON.stringify({ sandbox, workers: 1 })))],
  });
  const unchanged = () =>
    expect(Object.fromEntries(Object.entries(files()).filter(([name]) => !name.startsWith(".")))).toEqual(before);

  test("a worker killed mid-write is replaced; a cancelled GRASS run and a killed server leave nothing", async () => {
    const server = await connect(w.root, settings());
    const killed = server.call("run_operation", LONG);
    await midWrite();
    const first = descendants(server.pid);
    expect(first.some(({ name }) => name === "bwrap")).toBe(sandbox);
    process.kill(first.find(({ name }) => name.startsWith("python")).pid, "SIGKILL");
    expect(await killed).toMatchObject({ code: "WORKER_CRASHED" });
    await noneLeft(first);
    expect(scratch()).toEqual([]);

    const cancelled = server.call("run_operation", LONG_GRASS);
    await until(() => expect(descendants(server.pid).map(({ name }) => name)).toContain("r.neighbors"));
    const second = descendants(server.pid);
    const { run, status } = await server.call("explain_run");
    expect([status, await server.call("cancel_run", { run })]).toMatchObject(["running", { stopped: true }]);
    expect(await cancelled).toMatchObject({ code: "CANCELLED" });
    await noneLeft(second);

    server.call("run_operation", LONG).catch(() => {});
    await midWrite();
    const third = descendants(server.pid);
    process.kill(server.pid, "SIGKILL");
    await noneLeft(third);
    await server.close();
    unchanged();

    const next = await createAlidade({ workspace: w.root });
    expect(await next.explainRun()).toMatchObject({ status: "interrupted" });
    expect(await next.runOperation(SMALL)).toMatchObject({ status: "ok" });
    expect(scratch()).toEqual([]);
    await next.close();
  });
});

test("a run that outlasts its call goes on, reports progress, and stops at the time limit", async () => {
  const alidade = await createAlidade({ workspace: w.root, workers: 1, limits: { run_seconds: 4 } });
  const { status, run } = await alidade.runOperation(LONG, { patienceMs: 10 });
  expect(status).toBe("running");
  await until(async () => expect((await alidade.explainRun({ run })).progress.message).toMatch(/Running/));
  expect(await alidade.explainRun({ run, wait: true })).toMatchObject({
    status: "failed",
    error: { code: "TIME_LIMIT" },
  });
  const quick = await alidade.runOperation(SMALL, { patienceMs: 0 });
  expect(await alidade.explainRun({ run: quick.run, wait: true })).toMatchObject({
    status: "ok",
    outputs: { OUTPUT: { rows: 1 } },
    lineage: [{}, { path: "one.geojson" }],
  });
  await alidade.close();
  expect(w.read("old.gpkg")).toBe("an older file");
});

test("inputs past a limit are refused, and a failed command is an error", async () => {
  const alidade = await createAlidade({ workspace: w.root, workers: 1, limits: { cells: 399 } });
  const run = (operation, args) => alidade.runOperation({ operation, arguments: args });
  await expect(run("native:slope", { INPUT: "dem.tif" })).rejects.toMatchObject({
    code: "LIMIT_EXCEEDED",
    message: expect.stringContaining("limits.cells"),
  });
  w.grid("outputs/small.tif", () => 1, { size: 5 });
  await expect(run("grass:r.neighbors", { input: "outputs/small.tif", size: 4 })).rejects.toMatchObject({
    code: "OPERATION_FAILED",
    message: expect.stringMatching(/odd/),
  });
  await expect(run("gdal:pcttorgb", { INPUT: "outputs/small.tif" })).rejects.toMatchObject({
    code: "OPERATION_FAILED",
  });
  await alidade.close();
});

test("a full disk leaves the old file, and nothing partial", () => {
  const disk = w.path("outputs/disk");
  mkdirSync(disk, { recursive: true });
  const run = '"$0" "$1" run "$2" --arguments "$3" --overwrite --json';
  const script = `echo old > old.gpkg; ${run} >&2; cat old.gpkg; find . -type f -not -path './.alidade/runs/*' | sort`;
  // bubblewrap gives an ordinary user a small disk of their own.
  const mount = ["--dev-bind", "/", "/", "--size", "2000000", "--tmpfs", disk, "--chdir", disk];
  const { stdout, stderr } = spawnSync(
    "bwrap",
    [
      ...mount,
      "sh",
      "-c",
      script,
      process.execPath,
      CLI,
      LONG.operation,
      JSON.stringify({ ...LONG.arguments, HSPACING: 30, VSPACING: 30 }),
    ],
    { encoding: "utf8" },
  );
  expect(JSON.parse(stderr)).toMatchObject({ code: "DISK_FULL" });
  expect(stdout).toBe("old\n./.alidade/.gitignore\n./old.gpkg\n");
});

test("a commit cut off among its renames is finished by the next process", async () => {
  const dead = spawnSync(process.execPath, ["-e", ""]).pid;
  const left = `.alidade/tmp/alidade-${THIS_PROCESS.host}-${dead}-00000000`;
  w.write("outputs/half.txt.provenance.json", "moved already");
  w.write(`${left}/1/half.txt`, "still staged");
  const moves = ["half.txt.provenance.json", "half.txt"].map((name) => [`${left}/1/${name}`, `outputs/${name}`]);
  w.write(`${left}/commit.json`, JSON.stringify({ version: 1, moves }));
  const alidade = await createAlidade({ workspace: w.root });
  await alidade.runOperation(SMALL);
  await alidade.close();
  expect([w.read("outputs/half.txt"), existsSync(w.path(left))]).toEqual(["still staged", false]);
});
