/** Moran's I and Gi* on 100,000 polygons, file to file, against a warm Python with PySAL alone. */
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { packagePath } from "../../src/core/package.js";
import { createAlidade } from "../../src/index.js";
import { analysisFolder } from "../../src/worker/analysis.js";
import { workerEnvironment } from "../../src/worker/launch.js";
import { requireQgis } from "../../src/worker/locate.js";
import { interleaved } from "../support/timing.js";

const ROUNDS = Number(process.argv[2] ?? 3);
const workspace = mkdtempSync(join(tmpdir(), "alidade-neighbours-"));
const install = requireQgis();
const env = workerEnvironment(install, workspace);

/** A bent lattice, so that no side runs along an axis and bounding boxes settle nothing. */
function writeCells(name: string, across: number, up: number): void {
  const corner = (x: number, y: number): string =>
    `${500_000 + 100 * x + 30 * Math.sin(x * 7 + y * 3)} ${5_000_000 + 100 * y + 30 * Math.sin(x * 2 + y * 5)}`;
  const lines = Array.from({ length: across * up }, (_, at) => {
    const [x, y] = [at % across, Math.floor(at / across)];
    const ring = [corner(x, y), corner(x + 1, y), corner(x + 1, y + 1), corner(x, y + 1), corner(x, y)];
    return `"POLYGON((${ring}))",${5 + Math.sin(x / 9) * Math.cos(y / 7) + Math.sin(at ** 2)}\n`;
  });
  writeFileSync(join(workspace, "cells.csv"), `WKT,value\n${lines.join("")}`);
  const options = "-oo AUTODETECT_TYPE=YES -oo KEEP_GEOM_COLUMNS=NO -a_srs EPSG:32633 -nlt POLYGON".split(" ");
  execFileSync("ogr2ogr", [...options, name, "cells.csv"], { cwd: workspace, env });
}

writeCells("few.gpkg", 5, 5);
writeCells("cells.gpkg", 400, 250);
const python = spawn(install.python, ["-W", "ignore", packagePath("benchmarks", "analysis", "bare_neighbours.py")], {
  cwd: workspace,
  env: { ...env, PYTHONPATH: analysisFolder(install) },
  stdio: ["pipe", "pipe", "inherit"],
});
const replies = createInterface({ input: python.stdout })[Symbol.asyncIterator]();
const alidade = await createAlidade({ workspace, workers: 1 });

async function race(job: string, NEIGHBOURS: string, INPUT: string, rounds: number): Promise<string> {
  const answers = { ours: 0, bare: 1 };
  const output = (who: string, round: number): string => `${who}_${job}_${NEIGHBOURS}_${round}_${INPUT}`;
  const { ours, bare } = await interleaved(rounds, {
    async ours(round) {
      const OUTPUT = output("ours", round);
      const args = { INPUT, FIELD: "value", NEIGHBOURS, OUTPUT };
      const { values } = await alidade.runOperation({ operation: `alidade:${job}`, arguments: args });
      const first = () => alidade.readTable({ path: OUTPUT, columns: ["z"], limit: 1 });
      answers.ours = Number(values?.morans_i ?? (await first()).rows[0]?.[0]);
    },
    async bare(round) {
      python.stdin.write(`${JSON.stringify([job, INPUT, NEIGHBOURS, output("bare", round)])}\n`);
      answers.bare = Number((await replies.next()).value);
    },
  });
  if (!(Math.abs(answers.ours - answers.bare) < 1e-9)) throw new Error(`They differ: ${JSON.stringify(answers)}`);
  const seconds = (time: number): string => `${(time / 1000).toFixed(1)} s`;
  return `${job}, ${NEIGHBOURS}: alidade ${seconds(ours)}, bare ${seconds(bare)}, ratio ${(ours / bare).toFixed(2)}`;
}

try {
  for (const job of ["spatial_autocorrelation", "hot_spots"]) {
    await race(job, "queen", "few.gpkg", 1);
    for (const neighbours of ["queen", "rook"]) console.log(await race(job, neighbours, "cells.gpkg", ROUNDS));
  }
} finally {
  python.kill();
  await alidade.close();
  rmSync(workspace, { recursive: true });
}
