import { spawn } from "node:child_process";
import { once } from "node:events";
import { afterAll, vi } from "vitest";
import { CLI } from "../support/clients.js";

export const buffer = (INPUT, metres, OUTPUT = undefined) => ({
  operation: "native:buffer",
  arguments: { INPUT, DISTANCE: `${metres} m`, OUTPUT },
});

export const jsonLines = (jobs) => jobs.map((job) => JSON.stringify(job)).join("\n");
export const until = (condition) => vi.waitUntil(condition, { timeout: 400_000, interval: 50 });

/** Starts programs that are ended with the test file. */
export function useProcesses() {
  const all = [];
  afterAll(async () => {
    for (const { child } of all) child.kill("SIGKILL");
    await Promise.all(all.map(({ ended }) => ended));
  });
  const start = (program, args) => {
    const child = spawn(program, args.map(String), { stdio: ["ignore", "pipe", "pipe"] });
    const started = { child, stdout: "", stderr: "", ended: once(child, "close").then(([status]) => status) };
    for (const stream of ["stdout", "stderr"]) child[stream].on("data", (data) => (started[stream] += data));
    started.says = (text) =>
      until(() => {
        const said = started.stdout + started.stderr;
        if (!said.includes(text) && child.exitCode !== null) throw new Error(`It ended, saying: ${said}`);
        return said.includes(text);
      });
    all.push(started);
    return started;
  };
  return { start, alidade: (...args) => start(process.execPath, [CLI, ...args]) };
}
