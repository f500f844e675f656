import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import wink from "wink-bm25-text-search";
import { Catalog } from "../src/catalog/catalog.js";
import { builtInCatalog } from "../src/catalog/load.js";
import { cachePath } from "../src/core/package.js";
import { groupsOf } from "../src/search/groups.js";
import { documentsOf, winkEngine } from "../src/search/rankers/bm25-index.js";
import type { SearchRequest } from "../src/search/schema.js";
import { Searcher } from "../src/search/searcher.js";
import { isContentWord, stem, words } from "../src/search/text/terms.js";
import { WEIGHTS } from "../src/search/weights.js";
import { table } from "./discovery_report/markdown.js";
import { requestSets } from "./discovery_report/requests.js";

const { forum, scenario } = requestSets();
const REQUESTS: SearchRequest[] = [...forum, ...scenario].map(({ query, facets }) => ({ query, ...facets }));

const quantile = (times: number[], share: number): number =>
  times.toSorted((a, b) => a - b)[Math.floor(times.length * share)] ?? 0;

async function millisecondsOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** wink as its README uses it, on the same entries: stemmed words, the best 30, and nothing else. */
function winkWithoutPairs(catalog: Catalog): (request: SearchRequest) => unknown {
  const engine = wink();
  engine.defineConfig({ fldWeights: WEIGHTS.fields });
  engine.definePrepTasks([(text: string | string[]) => words(String(text)).filter(isContentWord).map(stem)]);
  for (const [id, document] of documentsOf(groupsOf(catalog)).entries()) engine.addDoc(document, id);
  engine.consolidate();
  return ({ query }) => engine.search(query, 30);
}

/** Each request goes to every contender in turn, so that they share the machine's moods. */
async function sideBySide(): Promise<string> {
  const catalog = builtInCatalog();
  const [light, full] = [new Searcher(catalog, { contextual: false }), new Searcher(catalog)];
  await full.prepare();
  const sameTerms = winkEngine(documentsOf(groupsOf(catalog)));
  const contenders = [
    { name: "a bare wink query, on the same terms", ask: ({ query }: SearchRequest) => sameTerms.search(query, 30) },
    { name: "a bare wink query, without word pairs", ask: winkWithoutPairs(catalog) },
    { name: "a whole search: BM25 and static", ask: (request: SearchRequest) => light.search(request) },
    { name: "with the contextual ranker", ask: (request: SearchRequest) => full.search(request) },
  ].map((contender) => ({ ...contender, times: [] as number[] }));
  const warmUp = 100;
  for (const request of [...REQUESTS.slice(0, warmUp), ...REQUESTS]) {
    for (const { ask, times } of contenders) times.push(await millisecondsOf(() => ask(request)));
  }
  await Promise.all([light.close(), full.close()]);
  const rows = contenders.map(({ name, times }) => ({
    name,
    median: quantile(times.slice(warmUp), 0.5),
    p95: quantile(times.slice(warmUp), 0.95),
  }));
  return table(
    ["", "median, ms", "p95, ms", "median against the first"],
    rows.map(({ name, median, p95 }) => [
      name,
      median.toFixed(2),
      p95.toFixed(2),
      (median / (rows[0]?.median ?? 1)).toFixed(1),
    ]),
  );
}

/** The real entries over and over, each copy with its own id and a word of its own. For speed only. */
function catalogOf(size: number): Catalog {
  const real = builtInCatalog().entries;
  if (size === real.length) return builtInCatalog();
  const copies = Array.from({ length: Math.ceil(size / real.length) }, (_, copy) =>
    real.map((entry, at) => ({
      ...entry,
      id: `${entry.id}.${copy}`,
      title: `${entry.title} v${copy}x${at}`,
      folded_into: entry.folded_into && `${entry.folded_into}.${copy}`,
    })),
  );
  return new Catalog(copies.flat().slice(0, size));
}

/** Runs in a process of its own, so that start-up and memory are its alone. */
async function probe(size: number, contextual: boolean): Promise<void> {
  const searcher = new Searcher(catalogOf(size), { contextual });
  const first = await millisecondsOf(() => searcher.search({ query: "buffer" }));
  const times: number[] = [];
  for (const request of REQUESTS.slice(0, 300)) times.push(await millisecondsOf(() => searcher.search(request)));
  const megabytes = process.memoryUsage.rss() / 1e6;
  console.log(JSON.stringify({ engines: searcher.status().engines, first, median: quantile(times, 0.5), megabytes }));
  await searcher.close();
}

function scaling(sizes: number[]): string {
  const cache = mkdtempSync(join(tmpdir(), "alidade-search-speed-"));
  const inFreshProcess = (size: number, ...flags: string[]) => {
    const argv = [...process.execArgv, fileURLToPath(import.meta.url), "--probe", String(size), ...flags];
    const env = { ...process.env, ALIDADE_CACHE_DIR: cache };
    return JSON.parse(execFileSync(process.execPath, argv, { env, encoding: "utf8" }));
  };
  const row = (size: number, ...flags: string[]) => {
    rmSync(join(cache, "search", "indexes"), { recursive: true, force: true });
    const [cold, warm] = [inFreshProcess(size, ...flags), inFreshProcess(size, ...flags)];
    const seconds = [cold.first, warm.first].map((time) => (time / 1000).toFixed(2));
    return [size, warm.engines.join(" + "), ...seconds, warm.median.toFixed(1), Math.round(warm.megabytes)];
  };
  try {
    for (const folder of ["models", "search"]) cpSync(cachePath(folder), join(cache, folder), { recursive: true });
    const real = builtInCatalog().entries.length;
    const rows = [row(real, "--contextual"), ...[real, ...sizes].map((size) => row(size))];
    return table(
      ["entries", "rankers", "first search, no index, s", "first search, cached, s", "median, ms", "resident, MB"],
      rows,
    );
  } finally {
    rmSync(cache, { recursive: true, force: true });
  }
}

await new Command("bench:search")
  .description("Time search beside a bare wink query, and against catalogue size.")
  .option("--sizes <entries...>", "synthetic catalogues to try", ["10000", "50000"])
  .option("--probe <entries>", "measure one size in this process, as JSON")
  .option("--contextual", "with --probe: use the contextual ranker too", false)
  .action(async (options: { sizes: string[]; probe?: string; contextual: boolean }) => {
    if (options.probe) return probe(Number(options.probe), options.contextual);
    console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}\n`);
    console.log(`${await sideBySide()}\n`);
    console.log(scaling(options.sizes.map(Number)));
  })
  .parseAsync();
