import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { createAlidade } from "../../src/library.js";
import { requireQgis } from "../../src/worker/locate.js";
import { Worker } from "../../src/worker/worker.js";
import { DatasetCache } from "../../src/workspace/cache.js";
import { sha256 } from "../../src/workspace/hash.js";
import { identityOfFiles } from "../../src/workspace/identity.js";
import { Workspace } from "../../src/workspace/workspace.js";
import { program, scalar } from "../support/gdal.js";
import { box, point, X, Y } from "../support/shapes.js";
import { codes, useWorkspace } from "../support/workspace.js";

const w = useWorkspace();
const settle = () => setTimeout(60);
const LONG_AGO = new Date("2020-01-01T00:00:00.5Z");
const table = (rows, value = 1) => `id,v\n${Array.from({ length: rows }, (_, id) => `${id},${value}\n`).join("")}`;
const describeIt = (path, alidade = w.alidade) => alidade.describeDataset({ path });
const inputHash = ({ manifest }) => JSON.parse(w.read(manifest)).inputs[0].sha256;

afterEach(() => vi.restoreAllMocks());

/** The worker's methods that `work` calls on a file of this name. */
async function askedAbout(name, work) {
  const spy = vi.spyOn(Worker.prototype, "call");
  await work();
  const asked = spy.mock.calls.filter(([, { path, source }]) => (path ?? source?.path ?? "").includes(name));
  spy.mockRestore();
  return asked.map(([method]) => method);
}

async function another(options = {}) {
  const alidade = await createAlidade({ workspace: w.root, ...options });
  onTestFinished(() => alidade.close());
  return alidade;
}

describe("a dataset is paid for once", () => {
  test("across tools, and across a restart", async () => {
    w.write("big.csv", table(60_000));
    await settle();
    expect(await askedAbout("big", () => describeIt("big.csv"))).toContain("copy_vector");
    const pick = () => w.run("native:extractbyattribute", { INPUT: "big.csv", FIELD: "id", VALUE: "7" });
    expect(await askedAbout("big.", pick)).toEqual(expect.not.arrayContaining(["copy_vector", "inspect"]));
    const restarted = await another();
    const again = async () => expect((await describeIt("big.csv", restarted)).rows).toBe(60_000);
    expect(await askedAbout("big", again)).not.toContain("copy_vector");
  });

  test("and an output not at all", async () => {
    const EXTENT = `${X},${X + 1000},${Y},${Y + 1000} [EPSG:32633]`;
    await w.run("native:creategrid", {
      TYPE: 2,
      EXTENT,
      HSPACING: 10,
      VSPACING: 10,
      CRS: "EPSG:32633",
      OUTPUT: "net.gpkg",
    });
    let told;
    const asked = await askedAbout("net.gpkg", async () => {
      told = await describeIt("net.gpkg");
    });
    expect(asked).not.toContain("inspect");
    rmSync(w.path(".alidade/cache"), { recursive: true });
    expect(await describeIt("net.gpkg", await another())).toEqual(told);
    expect(inputHash(await w.run("native:centroids", { INPUT: "net.gpkg" }))).toBe(
      sha256(readFileSync(w.path("net.gpkg"))),
    );
  });
});

