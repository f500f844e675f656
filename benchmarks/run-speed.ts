/** What a checked run costs against bare QGIS. Name parts to run only those: small, start, leak, large. */
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { alidadeOver } from "../src/api/alidade.js";
import { Engine } from "../src/api/engine.js";
import { packagePath } from "../src/core/package.js";
import { bareQgis } from "./support/bare-qgis.js";
import { interleaved, median } from "./support/timing.js";

const root = mkdtempSync(join(tmpdir(), "alidade-bench-"));
const at = (name: string): string => join(root, name);
const engine = await Engine.open({ workspace: root, workers: 1 });
const alidade = alidadeOver(engine);
const bare = bareQgis(root);
let made = 0;

const ours = (operation: string, args: Record<string, unknown>, ending = "gpkg"): Promise<unknown> =>
  alidade.runOperation({ operation, arguments: { ...args, OUTPUT: `out/${++made}.${ending}` } });

async function points(count: number): Promise<string> {
  const name = `points${count}.gpkg`;
  await bare.run("native:randompointsinextent", {
    EXTENT: "490000,510000,4990000,5010000",
    POINTS_NUMBER: count,
    TARGET_CRS: "EPSG:32633",
    OUTPUT: at(name),
  });
  return name;
}

async function small(): Promise<void> {
  const INPUT = await points(100);
  const raw = () => ({ INPUT: at(INPUT), DISTANCE: 10, OUTPUT: at(`bare${++made}.gpkg`) });
  const warm = {
    alidade: () => ours("native:buffer", { INPUT, DISTANCE: "10 m" }),
    warm: () => bare.run("native:buffer", raw()),
  };
  await interleaved(10, warm);
  const ms = await interleaved(15, { ...warm, cold: () => bare.qgisProcess("native:buffer", raw()) });
  console.log(
    `100-point buffer: alidade ${ms.alidade.toFixed(0)} ms, warm processing.run ${ms.warm.toFixed(0)} ms, qgis_process ${ms.cold.toFixed(0)} ms`,
  );
  console.log(
    `  ${(ms.cold / ms.alidade).toFixed(1)}x faster than qgis_process (target 30); ${(ms.alidade / ms.warm).toFixed(2)}x a warm run (target 2)`,
  );
}

async function start(): Promise<void> {
  const times: number[] = [];
  for (let round = 0; round < 7; round++) {
    const began = performance.now();
    const server = new Client({ name: "benchmark", version: "1" });
    const args = [packagePath("dist", "cli", "main.js"), "mcp", "--workspace", root];
    await server.connect(new StdioClientTransport({ command: process.execPath, args }));
    await server.callTool({ name: "search_operations", arguments: { query: "buffer a river" } });
    times.push(performance.now() - began);
    await server.close();
  }
  console.log(`Start of an MCP server to its first search's answer: ${median(times).toFixed(0)} ms (target 1500)`);
}

/** The Python process is the largest in the worker's tree. */
function footprint(pid: number): { megabytes: number; files: number } {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean).map(Number);
  const megabytes = Math.round(Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024);
  const own = { megabytes, files: readdirSync(`/proc/${pid}/fd`).length };
  return [own, ...children.map(footprint)].sort((a, b) => b.megabytes - a.megabytes)[0] ?? own;
}

async function leak(): Promise<void> {
  const INPUT = await points(101);
  for (let run = 1; run <= 500; run++) {
    await ours("native:buffer", { INPUT, DISTANCE: "10 m" });
    if (run !== 10 && run % 250 !== 0) continue;
    const { megabytes, files } = footprint(engine.pool.status.pids[0] as number);
    console.log(`Worker after ${run} runs: ${megabytes} MB, ${files} open files`);
  }
}

async function overhead(
  what: string,
  rounds: number,
  checked: () => Promise<unknown>,
  raw: (output: string) => Promise<unknown>,
): Promise<void> {
  const ms = await interleaved(rounds, { checked, raw: () => raw(at(`out/bare${++made}`)) });
  const memory = `Node at ${Math.round(process.memoryUsage.rss() / 2 ** 20)} MB`;
  console.log(
    `${what}: alidade ${(ms.checked / 1000).toFixed(2)} s, bare ${(ms.raw / 1000).toFixed(2)} s, ${Math.round((ms.checked / ms.raw - 1) * 100)}% more; ${memory}`,
  );
  for (const name of readdirSync(at("out"))) rmSync(at(`out/${name}`));
}

async function large(): Promise<void> {
  await ours("native:centroids", { INPUT: await points(10) });
  for (const [count, rounds] of [
    [200_000, 3],
    [2_000_000, 1],
  ] as const) {
    const INPUT = await points(count);
    const buffer = (input: string) => () => ours("native:buffer", { INPUT: input, DISTANCE: "10 m" });
    const raw = (id: string, more: object) => (output: string) =>
      bare.run(id, { INPUT: at(INPUT), ...more, OUTPUT: `${output}.gpkg` });
    await overhead(
      `Buffer of ${count} points (target 25%)`,
      rounds,
      buffer(INPUT),
      raw("native:buffer", { DISTANCE: 10 }),
    );
    if (count > 200_000) continue;
    const filter = { EXPRESSION: '"id" < 10' };
    await overhead(
      "Cheap: extract 10 rows of them",
      rounds,
      () => ours("native:extractbyexpression", { INPUT, ...filter }),
      raw("native:extractbyexpression", filter),
    );
    bare.program("ogr2ogr", "-t_srs", "EPSG:4326", at("degrees.gpkg"), at(INPUT));
    await overhead(
      "The same buffer, from degrees and back",
      rounds,
      buffer("degrees.gpkg"),
      raw("native:buffer", { DISTANCE: 10 }),
    );
  }
  bare.program(
    "gdal_translate",
    "-outsize",
    "10000",
    "10000",
    "-r",
    "cubic",
    join(import.meta.dirname, "../catalog/fixtures/dem.tif"),
    at("dem.tif"),
  );
  const slope = (output: string) => bare.run("native:slope", { INPUT: at("dem.tif"), OUTPUT: `${output}.tif` });
  await overhead(
    "Slope of 10,000 x 10,000 cells (target 25%)",
    3,
    () => ours("native:slope", { INPUT: "dem.tif" }, "tif"),
    slope,
  );
}

try {
  const wanted = process.argv.slice(2);
  for (const part of [small, start, leak, large]) if (wanted.length === 0 || wanted.includes(part.name)) await part();
} finally {
  bare.close();
  await alidade.close();
  rmSync(root, { recursive: true, force: true });
}
