/** Each job's first call and repeat, in turn with its bare peer. */
import { setTimeout } from "node:timers/promises";
import { median } from "../support/timing.js";
import type { BenchJob } from "./jobs.js";
import { forgetPeak, peakOf, pythonIn } from "./memory.js";
import type { Stand } from "./stand.js";

/** A file that was written a moment ago is not remembered yet. */
const SETTLING_MS = 50;

const each = <From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));

async function timed(work: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

export const HEADER = `| job | scale | bare, ms | first call | again | peak MB: bare | worker | Node |\n${"|---".repeat(8)}|`;

export async function rowOf(stand: Stand, job: BenchJob, scale: number): Promise<string> {
  const { alidade, bare, at } = stand;
  const { operation } = job;
  const inMetres = each(job.inputs, (made) => at(stand.dataset({ ...made, inDegrees: false }, scale)));
  const stored = each(job.inputs, (made) => stand.dataset(made, scale));
  const peer = (): Promise<void> =>
    bare.run(job.gdal ?? String(operation), { ...inMetres, ...(job.bare ?? job.ours), OUTPUT: at(stand.output()) });
  const ours = (inputs: Record<string, string>): Promise<unknown> =>
    operation
      ? alidade.runOperation({ operation, arguments: { ...inputs, ...job.ours, OUTPUT: stand.output() } })
      : alidade.describeDataset(inputs);
  const pids = [bare.pid, pythonIn(stand.engine.pool.status.pids[0] as number), process.pid];
  for (const pid of pids) forgetPeak(pid);
  const times = { bare: [] as number[], first: [] as number[], again: [] as number[] };
  for (let round = 0; round < (scale === 1 ? job.rounds : Math.ceil(job.rounds / 3)); round++) {
    const inputs = each(stored, stand.unseen);
    await setTimeout(SETTLING_MS);
    times.first.push(await timed(() => ours(inputs)));
    times.bare.push(await timed(peer));
    times.again.push(await timed(() => ours(inputs)));
    stand.clearOutputs();
  }
  const ratios = [times.first, times.again].map((ms) => (median(ms) / median(times.bare)).toFixed(2));
  return `| ${[job.title, scale, median(times.bare).toFixed(0), ...ratios, ...pids.map(peakOf)].join(" | ")} |`;
}
