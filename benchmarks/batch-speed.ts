/** A batch by the built command line, start-up included. Name parts to run only those: loop, workers, queue. */
import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { packagePath } from "../src/core/package.js";
import { bareQgis } from "./support/bare-qgis.js";
import { freePort } from "./support/free-port.js";
import { interleaved } from "./support/timing.js";

const FILES = 200;
/** The loop's calls are alike and independent, so a sample of them is timed and scaled. */
const LOOP_SAMPLE = 10;
const ROUNDS = Number(process.env.ROUNDS ?? 3);
const CLI = packagePath("dist", "cli", "main.js");

const root = mkdtempSync(join(tmpdir(), "alidade-bench-"));
const at = (name: string): string => join(root, name);
const bare = bareQgis(root);
const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
let made = 0;

async function makeInputs(folder: string, points: number): Promise<void> {
  mkdirSync(at(folder));
  const OUTPUT = at(`${folder}/0.gpkg`);
  const place = { EXTENT: "490000,510000,4990000,5010000", TARGET_CRS: "EPSG:32633" };
  await bare.run("native:randompointsinextent", { ...place, POINTS_NUMBER: points, OUTPUT });
  for (let file = 1; file < FILES; file++) copyFileSync(OUTPUT, at(`${folder}/${file}.gpkg`));
}

/** Throws unless every job is done. With the `output` of an earlier batch, all are skipped. */
async function batch(folder: string, flags: string[], output = `out${++made}`): Promise<void> {
  const args = { INPUT: "{path}", DISTANCE: "10 m", OUTPUT: `${output}/{name}` };
  writeFileSync(at("job.json"), JSON.stringify({ operation: "native:buffer", arguments: args }));
  await promisify(execFile)(process.execPath, [CLI, "batch", "job.json", "--each", `${folder}/*.gpkg`, ...flags], {
    cwd: root,
  });
}

async function loop(): Promise<void> {
  const ms = await interleaved(ROUNDS, {
    batch: () => batch("small", []),
    sample: () => {
      for (let file = 0; file < LOOP_SAMPLE; file++) {
        const OUTPUT = at(`bare${++made}.gpkg`);
        bare.qgisProcess("native:buffer", { INPUT: at(`small/${file}.gpkg`), DISTANCE: 10, OUTPUT });
      }
    },
  });
  const whole = (ms.sample * FILES) / LOOP_SAMPLE;
  console.log(`${FILES} small files: batch ${seconds(ms.batch)}, qgis_process loop ${seconds(whole)} (scaled)`);
  console.log(`  ${(whole / ms.batch).toFixed(1)}x faster`);
  await batch("small", [], "again");
  const { again } = await interleaved(ROUNDS, { again: () => batch("small", [], "again") });
  console.log(`  run again, all skipped: ${seconds(again)}`);
}

async function workers(): Promise<void> {
  await makeInputs("medium", 2000);
  for (const folder of ["small", "medium"]) {
    const { one, two } = await interleaved(ROUNDS, {
      one: () => batch(folder, ["--workers", "1"]),
      two: () => batch(folder, ["--workers", "2"]),
    });
    console.log(`${FILES} ${folder} files: one worker ${seconds(one)}, two ${seconds(two)}`);
    console.log(`  ${(one / two).toFixed(2)}x`);
  }
}

async function queue(): Promise<void> {
  const children: ChildProcess[] = [];
  const start = (program: string, args: string[], ready: string): Promise<void> =>
    new Promise((resolve, reject) => {
      const child = spawn(program, args, { cwd: root }).on("exit", () => reject(new Error(`${program} ended.`)));
      for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => text.includes(ready) && resolve());
      children.unshift(child);
    });
  const port = String(await freePort());
  const flags = ["--queue", `redis://127.0.0.1:${port}`];
  try {
    await start("redis-server", ["--bind", "127.0.0.1", "--port", port, "--save", ""], "Ready to accept");
    for (const count of [1, 2]) {
      await start(process.execPath, [CLI, "worker", "--workers", "1", ...flags], "Taking jobs");
      const { sent } = await interleaved(ROUNDS, { sent: () => batch("small", flags) });
      console.log(`${FILES} small files through Redis, warm worker processes: ${count}, ${seconds(sent)}`);
    }
  } finally {
    for (const child of children) if (child.kill()) await once(child, "exit");
  }
}

try {
  await makeInputs("small", 100);
  const named = process.argv.slice(2);
  for (const [name, part] of Object.entries({ loop, workers, queue })) {
    if (named.length === 0 || named.includes(name)) await part();
  }
  console.log(`Load average: ${loadavg()[0]?.toFixed(1)}`);
} finally {
  bare.close();
  rmSync(root, { recursive: true, force: true });
}