describe("no stale fact is given after", () => {
  test("a rewrite of the same size whose time is put back", async () => {
    const sums = [];
    for (const value of [1, 2]) {
      utimesSync(w.path(w.write("same.csv", table(20_000, value))), LONG_AGO, LONG_AGO);
      await settle();
      const reply = await w.run("native:basicstatisticsforfields", { INPUT_LAYER: "same.csv", FIELD_NAME: "v" });
      sums.push(reply.values.SUM);
      expect(inputHash(reply)).toBe(sha256(table(20_000, value)));
    }
    expect(sums).toEqual([20_000, 40_000]);
  });

  test("rewrites within one tick of the clock", async () => {
    const cache = new DatasetCache(new Workspace(w.root), 1e6);
    const file = w.path("tick.txt");
    for (let round = 100; round < 999; round++) {
      writeFileSync(file, String(round));
      expect(await cache.value(identityOfFiles([file]), async () => readFileSync(file, "utf8"))).toBe(String(round));
    }
  });

  test("a changed, an added or a removed sidecar", async () => {
    program("ogr2ogr", w.path("side.shp"), w.path(w.vector("side.geojson", 32633, [point(X, Y)])));
    const prj = w.read("side.prj");
    const seen = [];
    for (const change of [
      () => {},
      () => w.write("side.prj", prj.replace("33N", "34N").replace("15.0", "21.0")),
      () => rmSync(w.path("side.prj")),
    ]) {
      change();
      await settle();
      seen.push((await describeIt("side.shp")).crs);
    }
    expect(seen).toEqual(["EPSG:32633", "EPSG:32634", null]);
    w.write("typed.csv", table(20_000));
    await settle();
    expect((await describeIt("typed.csv")).fields[1].type).toBe("Integer64");
    w.write("typed.csvt", "Integer,String");
    expect((await describeIt("typed.csv")).fields[1].type).toBe("String");
  });

  test("a change that is only in a database's log", async () => {
    const shapes = [0, 1, 2].map((at) => point(X + at, Y));
    program(
      "ogr2ogr",
      "-nln",
      "live",
      "-lco",
      "SPATIAL_INDEX=NO",
      w.path("live.gpkg"),
      w.path(w.vector("live.geojson", 32633, shapes)),
    );
    const script = `import sqlite3, sys
db = sqlite3.connect(sys.argv[1], isolation_level=None)
for line in sys.stdin: db.execute(line).fetchall(); print(flush=True)`;
    const editor = spawn(requireQgis().python, ["-c", script, w.path("live.gpkg")], {
      stdio: ["pipe", "pipe", "inherit"],
    });
    onTestFinished(() => editor.kill());
    const rowsAfter = async (statement) => {
      editor.stdin.write(`${statement}\n`);
      await once(editor.stdout, "data");
      await settle();
      return [(await describeIt("live.gpkg")).rows, statSync(w.path("live.gpkg")).mtimeMs];
    };
    await rowsAfter("PRAGMA journal_mode=WAL");
    const [two, time] = await rowsAfter("DELETE FROM live WHERE rowid = 1");
    expect([two, await rowsAfter("DELETE FROM live WHERE rowid = 2")]).toEqual([2, [1, time]]);
  });

  test("a mosaic's member is replaced", async () => {
    const burn = (value) => {
      const place = ["-a_srs", "EPSG:32633", "-a_ullr", ...[X, Y + 2, X + 2, Y].map(String)];
      program("gdal_create", "-outsize", "2", "2", "-burn", value, ...place, w.path("tile.tif"));
    };
    burn("1");
    program("gdalbuildvrt", w.path("all.vrt"), w.path("tile.tif"));
    await settle();
    expect((await describeIt("all.vrt")).bands[0].max).toBe(1);
    burn("9");
    expect((await describeIt("all.vrt")).bands[0].max).toBe(9);
  });
});

describe("the cache", () => {
  const files = () => readdirSync(w.path(".alidade/cache")).map((name) => w.path(`.alidade/cache/${name}`));

  test("may be spoilt or deleted, even during a run", async () => {
    w.write("kept.csv", table(60_000, 3));
    await settle();
    await describeIt("kept.csv");
    for (const file of files().filter((name) => name.endsWith(".data"))) writeFileSync(file, "spoilt");
    expect((await describeIt("kept.csv")).sample_rows[0]).toEqual({ id: 0, v: 3 });
    for (const file of files().filter((name) => name.endsWith(".json"))) writeFileSync(file, "[{");
    expect((await describeIt("kept.csv", await another())).rows).toBe(60_000);
    const onProgress = ({ percent }) =>
      percent > 0 && rmSync(w.path(".alidade/cache"), { recursive: true, force: true });
    const call = { operation: "native:savefeatures", arguments: { INPUT: "kept.csv", OUTPUT: "kept.gpkg" } };
    await w.alidade.runOperation(call, { onProgress });
    expect(scalar(w.path("kept.gpkg"), "SELECT SUM(v) FROM {out}")).toBe(180_000);
  });

  test("stays within its limit, and keeps what was used last", async () => {
    const small = await another({ limits: { cache_mb: 2 } });
    for (const at of [1, 2, 3, 4]) w.write(`many${at}.csv`, table(40_000, at));
    await settle();
    for (const at of [1, 2, 3, 4]) await describeIt(`many${at}.csv`, small);
    expect(files().reduce((bytes, file) => bytes + statSync(file).size, 0)).toBeLessThan(2e6);
    expect(await askedAbout("many4", () => describeIt("many4.csv", small))).not.toContain("copy_vector");
    expect(await askedAbout("many1", () => describeIt("many1.csv", small))).toContain("copy_vector");
  });
});

