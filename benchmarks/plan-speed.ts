/** A five-step plan on a warm worker, against the same five qgis_process calls, and against a repeat of itself. */
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { alidadeOver } from "../src/api/alidade.js";
import { Engine } from "../src/api/engine.js";
import { packagePath } from "../src/core/package.js";
import { exportPlan } from "../src/plan/export.js";
import { workerEnvironment } from "../src/worker/launch.js";
import { requireQgis } from "../src/worker/locate.js";

const ROUNDS = Number(process.argv[2] ?? 5);
const STEPS: [id: string, operation: string, args: Record<string, unknown>][] = [
  ["strip", "native:buffer", { INPUT: "river.geojson", DISTANCE: "150 m" }],
  ["near", "native:clip", { INPUT: "parcels.geojson", OVERLAY: "$strip" }],
  ["sized", "native:fieldcalculator", { INPUT: "$near", FIELD_NAME: "m2", FORMULA: "$area" }],
  ["large", "native:extractbyexpression", { INPUT: "$sized", EXPRESSION: "m2 > 100" }],
  ["marks", "native:centroids", { INPUT: "$large" }],
];
const plan = {
  steps: STEPS.map(([id, operation, args]) => ({ id, operation, arguments: { ...args, OUTPUT: `out/${id}.gpkg` } })),
};

async function milliseconds(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] as number;

const [workspace, home] = ["plan", "home"].map((name) => mkdtempSync(join(tmpdir(), `alidade-${name}-`))) as [
  string,
  string,
];
cpSync(packagePath("catalog", "fixtures"), workspace, { recursive: true });
const engine = await Engine.open({ workspace, workers: 1 });
try {
  const alidade = alidadeOver(engine);
  const script = exportPlan(engine, (await alidade.executePlan({ plan })).manifest as string);
  const env = workerEnvironment(requireQgis(), home);
  const clear = (): void => rmSync(join(workspace, "out"), { recursive: true });
  const rounds: Record<"shell" | "fresh" | "repeat", number>[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    clear();
    const shell = await milliseconds(() => execFileSync("sh", ["-c", script], { cwd: workspace, env, stdio: "pipe" }));
    clear();
    const fresh = await milliseconds(() => alidade.executePlan({ plan }));
    rounds.push({ shell, fresh, repeat: await milliseconds(() => alidade.executePlan({ plan })) });
  }
  for (const name of ["shell", "fresh", "repeat"] as const)
    console.log(`${name}: ${median(rounds.map((round) => round[name])).toFixed(0)} ms`);
  console.log(`plan against qgis_process: ${median(rounds.map(({ shell, fresh }) => shell / fresh)).toFixed(1)}x`);
  console.log(`repeat against plan: ${median(rounds.map(({ fresh, repeat }) => fresh / repeat)).toFixed(1)}x`);
} finally {
  await engine.close();
  for (const folder of [workspace, home]) rmSync(folder, { recursive: true });
}
