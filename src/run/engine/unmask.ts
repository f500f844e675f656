import { readdirSync } from "node:fs";
import { basename } from "node:path";
import type { Bench } from "../../datasets/dataset.js";
import { quoteName } from "../../datasets/dataset.js";
import { inspectOwn, sqlText, UNCHECKED } from "../../datasets/working-copy.js";
import type { AlgorithmOutcome } from "../../worker/protocol.js";
import type { FieldFacts, VectorFacts } from "../../worker/vector-facts.js";
import type { Job } from "../job.js";
import { argument, dataOf, vectorsOf } from "../job.js";
import type { Disguise } from "./disguise.js";

/** What the engine said, with the caller's name for each column. */
export function inCallersWords(outcome: AlgorithmOutcome, { names }: Disguise): AlgorithmOutcome {
  const restored = Object.entries(names).reduce(
    (text, [alias, name]) => text.replaceAll(alias, () => JSON.stringify(name).slice(1, -1)),
    JSON.stringify(outcome),
  );
  return JSON.parse(restored);
}

/** The caller's file for each stand-in, which is about to be removed. */
function realPaths(bench: Bench, job: Job): [used: string, real: string][] {
  return dataOf(job).map(({ ref, current }) => [current.source.path, bench.workspace.resolve(ref.ref.path)]);
}

function restorePaths(bench: Bench, job: Job, { fields, layer }: VectorFacts): string[] {
  const named = (job.rules.path_columns ?? []).map((name) => String(argument(job, name) ?? name));
  const columns = fields.filter(({ name }) => named.includes(name)).map(({ name }) => quoteName(name));
  return columns.flatMap((column) =>
    realPaths(bench, job).map(
      ([used, real]) =>
        `UPDATE ${quoteName(layer)} SET ${column} = ${sqlText(real)} WHERE instr(${column}, ${sqlText(used)}) = 1`,
    ),
  );
}

/** QGIS's geometry checks name each layer by an id that ends differently in every run. */
function steadyLayerIds({ fields, layer }: VectorFacts): string[] {
  return fields
    .filter(({ name }) => /^gc_layerid(_\d)?$/.test(name))
    .map(
      ({ name }) =>
        `UPDATE ${quoteName(layer)} SET ${name} = substr(${name}, 1, length(${name}) - 37) WHERE ${name} GLOB '*_????????_????_????_????_????????????'`,
    );
}

/** They also name each layer after its file, which may be a working copy. */
function restoreLayerNames(job: Job, { fields, layer }: VectorFacts): string[] {
  const columns = fields.map(({ name }) => name).filter((name) => /^gc_layername(_\d)?$/.test(name));
  return columns.flatMap((name) =>
    vectorsOf(job).map(({ ref, current }) => {
      const [used, own] = [current.source.path, ref.ref.path].map((path) =>
        sqlText(basename(path).split(".")[0] ?? ""),
      );
      return `UPDATE ${quoteName(layer)} SET ${name} = ${own} WHERE ${name} = ${used}`;
    }),
  );
}

/** An engine's row numbers are noise beside the caller's columns. With none of those, they are what the result says. */
function dropOwnColumns(job: Job, { fields, layer }: VectorFacts, { names }: Disguise): string[] {
  const { ownColumns } = job.operation.engine;
  const carried = [
    ...vectorsOf(job).flatMap(({ current }) => current.facts.fields.map(({ name }) => name)),
    ...Object.keys(names),
  ];
  const among = (columns: readonly string[]) => (field: FieldFacts) =>
    columns.includes(field.name) || columns.includes(field.name.replace(/^[ab]_/, ""));
  const own = fields
    .filter(among(ownColumns))
    .filter(({ name }) => ownColumns.includes(name) || !carried.includes(name));
  if (!fields.filter((field) => !own.includes(field)).some(among(carried))) return [];
  return own.map(({ name }) => `ALTER TABLE ${quoteName(layer)} DROP COLUMN ${quoteName(name)}`);
}

async function unmaskLayer(bench: Bench, disguise: Disguise, path: string): Promise<void> {
  const { job, names, widened, replaced } = disguise;
  const source = { path };
  if (job.rules.path_columns || job.rules.geometry === "as_given" || job.operation.engine.ownColumns.length > 0) {
    const facts = await inspectOwn<VectorFacts>(bench, source, UNCHECKED);
    const statements = [
      ...restorePaths(bench, job, facts),
      ...steadyLayerIds(facts),
      ...restoreLayerNames(job, facts),
      ...dropOwnColumns(job, facts, disguise),
    ];
    if (statements.length > 0) await bench.qgis.call("edit_table", { source, statements });
  }
  if (replaced) await bench.qgis.call("replace_column", { source, ...replaced });
  if (Object.keys(names).length > 0) await bench.qgis.call("restore_names", { path, names });
  for (const column of widened) await bench.qgis.call("narrow_if_whole", { source, column });
}

/** GRASS names the files in a folder after its own maps, which are named by chance and by the clock. */
function steadyFileNames(folder: string): Record<string, string> {
  const files = readdirSync(folder).join("/");
  const chance = (files.match(/(?<=output)[\da-f]{32}/g) ?? []).map((text) => [text, ""]);
  const inputs = [...new Set(files.match(/rast_[\da-f]{13,}/g))].sort().map((text, index) => [text, `${index + 1}`]);
  return Object.fromEntries([...chance, ...inputs]);
}

/** Takes every trace of the views out of the files that the engine wrote. */
export async function unmaskOutputs(bench: Bench, disguise: Disguise, staged: Map<string, string>): Promise<void> {
  const { job } = disguise;
  const standIns = realPaths(bench, job).filter(([used, real]) => used !== real);
  for (const { kind, parameter, real } of job.targets) {
    const path = staged.get(parameter.name) as string;
    // A program may write its own command line into its report.
    const echoed = job.operation.engine.takes === "objects" ? {} : { [path]: real };
    const steady = kind === "folder" && job.operation.engine.takes === "shell" ? steadyFileNames(path) : {};
    const names = { ...Object.fromEntries(standIns), ...echoed, ...steady, ...disguise.names };
    if (kind === "vector") await unmaskLayer(bench, disguise, path);
    else if ((kind === "file" || kind === "folder") && Object.keys(names).length > 0)
      await bench.qgis.call("restore_names", { path, names });
  }
}
