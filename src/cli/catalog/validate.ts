import { relative, resolve } from "node:path";
import type { Command } from "commander";
import { BUILT_IN_CATALOG } from "../../catalog/files.js";
import { loadCatalog } from "../../catalog/load.js";
import { type CatalogProblem, type CatalogReading, formatProblem, readCatalog } from "../../catalog/read.js";
import { plural } from "../../core/text.js";
import { exampleFaults } from "../../examples/arguments.js";
import { contractFaults } from "../../search/contract.js";
import type { GlobalOptions } from "../session.js";
import { print, printJson, UsageError } from "../terminal.js";

const escaped = (text: string): string => text.replaceAll("%", "%25").replaceAll("\r", "%0D").replaceAll("\n", "%0A");
const property = (text: string): string => escaped(text).replaceAll(":", "%3A").replaceAll(",", "%2C");

function annotation({ file, line, id, field, message }: CatalogProblem): string {
  return `::error file=${property(file)},line=${line},title=${property(id ?? "catalogue")}::${escaped(`${field} ${message}`.trim())}`;
}

/** A folder read on top of the built-in catalogue and any named with --catalog; the built-in one alone by default. */
export async function readFolder(command: Command, dir: string | undefined): Promise<CatalogReading> {
  if (dir === undefined || resolve(dir) === BUILT_IN_CATALOG) return readCatalog(dir ?? BUILT_IN_CATALOG);
  const others = (command.optsWithGlobals<GlobalOptions>().catalog ?? []).filter(
    (other) => resolve(other) !== resolve(dir),
  );
  return readCatalog(dir, await loadCatalog(others));
}

export async function validate(
  command: Command,
  dir: string | undefined,
  { format }: { format: string },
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
      [...exampleFaults(catalog, entry), ...broken.filter(({ id }) => id === entry.id)].map(problem),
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
