import { relative, resolve } from "node:path";
import type { Command } from "commander";
import { checkArguments } from "../../arguments/bind.js";
import type { Catalog } from "../../catalog/catalog.js";
import { undeclared } from "../../catalog/declarations.js";
import type { Entry } from "../../catalog/entry.js";
import { BUILT_IN_CATALOG } from "../../catalog/files.js";
import { loadCatalog } from "../../catalog/load.js";
import { operationOf } from "../../catalog/operation.js";
import { asBaseEntry } from "../../catalog/presets.js";
import { type CatalogProblem, type CatalogReading, formatProblem, readCatalog } from "../../catalog/read.js";
import type { SchemaFault } from "../../catalog/schema-check.js";
import { plural } from "../../core/text.js";
import { contractFaults } from "../../search/contract.js";
import { loadSettings } from "../../sources/settings.js";
import { outsideIds } from "../../sources/source.js";
import type { GlobalOptions } from "../session.js";
import { print, printJson, UsageError } from "../terminal.js";
import { exampleFaults } from "./examples/arguments.js";

const escaped = (text: string): string => text.replaceAll("%", "%25").replaceAll("\r", "%0D").replaceAll("\n", "%0A");
const property = (text: string): string => escaped(text).replaceAll(":", "%3A").replaceAll(",", "%2C");

function annotation({ file, line, id, field, message }: CatalogProblem): string {
  return `::error file=${property(file)},line=${line},title=${property(id ?? "catalogue")}::${escaped(`${field} ${message}`.trim())}`;
}

/** A preset with an example has its values checked with that. */
function fixedValueFaults(catalog: Catalog, { preset, example }: Entry): SchemaFault[] {
  if (!preset || example || !catalog.facts(preset.of)) return [];
  return checkArguments(operationOf(catalog, preset.of), preset.arguments)
    .faults.filter(({ code }) => code !== "MISSING_ARGUMENT")
    .map(({ message }) => ({ path: ["preset", "arguments"], message }));
}

const isBuiltIn = (dir: string | undefined): boolean => dir === undefined || resolve(dir) === BUILT_IN_CATALOG;

/** A folder read on top of the built-in catalogue and any named with --catalog; the built-in one alone by default. */
export async function readFolder(command: Command, dir: string | undefined): Promise<CatalogReading> {
  if (dir === undefined || isBuiltIn(dir)) return readCatalog(dir ?? BUILT_IN_CATALOG);
  const { config, catalog } = command.optsWithGlobals<GlobalOptions>();
  const { catalogs, mcpServers } = loadSettings(config, { catalogs: catalog });
  // Folders that the settings load after this one may build on it, so they are left out with it.
  const others = catalogs.includes(resolve(dir)) ? catalogs.slice(0, catalogs.indexOf(resolve(dir))) : catalogs;
  return readCatalog(dir, await loadCatalog(others, outsideIds(mcpServers)), outsideIds(mcpServers));
}

export async function validate(
  command: Command,
  dir: string | undefined,
  { format, strict }: { format: string; strict?: boolean },
): Promise<void> {
  if (!["text", "github"].includes(format)) throw new UsageError("INVALID_ARGUMENT", "--format takes text or github.");
  const { catalog, located, problems: found } = await readFolder(command, dir);
  const faulty = new Set(found.map(({ id }) => id));
  const sound = located.filter(({ entry }) => !faulty.has(entry.id));
  const broken =
    sound.length > 0
      ? await contractFaults(
          catalog,
          sound.map(({ entry }) => entry),
        )
      : [];
  const problems = [
    ...found,
    ...sound.flatMap(({ entry, problem }) =>
      [
        ...exampleFaults(catalog, asBaseEntry(catalog, entry)),
        ...fixedValueFaults(catalog, entry),
        ...(strict || isBuiltIn(dir) ? undeclared(catalog, entry) : []),
        ...broken.filter(({ id }) => id === entry.id),
      ].map(problem),
    ),
    ...(located.length + found.length === 0
      ? [{ file: dir ?? ".", line: 1, field: "", message: "holds no entries. Name the folder with the .yaml files." }]
      : []),
  ].map((problem) => ({
    ...problem,
    file: relative(".", problem.file).startsWith("..") ? problem.file : relative(".", problem.file) || ".",
  }));
  if (command.optsWithGlobals<GlobalOptions>().json)
    printJson({ valid: problems.length === 0, entries: located.length, problems });
  else
    print([
      ...problems.map(format === "github" ? annotation : formatProblem),
      `${located.length} entries, ${plural(problems.length, "problem")}.`,
    ]);
  if (problems.length > 0) process.exitCode = 1;
}
