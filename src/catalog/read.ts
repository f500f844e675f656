import { messageOf } from "../core/errors.js";
import { Catalog } from "./catalog.js";
import type { Entry, Lacking, Override } from "./entry.js";
import type { AlgorithmFacts, FactsFile } from "./facts.js";
import { catalogFiles, isFactsFile, parseCatalogText, readCatalogText } from "./files.js";
import { type IsOutside, lackingFaults, referenceFaults } from "./references.js";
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

interface Found {
  written: (Omit<LocatedEntry, "entry"> & { written: Entry | Override; isOverride: boolean })[];
  lacking: (Pick<LocatedEntry, "problem"> & { job: Lacking })[];
  facts: AlgorithmFacts[];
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

function readFile(file: string, into: Found): CatalogProblem[] {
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
  const lists = (value ?? {}) as Record<string, unknown>;
  const itemAt = ([list, index]: string[]): { id?: unknown } | undefined =>
    list && index && Array.isArray(lists[list]) ? (lists[list][Number(index)] ?? {}) : undefined;
  const faulty = new Set(faults.map(({ path }) => path.slice(0, 2).join("/")));
  for (const list of ["entries", "overrides"]) {
    for (const [index, written] of (Array.isArray(lists[list]) ? (lists[list] as Entry[]) : []).entries()) {
      if (faulty.has(`${list}/${index}`)) continue;
      into.written.push({
        written,
        isOverride: list === "overrides",
        file,
        problem: (fault) => locate(written.id, fault),
      });
    }
  }
  for (const [index, job] of (Array.isArray(lists.lacking) ? (lists.lacking as Lacking[]) : []).entries()) {
    if (!faulty.has(`lacking/${index}`)) into.lacking.push({ job, problem: (fault) => locate(job.id, fault) });
  }
  if (faults.length === 0 && !lists.entries && !lists.overrides && !lists.lacking)
    return [locate(undefined, { path: ["entries"], message: "is missing. Add it." })];
  return faults.map((fault) => {
    const item = itemAt(fault.path);
    if (!item) return locate(undefined, fault);
    return locate(typeof item.id === "string" ? item.id : undefined, { ...fault, path: fault.path.slice(2) });
  });
}

/** Rewriting an entry must not silently drop the guards that the earlier one had. */
function layered(under: Entry | undefined, written: Entry | Override): Entry {
  const over = written as Entry;
  if (!under) return over;
  const merged = { ...under, ...over };
  if (under.rules && over.rules) merged.rules = { ...under.rules, ...over.rules };
  if (under.parameters && over.parameters) {
    const notes = Object.entries(over.parameters).map(([name, own]) => [name, { ...under.parameters?.[name], ...own }]);
    merged.parameters = { ...under.parameters, ...Object.fromEntries(notes) };
  }
  return merged;
}

/** Reads and checks one catalogue folder. Its entries may refer to, or lie over, those of `base`. */
export function readCatalog(
  folder: string,
  base: Catalog = new Catalog([]),
  isOutside: IsOutside = () => false,
): CatalogReading {
  const found: Found = { written: [], lacking: [], facts: [] };
  const problems = catalogFiles(folder).flatMap((file) => readFile(file, found));
  const located = new Map<string, LocatedEntry>();
  const firstSeen = new Map<string, string>();
  for (const { written, isOverride, file, problem } of found.written.toSorted(
    (a, b) => +a.isOverride - +b.isOverride,
  )) {
    const { id } = written;
    const earlier = firstSeen.get(`${isOverride} ${id}`);
    const under = (isOverride ? located.get(id)?.entry : undefined) ?? base.find(id);
    if (earlier) problems.push(problem({ path: ["id"], message: `is a duplicate of one in ${earlier}. Keep one.` }));
    else firstSeen.set(`${isOverride} ${id}`, file);
    if (isOverride && !under) {
      const near = base.nearIds(id)[0];
      const fix = near ? `Did you mean ${near}?` : "Write a whole entry under entries.";
      problems.push(problem({ path: ["id"], message: `overrides nothing: there is no such entry. ${fix}` }));
    } else located.set(id, { entry: layered(under, written), file, problem });
  }
  const own = [...located.values()];
  const lacking = new Map([...base.lacking, ...found.lacking.map(({ job }) => job)].map((job) => [job.id, job]));
  const catalog = new Catalog(
    [...base.entries, ...own.map(({ entry }) => entry)],
    [...base.allFacts, ...found.facts],
    [...lacking.values()],
  );
  for (const { job, problem } of found.lacking) problems.push(...lackingFaults(job, catalog, isOutside).map(problem));
  for (const { entry, problem } of own) problems.push(...referenceFaults(entry, catalog, isOutside).map(problem));
  return { catalog, located: own, problems };
}

export function formatProblem({ file, line, id, field, message }: CatalogProblem): string {
  return `${file}:${line}: ${[id, field].filter(Boolean).join(" ")} ${message}`;
}
