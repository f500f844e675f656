import { messageOf } from "../core/errors.js";
import { Catalog } from "./catalog.js";
import type { Entry } from "./entry.js";
import type { AlgorithmFacts, FactsFile } from "./facts.js";
import { catalogFiles, isFactsFile, parseCatalogText, readCatalogText } from "./files.js";
import { referenceFaults } from "./references.js";
import { type SchemaFault, schemaFaults } from "./schema-check.js";

export interface CatalogProblem {
  file: string;
  line: number;
  id?: string;
  field: string;
  message: string;
}

/** An entry with where it was written, so that a fault found later can still be pointed at. */
export interface LocatedEntry {
  entry: Entry;
  file: string;
  problem(fault: SchemaFault): CatalogProblem;
}

export interface CatalogReading {
  /** The base catalogue with the folder's sound entries added. */
  catalog: Catalog;
  located: LocatedEntry[];
  problems: CatalogProblem[];
}

/** The line of `path`'s deepest key that can be found after the entry's id; near enough for an annotation. */
function lineOf(text: string, id: string | undefined, path: string[]): number {
  const lines = text.split("\n");
  const isId = (line: string): boolean => /\bid"?:\s*["']?([^"',}\r]+)/.exec(line)?.[1]?.trim() === id;
  const start = Math.max(0, id ? lines.findIndex(isId) : 0);
  const next = lines.findIndex((line, index) => index > start && /^\s*(- id|"id"):/.test(line));
  let found = start;
  for (const key of path) {
    const holdsKey = (line: string): boolean => line.includes(`${key}:`) || line.includes(`"${key}":`);
    const at = lines.findIndex((line, index) => index >= found && (next < 0 || index < next) && holdsKey(line));
    if (at >= 0) found = at;
  }
  return found + 1;
}

function readFile(file: string, into: { located: LocatedEntry[]; facts: AlgorithmFacts[] }): CatalogProblem[] {
  let text: string;
  let value: unknown;
  try {
    text = readCatalogText(file);
    value = parseCatalogText(file, text);
  } catch (error) {
    const line = ((error as { mark?: { line?: number } }).mark?.line ?? 0) + 1;
    return [{ file, line, field: "", message: `cannot be read: ${messageOf(error).split("\n")[0]}` }];
  }
  const locate = (id: string | undefined, { path, message }: SchemaFault): CatalogProblem => ({
    file,
    line: lineOf(text, id, path),
    id,
    field: path.join("."),
    message,
  });
  if (isFactsFile(file)) {
    const faults = schemaFaults("catalog-facts", value);
    if (faults.length === 0) into.facts.push(...(value as FactsFile).algorithms);
    return faults.map((fault) => locate(undefined, fault));
  }
  const faults = schemaFaults("catalog-entries", value);
  const listed = (value as { entries?: unknown } | null)?.entries;
  const entries: Entry[] = Array.isArray(listed) ? listed : [];
  const indexOf = ({ path }: SchemaFault): number => (path[0] === "entries" ? Number(path[1] ?? -1) : -1);
  const faulty = new Set(faults.map(indexOf));
  for (const [index, entry] of entries.entries()) {
    if (!faulty.has(index)) into.located.push({ entry, file, problem: (fault) => locate(entry.id, fault) });
  }
  return faults.map((fault) => {
    if (indexOf(fault) < 0) return locate(undefined, fault);
    const id = entries[indexOf(fault)]?.id;
    return locate(typeof id === "string" ? id : undefined, { ...fault, path: fault.path.slice(2) });
  });
}

/** Reads and checks one catalogue folder. Its entries may refer to, or replace, those of `base`. */
export function readCatalog(folder: string, base: Catalog = new Catalog([])): CatalogReading {
  const found = { located: [] as LocatedEntry[], facts: [] as AlgorithmFacts[] };
  const problems = catalogFiles(folder).flatMap((file) => readFile(file, found));
  const catalog = new Catalog(
    [...base.entries, ...found.located.map(({ entry }) => entry)],
    [...base.allFacts, ...found.facts],
  );
  const firstSeen = new Map<string, string>();
  for (const { entry, file, problem } of found.located) {
    const earlier = firstSeen.get(entry.id);
    if (earlier) problems.push(problem({ path: ["id"], message: `is a duplicate of one in ${earlier}. Keep one.` }));
    else firstSeen.set(entry.id, file);
    problems.push(...referenceFaults(entry, catalog).map(problem));
  }
  return { catalog, located: found.located, problems };
}

export function formatProblem({ file, line, id, field, message }: CatalogProblem): string {
  return `${file}:${line}: ${[id, field].filter(Boolean).join(" ")} ${message}`;
}