describe("validity", () => {
  const ring = (x, corners) => corners.map(([east, north]) => [X + x + east, Y + north]);
  const BOW_TIE = [
    [0, 0],
    [10, 10],
    [10, 0],
    [0, 10],
    [0, 0],
  ];
  const SQUARE = [
    [0, 0],
    [10, 0],
    [10, 10],
    [0, 10],
    [0, 0],
  ];
  const shape = (type, coordinates) => ({ type, coordinates });
  const layer = (name) => {
    const shapes = [
      ...Array.from({ length: 1500 }, (_, at) => box(X + 20 * at, Y + 100, 10)),
      shape("Polygon", [ring(0, BOW_TIE)]),
      shape("MultiPolygon", [[ring(500, BOW_TIE)]]),
      shape("MultiPolygon", [[ring(1000, SQUARE)], [ring(1005, SQUARE)]]),
    ];
    program("ogr2ogr", w.path(`${name}.gpkg`), w.path(w.vector(`${name}.geojson`, 32633, shapes)));
    return `${name}.gpkg`;
  };

  test("is judged for every shape, parts that overlap included", async () => {
    expect((await describeIt(layer("faulty"))).invalid_geometries).toBe(3);
  });

  test("matters to a clip only near its overlay", async () => {
    const INPUT = layer("reach");
    const clip = (x, y) => w.run("native:clip", { INPUT, OVERLAY: w.vector(`by${y}.geojson`, 32633, [box(x, y, 12)]) });
    expect(codes(await clip(X - 1, Y + 99))).toEqual([]);
    const near = await clip(X - 1, Y - 1);
    expect(codes(near)).toEqual(["GEOMETRY_REPAIRED"]);
    expect(scalar(w.path(near.outputs.OUTPUT.path), "SELECT SUM(ST_Area(geom)) FROM {out}")).toBeCloseTo(50);
  });
});

describe("work side by side", () => {
  const endless = (OUTPUT) => ({
    operation: "native:randompointsinextent",
    arguments: {
      EXTENT: `${X},${X + 1000},${Y},${Y + 1000} [EPSG:32633]`,
      ...{ TARGET_CRS: "EPSG:32633", POINTS_NUMBER: 100_000, MIN_DISTANCE: "100 m", MAX_ATTEMPTS: 1e9, OUTPUT },
    },
  });
  const buffer = (id, INPUT, more = {}) => ({
    id,
    operation: "native:buffer",
    arguments: { INPUT, DISTANCE: "1 m", OUTPUT: `${id}.gpkg` },
    ...more,
  });

  test("a run holds up no look at a dataset", async () => {
    const [alidade, stop] = [await another({ workers: 1 }), new AbortController()];
    const path = w.vector("look.geojson", 32633, [point(X, Y)]);
    const begun = vi.fn();
    const running = alidade
      .runOperation(endless("never.gpkg"), { signal: stop.signal, onProgress: begun })
      .catch((error) => error);
    await expect.poll(() => begun.mock.calls.length, { timeout: 60_000 }).toBeGreaterThan(0);
    expect((await describeIt(path, alidade)).rows).toBe(1);
    expect((await alidade.readTable({ path })).total).toBe(1);
    expect((await alidade.previewMap({ paths: [path] })).layers).toHaveLength(1);
    stop.abort();
    expect(await running).toMatchObject({ code: "CANCELLED" });
  });

  test("a later step works while an earlier one runs, and leaves nothing if that one ends the plan", async () => {
    const [alidade, stop] = [await another({ workers: 2 }), new AbortController()];
    const INPUT = w.vector("ahead.geojson", 32633, [point(X, Y)]);
    const spy = vi.spyOn(Worker.prototype, "call");
    const steps = [{ id: "slow", ...endless("slow.gpkg") }, buffer("early", INPUT)];
    const running = alidade.executePlan({ plan: { steps } }, { signal: stop.signal });
    const hasChecked = () => spy.mock.calls.some(([method, { path }]) => method === "inspect" && /early/.test(path));
    await expect.poll(hasChecked, { timeout: 60_000 }).toBe(true);
    await setTimeout(500);
    stop.abort();
    const { details } = await running.catch((error) => error);
    expect(details.steps.map(({ status }) => status)).toEqual(["cancelled", "not_run"]);
    expect([existsSync(w.path("early.gpkg")), readdirSync(w.path(".alidade/tmp"))]).toEqual([false, []]);

    await Promise.all([1, 2].map(() => describeIt(INPUT, alidade)));
    const fan = [buffer("one", INPUT), buffer("two", INPUT), buffer("three", "$one"), buffer("four", INPUT)];
    const done = await alidade.executePlan({ plan: { steps: fan } });
    expect(done.steps.map(({ id, status }) => `${id} ${status}`)).toEqual(fan.map(({ id }) => `${id} ok`));
    expect(scalar(w.path("three.gpkg"), "SELECT ST_MaxX(geom) - ST_MinX(geom) FROM {out}")).toBeCloseTo(4, 1);
  });
});
