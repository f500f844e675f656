import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { Catalog } from "../../src/catalog/catalog.js";
import type { Entry } from "../../src/catalog/entry.js";
import type { SearchResult } from "../../src/search/schema.js";
import { Searcher, type SearcherOptions } from "../../src/search/searcher.js";

export function entry(id: string, title: string, facets: Entry["facets"], rest: Partial<Entry> = {}): Entry {
  return { id, title, summary: `${title}.`, distinguishes: `${title}.`, requests: [title], facets, ...rest };
}

const layer = [{ accepts: ["vector" as const] }];
const raster = [{ accepts: ["raster" as const] }];

/** Few enough to rank by eye. */
export const ENTRIES: Entry[] = [
  entry("a:buffer", "Zone around features", { inputs: layer, produces: ["polygon"], family: ["proximity"] }),
  entry("b:grow", "Swell shapes", { inputs: layer, produces: ["polygon", "line"] }, { folded_into: "a:buffer" }),
  entry("a:path", "Convert points to lines", { inputs: layer, produces: ["line"], family: ["conversion"] }),
  entry("a:nodes", "Convert lines to points", { inputs: layer, produces: ["point"], family: ["geometry"] }),
  entry("a:viewshed", "Ground visible from a tower", { inputs: raster, produces: ["raster"], reach: ["far"] }),
  entry("gdal:polygonize", "Trace patches of one colour", { inputs: raster, produces: ["polygon"] }),
  entry(
    "a:sql",
    "Query a database",
    { inputs: [], produces: ["table"] },
    { withheld: { reason: "It reaches a database.", use_instead: ["a:path"] }, unverified: "It needs a server." },
  ),
];

export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "alidade-search-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function setEnv(name: string, value: string): void {
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** Gives this test a cache of its own, with no model in it. */
export function emptyCache(): string {
  const folder = temporaryFolder();
  setEnv("ALIDADE_CACHE_DIR", folder);
  setEnv("ALIDADE_MODEL_DIR", "");
  return folder;
}

export function searcherOf(entries: readonly Entry[] = ENTRIES, options: SearcherOptions = {}): Searcher {
  const searcher = new Searcher(new Catalog(entries), options);
  onTestFinished(() => searcher.close());
  return searcher;
}

export const idsOf = (result: SearchResult): string[] => (result.candidates ?? []).map(({ id }) => id);
export const codesOf = (result: SearchResult): string[] => result.warnings.map(({ code }) => code);
