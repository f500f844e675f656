import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { packagePath } from "../core/package.js";
import { Catalog } from "./catalog.js";
import type { Entry, Lacking } from "./entry.js";
import type { FactsFile } from "./facts.js";
import { BUILT_IN_CATALOG, catalogFiles, isFactsFile, parseCatalogText, readCatalogText } from "./files.js";

/** The entries as JSON, which the build writes because parsing their YAML would take a third of start-up. */
const PARSED = packagePath("dist", "catalog-entries.json");

const read = (file: string): unknown => parseCatalogText(file, readCatalogText(file));

function entriesOf(files: string[]): { digest: string; entries: Entry[]; lacking: Lacking[] } {
  const digest = files.reduce((hash, file) => hash.update(readFileSync(file)), createHash("sha256")).digest("hex");
  try {
    const parsed = JSON.parse(readFileSync(PARSED, "utf8"));
    if (parsed.digest === digest) return parsed;
  } catch {
    // Not built yet.
  }
  const lists = files.map((file) => read(file) as { entries?: Entry[]; lacking?: Lacking[] });
  return {
    digest,
    entries: lists.flatMap(({ entries = [] }) => entries),
    lacking: lists.flatMap(({ lacking = [] }) => lacking),
  };
}

const entryFiles = (): string[] => catalogFiles(BUILT_IN_CATALOG).filter((file) => !isFactsFile(file));

export function saveParsedEntries(): void {
  writeFileSync(PARSED, JSON.stringify(entriesOf(entryFiles())));
}

let builtIn: Catalog | undefined;

/** The catalogue that ships with the package. CI validates it, so start-up need not. */
export function builtInCatalog(): Catalog {
  if (builtIn) return builtIn;
  const { entries, lacking } = entriesOf(entryFiles());
  const facts = catalogFiles(BUILT_IN_CATALOG)
    .filter(isFactsFile)
    .flatMap((file) => (read(file) as FactsFile).algorithms);
  builtIn = new Catalog(entries, facts, lacking);
  return builtIn;
}
