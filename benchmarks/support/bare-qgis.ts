import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { packagePath } from "../../src/core/package.js";
import { workerEnvironment } from "../../src/worker/launch.js";
import { requireQgis } from "../../src/worker/locate.js";

/** QGIS with no alidade round it, in the same environment as our workers. */
export function bareQgis(home: string) {
  const install = requireQgis();
  const env = workerEnvironment(install, home);
  const warm = spawn(install.python, [packagePath("benchmarks", "support", "bare_qgis.py")], {
    env,
    stdio: ["pipe", "pipe", "ignore"],
  });
  const replies = createInterface({ input: warm.stdout })[Symbol.asyncIterator]();
  const program = (name: string, ...args: string[]): unknown => execFileSync(name, args, { env, stdio: "ignore" });
  return {
    program,
    pid: warm.pid as number,
    async run(id: string, parameters: Record<string, unknown>): Promise<void> {
      warm.stdin.write(`${JSON.stringify([id, parameters])}\n`);
      if ((await replies.next()).done) throw new Error(`Bare QGIS failed on ${id}.`);
    },
    qgisProcess: (id: string, parameters: Record<string, unknown>): unknown =>
      program(
        "qgis_process",
        "run",
        id,
        "--",
        ...Object.entries(parameters).map(([name, value]) => `${name}=${value}`),
      ),
    close: (): unknown => warm.kill(),
  };
}
