import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { Queue, Worker } from "bullmq";
import fc from "fast-check";
import { Redis } from "ioredis";
import { afterAll, beforeAll, expect, test } from "vitest";
import { z } from "zod";
import { freePort } from "../../benchmarks/support/free-port.js";
import { Engine } from "../../src/api/engine.js";
import { parseAddress } from "../../src/plan/batch/queue/address.js";
import { workQueue } from "../../src/plan/batch/queue/work.js";
import { verificationStatus } from "../../src/provenance/verify.js";
import { Workspace } from "../../src/workspace/workspace.js";
import { program } from "../support/gdal.js";
import { RUNS_ALL } from "../support/sample.js";
import { point, X, Y } from "../support/shapes.js";
import { useFolder } from "../support/workspace.js";
import { buffer, jsonLines, until, useProcesses } from "./support.js";

const PASSWORD = "correct/horse";
const folder = useFolder();
const elsewhere = useFolder();
const { start, alidade } = useProcesses();
const P = folder.vector("p.geojson", 32633, [point(X, Y)]);
let port;
let redis;
let survivor;

const url = (password = PASSWORD, at = port) => `redis://:${encodeURIComponent(password)}@127.0.0.1:${at}`;
const send = (jobs, { to = url(), from = folder } = {}) =>
  alidade("batch", from.write("jobs.jsonl", jsonLines(jobs)), "--queue", to, "--workspace", from.root, "--json");
const queueOf = (workspace) =>
  new Queue(`alidade-${workspace.json(".alidade/queue/identity.json").id}`, { connection: redis });

async function startWorker() {
  const config = elsewhere.path(elsewhere.write("worker.json", JSON.stringify({ deny: ["native:centroids"] })));
  const worker = alidade("worker", "--queue", url(), "--workers", 1, "--workspace", folder.root, "--config", config);
  await worker.says("Taking jobs");
  return worker;
}

beforeAll(async () => {
  port = await freePort();
  const options = ["--bind", "127.0.0.1", "--port", port, "--requirepass", PASSWORD, "--dir", elsewhere.root];
  await start("redis-server", [...options, "--save", ""]).says("Ready to accept connections");
  redis = new Redis(url());
  survivor = await startWorker();
});
afterAll(() => redis.disconnect());

const JOBS = RUNS_ALL ? 1000 : 100;

test("jobs over two workers, one killed midway, give each output once", { timeout: 600_000 }, async () => {
  const victim = await startWorker();
  const names = Array.from({ length: JOBS }, (_, index) => `${index + 1}.gpkg`);
  const batch = send(names.map((name, index) => buffer(P, index + 1, `out/${name}`)));
  await until(() => existsSync(folder.path(`out/${Math.floor(JOBS * 0.4)}.gpkg`)));
  // It is frozen until it is seen to hold a job, so that the kill is sure to orphan one.
  const queue = queueOf(folder);
  await until(async () => {
    victim.child.kill("SIGSTOP");
    const holds = (await queue.getActiveCount()) === 2;
    victim.child.kill(holds ? "SIGKILL" : "SIGCONT");
    return holds;
  });

  expect(await batch.ended, batch.stdout.slice(0, 1000)).toBe(0);
  const { jobs, counts } = JSON.parse(batch.stdout);
  expect(counts.ok + counts.skipped).toBe(JOBS);
  expect(new Set(jobs.map((job) => job.worker)).size).toBe(2);
  const written = (victim.stdout + survivor.stdout).split("\n").filter((line) => line.endsWith(" ok"));
  expect(new Set(written).size).toBe(written.length);
  expect(written.length).toBeGreaterThanOrEqual(JOBS - 1);
  expect(readdirSync(folder.path("out")).sort()).toEqual(names.flatMap((n) => [n, `${n}.provenance.json`]).sort());
  const workspace = new Workspace(folder.root);
  const layers = [];
  for (const name of names) {
    const { output } = folder.json(`out/${name}.provenance.json`);
    const bytes = readFileSync(folder.path("out", name));
    expect(output.sha256).toBe(createHash("sha256").update(bytes).digest("hex"));
    layers.push(
      `<OGRVRTLayer name="${output.layer}"><SrcDataSource>${folder.path("out", name)}</SrcDataSource></OGRVRTLayer>`,
    );
    expect(await verificationStatus(workspace, `out/${name}`)).toBe("verified");
  }
  // GDAL reads them all as one layer: job n left one ring, of radius n.
  const union = `<OGRVRTDataSource><OGRVRTUnionLayer name="rings">${layers.join("")}</OGRVRTUnionLayer></OGRVRTDataSource>`;
  const all = elsewhere.path(elsewhere.write("all.vrt", union));
  const rings = JSON.parse(program("ogr2ogr", "-f", "GeoJSON", "/vsistdout/", all)).features;
  const radius = ([x, y]) => Math.round(Math.hypot(x - X, y - Y));
  expect(rings.map(({ geometry }) => radius(geometry.coordinates[0][0][0]))).toEqual(
    names.map((_, index) => index + 1),
  );
  expect(await queue.getJobCountByTypes("waiting", "active", "completed", "failed")).toBe(0);
  expect(batch.stdout + batch.stderr + survivor.stderr).not.toContain("horse");
});

