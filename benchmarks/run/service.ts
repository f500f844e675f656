/** What a server costs besides its runs: starting, staying up, and doing several things at once. */
import { monitorEventLoopDelay } from "node:perf_hooks";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { packagePath } from "../../src/core/package.js";
import { type Alidade, createAlidade } from "../../src/library.js";
import { interleaved, median } from "../support/timing.js";
import { footprintOf, pythonIn } from "./memory.js";
import type { Stand } from "./stand.js";

const points = (stand: Stand, count: number): string => stand.dataset({ kind: "points", count, ending: "gpkg" });
const buffering = (stand: Stand, INPUT: string) => ({
  operation: "native:buffer",
  arguments: { INPUT, DISTANCE: "10 m", OUTPUT: stand.output() },
});

export async function cold(stand: Stand): Promise<string> {
  const INPUT = points(stand, 100);
  const raw = () => ({ INPUT: stand.at(INPUT), DISTANCE: 10, OUTPUT: stand.at(stand.output()) });
  const ms = await interleaved(7, {
    ours: () => stand.alidade.runOperation(buffering(stand, INPUT)),
    cold: () => stand.bare.qgisProcess("native:buffer", raw()),
  });
  return `A buffer of 100 points is ${(ms.cold / ms.ours).toFixed(0)} times faster than qgis_process.`;
}

export async function start({ root }: Stand): Promise<string> {
  const times: number[] = [];
  for (let round = 0; round < 5; round++) {
    const began = performance.now();
    const server = new Client({ name: "benchmark", version: "1" });
    const args = [packagePath("dist", "cli", "main.js"), "mcp", "--workspace", root];
    await server.connect(new StdioClientTransport({ command: process.execPath, args }));
    await server.callTool({ name: "search_operations", arguments: { query: "buffer a river" } });
    times.push(performance.now() - began);
    await server.close();
  }
  return `An MCP server answers its first search after ${median(times).toFixed(0)} ms.`;
}

export async function leak(stand: Stand): Promise<string> {
  const seen: string[] = [];
  for (let run = 1; run <= 500; run++) {
    await stand.alidade.runOperation(buffering(stand, points(stand, 100)));
    if (run === 10 || run === 500) seen.push(footprintOf(pythonIn(stand.engine.pool.status.pids[0] as number)));
  }
  return `A worker after 10 runs: ${seen[0]}. After 500: ${seen[1]}.`;
}

export async function workers(stand: Stand): Promise<string> {
  const INPUT = points(stand, 20_000);
  const one = await createAlidade({ workspace: stand.root, workers: 1 });
  const two = await createAlidade({ workspace: stand.root, workers: 2 });
  const calls = () => Array.from({ length: 8 }, () => buffering(stand, INPUT));
  const atOnce = (alidade: Alidade) => () => Promise.all(calls().map((call) => alidade.runOperation(call)));
  const asPlan = (alidade: Alidade) => () =>
    alidade.executePlan({ plan: { steps: calls().map((call, at) => ({ id: `step${at}`, ...call })) } });
  await interleaved(1, { one: atOnce(one), two: atOnce(two) });
  const runs = await interleaved(3, { one: atOnce(one), two: atOnce(two) });
  const plan = await interleaved(3, { one: asPlan(one), two: asPlan(two) });
  await Promise.all([one.close(), two.close()]);
  const [ofRuns, ofPlan] = [runs, plan].map((ms) => (ms.one / ms.two).toFixed(2));
  return `Two workers against one, on 8 buffers of 20,000 points: ${ofRuns} times as fast as runs, ${ofPlan} as a plan.`;
}

export async function meanwhile(stand: Stand): Promise<string> {
  const { alidade } = stand;
  const [path, large] = [points(stand, 100), points(stand, 200_000)];
  const look = () => alidade.readTable({ path });
  const idle = await interleaved(9, { look });
  const running = alidade.runOperation(buffering(stand, large));
  const first = await interleaved(1, { look });
  const busy = await interleaved(9, { look });
  await running;
  await alidade.searchOperations({ query: "hillshade" });
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  for (let metres = 1; metres <= 50; metres++)
    await alidade.searchOperations({
      query: `clip the DEM, work out slope, then buffer the steep part by ${metres} m`,
    });
  delay.disable();
  return (
    `read_table: ${idle.look.toFixed(0)} ms idle, ${busy.look.toFixed(0)} ms with every worker busy, and ` +
    `${first.look.toFixed(0)} ms the first time. Searches hold the event loop for ${(delay.max / 1e6).toFixed(0)} ms at most.`
  );
}
