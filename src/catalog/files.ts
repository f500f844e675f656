import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { AlidadeError } from "../core/errors.js";
import { packagePath } from "../core/package.js";
import { decodeText } from "../core/text.js";

export const BUILT_IN_CATALOG: string = packagePath("catalog");
const MAX_FILE_BYTES = 20_000_000;
const NOT_ENTRIES = new Set(["fixtures", "node_modules", "package.json", "package-lock.json", "alidade.config.json"]);

export const isFactsFile = (file: string): boolean => file.toLowerCase().endsWith(".facts.json");

/** Every entry file and facts file at or under `path`, in a fixed order. */
export function catalogFiles(path: string): string[] {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new AlidadeError("CATALOG_NOT_FOUND", `The catalogue folder ${path} does not exist.`);
  if (!found.isDirectory()) return /\.(ya?ml|json)$/i.test(path) ? [path] : [];
  return readdirSync(path)
    .filter((name) => !name.startsWith(".") && !NOT_ENTRIES.has(name))
    .sort()
    .flatMap((name) => catalogFiles(join(path, name)));
}

export function readCatalogText(file: string): string {
  if (statSync(file).size > MAX_FILE_BYTES) throw new Error("the file is over the limit of 20 MB; split it");
  return decodeText(readFileSync(file));
}

export function parseCatalogText(file: string, text: string): unknown {
  return /\.json$/i.test(file) ? JSON.parse(text) : load(text);
}