test("a worker holds each message to its own checks and lists", async () => {
  const queue = queueOf(folder);
  const good = { version: 1, run: "r", job: buffer(P, 1, "direct.gpkg") };
  const cases = [
    [{ ...good, version: 2 }, "QUEUE_VERSION"],
    [{ ...good, run: "../r" }, "INVALID_JOB"],
    [{ ...good, job: { operation: 1 } }, "INVALID_JOB"],
    [{ ...good, job: buffer(P, 1, elsewhere.path("out.gpkg")) }, "PATH_OUTSIDE_WORKSPACE"],
    [{ ...good, job: { operation: "native:centroids", arguments: { INPUT: P } } }, "OPERATION_DENIED"],
    [good, /^ok$/],
    [good, "skipped"],
  ];
  for (const [message, expected] of cases) {
    const { id } = await queue.add("job", message);
    const { result } = await until(async () => (await queue.getJob(id)).returnvalue);
    expect(result.error?.code ?? result.status).toMatch(expected);
  }
});

test("another workspace's jobs wait for its own worker, and are withdrawn on Ctrl-C", async () => {
  const batch = send([buffer(P, 1, "foreign.gpkg")], { from: elsewhere });
  await batch.says("Waiting for a worker");
  expect(await queueOf(elsewhere).getWaitingCount()).toBe(1);
  batch.child.kill("SIGINT");
  expect([await batch.ended, JSON.parse(batch.stdout).code]).toEqual([1, "CANCELLED"]);
  expect(await queueOf(elsewhere).getWaitingCount()).toBe(0);
  expect(existsSync(folder.path("foreign.gpkg"))).toBe(false);
});

test("jobs that Redis forgets are reported, not waited for", async () => {
  const batch = send([buffer(P, 1)], { from: elsewhere });
  await batch.says("Waiting for a worker");
  await queueOf(elsewhere).drain();
  expect([await batch.ended, JSON.parse(batch.stdout).jobs[0].error.code]).toEqual([1, "JOB_LOST"]);
});

test("a Redis that cannot be used is an error that keeps the password to itself", async () => {
  const cases = [
    [url(PASSWORD, await freePort()), 1, /QUEUE_UNREACHABLE.*ECONNREFUSED/s],
    [url("wrong-horse"), 1, /QUEUE_UNREACHABLE.*WRONGPASS/s],
    [`redis://:${PASSWORD}@127.0.0.1:${port}`, 2, /percent-encoded/],
  ];
  for (const [to, status, words] of cases) {
    const batch = send([buffer(P, 1)], { to, from: elsewhere });
    expect(await batch.ended).toBe(status);
    expect(batch.stdout).toMatch(words);
    expect(batch.stdout + batch.stderr).not.toContain("horse");
  }
  for (const name of readdirSync(elsewhere.path(".alidade/runs")))
    expect(elsewhere.read(`.alidade/runs/${name}`)).not.toContain("horse");
});

test("a job that is handed on calls a function again only if that is declared safe", async () => {
  const called = [];
  const operations = [true, false].map((retry) => {
    return { id: `test:${retry}`, description: "Counts.", input: z.object({}), retry, run: () => called.push(retry) };
  });
  const batch = send(
    operations.map(({ id }) => ({ operation: id })),
    { from: elsewhere },
  );
  await batch.says("Waiting for a worker");
  const quitter = new Worker(queueOf(elsewhere).name, null, {
    connection: new Redis(url(), { maxRetriesPerRequest: null }),
  });
  const held = [await quitter.getNextJob("a"), await quitter.getNextJob("b")];
  for (const job of held) await job.moveToFailed(new Error("stopped"), job.token);
  await quitter.close();
  quitter.opts.connection.disconnect();

  const engine = await Engine.open({ workspace: elsewhere.root, workers: 1, operations });
  const stop = new AbortController();
  const working = workQueue(engine, parseAddress(url()), stop.signal, { onReady() {}, onResult() {}, onTrouble() {} });
  await batch.ended;
  stop.abort();
  await working.finally(() => engine.close());
  expect(JSON.parse(batch.stdout).jobs.map((job) => job.error?.code ?? job.status)).toEqual(["ok", "JOB_LOST"]);
  expect(called).toEqual([true]);
});

test("a worker that is asked to stop exits cleanly", async () => {
  survivor.child.kill("SIGTERM");
  expect(await survivor.ended).toBe(0);
});

test("any encoded password is read back, and is no part of the label", () => {
  const property = fc.property(fc.string({ minLength: 1, unit: "grapheme" }), (password) => {
    expect(parseAddress(`${url(password, 1)}/2`)).toMatchObject({
      label: "redis://127.0.0.1:1/2",
      options: { password, port: 1, db: 2 },
    });
  });
  fc.assert(property, { seed: 7 });
});
