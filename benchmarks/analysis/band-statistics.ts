/** The mean of 365 bands of 1,000 by 1,000 against GDAL and numpy alone, and the worker's memory against 30 bands. */
import { spawn } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { packagePath } from "../../src/core/package.js";
import { createAlidade } from "../../src/index.js";
import { workerEnvironment } from "../../src/worker/launch.js";
import { requireQgis } from "../../src/worker/locate.js";
import { hashFile } from "../../src/workspace/hash.js";
import { interleaved } from "../support/timing.js";

const FORMS = {
  "compressed, by band": ["INTERLEAVE=BAND", "COMPRESS=DEFLATE", "ZLEVEL=1"],
  "uncompressed, by band": ["INTERLEAVE=BAND"],
  "uncompressed, by cell": ["INTERLEAVE=PIXEL"],
};
const workspace = mkdtempSync(join(tmpdir(), "alidade-bands-"));
const path = (name: string): string => join(workspace, name);
const install = requireQgis();
const bare = spawn(install.python, [packagePath("benchmarks", "support", "bare_bands.py")], {
  env: workerEnvironment(install, workspace),
  stdio: ["pipe", "pipe", "inherit"],
});
const replies = createInterface({ input: bare.stdout })[Symbol.asyncIterator]();

async function ask(...job: unknown[]): Promise<unknown> {
  bare.stdin.write(`${JSON.stringify(job)}\n`);
  return JSON.parse((await replies.next()).value);
}

function statusOf(pid: string): { pid: number; parent: number; peak: number }[] {
  try {
    const text = readFileSync(`/proc/${pid}/status`, "utf8");
    const item = (name: string): number => Number(new RegExp(`${name}:\\s*(\\d+)`).exec(text)?.[1] ?? 0);
    return [{ pid: Number(pid), parent: item("PPid"), peak: item("VmHWM") / 1024 }];
  } catch {
    // It has ended, or is no process.
    return [];
  }
}

/** The most memory that any process under this one has held, in MB, leaving out the bare library's. Linux only. */
function peakUnder(pid: number, all = readdirSync("/proc").flatMap(statusOf)): number {
  const children = all.filter((one) => one.parent === pid && one.pid !== bare.pid);
  return Math.max(0, ...children.flatMap((one) => [one.peak, peakUnder(one.pid, all)]));
}

try {
  for (const [form, options] of Object.entries(FORMS)) {
    await ask("make", path("month.tif"), 30, options);
    await ask("make", path("year.tif"), 365, options);
    const alidade = await createAlidade({ workspace, workers: 1 });
    const mean = (INPUT: string) =>
      alidade.runOperation({
        operation: "alidade:summarise_bands",
        arguments: { INPUT, OUTPUT: "ours.tif" },
        overwrite: true,
      });
    await mean("month.tif");
    const before = peakUnder(process.pid);
    const times = await interleaved(3, {
      ours: () => mean("year.tif"),
      bare: () => ask("mean", path("year.tif"), path("bare.tif")),
      hash: () => hashFile(path("year.tif")),
    });
    if (Number(await ask("differ", path("ours.tif"), path("bare.tif"))) > 1e-5) throw new Error("The means differ.");
    const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
    console.log(
      `Mean of 365 bands, ${form} (${(statSync(path("year.tif")).size / 1e6).toFixed(0)} MB): ${seconds(times.ours)}, ` +
        `bare ${seconds(times.bare)}, ratio ${(times.ours / times.bare).toFixed(2)}; ` +
        `the manifest's hash alone ${seconds(times.hash)}. ` +
        `Peak memory ${peakUnder(process.pid).toFixed(0)} MB, and ${before.toFixed(0)} MB for 30 bands.`,
    );
    await alidade.close();
  }
} finally {
  bare.stdin.end();
  rmSync(workspace, { recursive: true });
}
