/** Page 1,000 of a million rows against page 1, from a GeoPackage of points and from a CSV file. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createAlidade } from "../src/index.js";
import { workerEnvironment } from "../src/worker/launch.js";
import { requireQgis } from "../src/worker/locate.js";

const [ROWS, PAGE, ROUNDS] = [1_000_000, 1000, 9];
const workspace = mkdtempSync(join(tmpdir(), "alidade-rows-"));
const lines = Array.from({ length: ROWS }, (_, n) => `${n},site ${n},${n % 1000},${Math.floor(n / 1000)}\n`);
writeFileSync(join(workspace, "sites.csv"), `n,name,x,y\n${lines.join("")}`);
const asPoints = "-oo AUTODETECT_TYPE=YES -oo X_POSSIBLE_NAMES=x -oo Y_POSSIBLE_NAMES=y -a_srs EPSG:32633";
execFileSync("ogr2ogr", [...asPoints.split(" "), "sites.gpkg", "sites.csv"], {
  cwd: workspace,
  env: workerEnvironment(requireQgis(), workspace),
});

const alidade = await createAlidade({ workspace, workers: 1 });
async function milliseconds(path: string, page: number): Promise<number> {
  const start = performance.now();
  const offset = (page - 1) * PAGE;
  const { rows } = await alidade.readTable({ path, offset, limit: PAGE });
  if (rows.length !== PAGE || rows[0]?.[0] !== offset) throw new Error(`Page ${page} of ${path} is wrong.`);
  return performance.now() - start;
}
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] as number;

try {
  await alidade.listCapabilities({ verbose: true });
  for (const path of ["sites.gpkg", "sites.csv"]) {
    const opening = await milliseconds(path, 1);
    const rounds: [number, number][] = [];
    while (rounds.length < ROUNDS) rounds.push([await milliseconds(path, 1), await milliseconds(path, 1000)]);
    const [first, last] = [0, 1].map((side) => median(rounds.map((round) => round[side] as number)).toFixed(0));
    const ratio = median(rounds.map(([near, far]) => far / near)).toFixed(2);
    console.log(
      `${path}: first call ${opening.toFixed(0)} ms; page 1 ${first} ms, page 1,000 ${last} ms, ratio ${ratio}`,
    );
  }
} finally {
  await alidade.close();
  rmSync(workspace, { recursive: true });
}
