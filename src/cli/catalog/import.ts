import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Command } from "commander";
import { dump } from "js-yaml";
import { Catalog } from "../../catalog/catalog.js";
import type { Entry } from "../../catalog/entry.js";
import { factsFileSchema } from "../../catalog/facts.js";
import { BUILT_IN_CATALOG } from "../../catalog/files.js";
import { builtInCatalog } from "../../catalog/load.js";
import { readCatalog } from "../../catalog/read.js";
import { writeFacts } from "../../catalog/write-facts.js";
import { AlidadeError } from "../../core/errors.js";
import { listSome, plural } from "../../core/text.js";
import { readAdded } from "../../sources/qgis/added.js";
import { modelFiles } from "../../sources/qgis/additions.js";
import { draftEntry } from "../../sources/qgis/draft.js";
import { reviewModel } from "../../sources/qgis/model-review.js";
import { loadSettings } from "../../sources/settings.js";
import { providerOf } from "../../sources/source.js";
import { isFolder } from "../../workspace/dataset-files.js";
import { plainName } from "../../workspace/scratch.js";
import { type GlobalOptions, type Session, withSession } from "../session.js";

interface Options {
  provider?: string;
  model?: string[];
  plugin?: string[];
}

function writeNew(file: string, content: string | Buffer): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content, { flag: "wx" });
}

/** Each draft has a file of its own, so that a second import never rewrites what someone has edited. */
function writeDraft(dir: string, entry: Entry): string {
  const stem = join(dir, "entries", plainName(entry.id));
  let file = `${stem}.yaml`;
  for (let count = 2; existsSync(file); count++) file = `${stem}_${count}.yaml`;
  writeNew(file, dump(JSON.parse(JSON.stringify({ version: 1, entries: [entry] })), { lineWidth: 120 }));
  return file;
}

/** The files that the catalogue's models/ lacks, each with its place there. */
function modelCopies(dir: string, paths: string[]): [from: string, to: string][] {
  return paths.flatMap(modelFiles).flatMap((from): [string, string][] => {
    const to = join(dir, "models", basename(from));
    if (!existsSync(to)) return [[from, to]];
    if (readFileSync(to).equals(readFileSync(from))) return [];
    throw new AlidadeError("INVALID_ARGUMENT", `${to} exists and differs from ${from}. Remove or rename one.`);
  });
}

async function importInto({ engine, show }: Session, dir: string, { provider }: Options): Promise<void> {
  const own = existsSync(dir) ? readCatalog(dir, engine.catalog).catalog : engine.catalog;
  const isWanted = (id: string): boolean =>
    provider
      ? provider.split(",").includes(providerOf(id))
      : resolve(dir) === BUILT_IN_CATALOG || !builtInCatalog().facts(id);
  const { registry, drafts, faults } = await engine.pool.use(async ({ qgis }) => {
    const registry = factsFileSchema.parse({ version: 1, ...(await qgis.call("read_registry", {})) });
    const { added, faults } = await readAdded(qgis);
    const fresh = added.filter(({ facts }) => isWanted(facts.id) && !own.find(facts.id));
    // A model's steps may be algorithms of a plugin that is being drafted along with it.
    const plugged = fresh.filter(({ steps }) => !steps).map((one) => draftEntry(one, own, []));
    const known = new Catalog([...own.entries, ...plugged], [...own.allFacts, ...added.map(({ facts }) => facts)]);
    const drafts = [...plugged];
    for (const model of fresh.filter(({ steps }) => steps))
      drafts.push(draftEntry(model, known, await reviewModel(qgis, known, model)));
    return { registry, drafts, faults };
  });
  const algorithms = registry.algorithms.filter(({ id }) => isWanted(id));
  const files = writeFacts(join(dir, "facts"), registry.engine, algorithms);
  const drafted = drafts.map((entry) => ({
    id: entry.id,
    file: writeDraft(dir, entry),
    withheld: entry.withheld?.reason,
  }));
  const unwritten = algorithms
    .map(({ id }) => id)
    .filter((id) => !own.find(id) && !drafts.some((one) => one.id === id));
  const result = {
    engine: registry.engine,
    algorithms: algorithms.length,
    files,
    drafts: drafted,
    without_entry: unwritten,
    faults,
  };
  show(result, () => [
    `Wrote the facts of ${plural(algorithms.length, "algorithm")} of ${registry.engine}, and ${plural(drafts.length, "draft")}, under ${dir}.`,
    ...drafted.map(({ id, file, withheld }) => `${id}: ${file}${withheld ? `\n  Withheld: ${withheld}` : ""}`),
    ...faults,
    unwritten.length > 0 && `These have no written entry yet: ${listSome(unwritten, 20)}.`,
    algorithms.length === 0 && "Name models with --model and plugins with --plugin, or in the settings.",
    drafts.length > 0 &&
      `To run them, pass --catalog ${dir}, and list each plugin's folder under plugins in the settings.`,
  ]);
  if (faults.length > 0) process.exitCode = 1;
}

export async function importFacts(command: Command, dir: string, options: Options): Promise<void> {
  const { model = [], plugin: plugins } = options;
  const copies = modelCopies(dir, model);
  const models = [...model, ...[join(dir, "models")].filter(isFolder)];
  // The settings may name the folder that this import is about to fill.
  if (loadSettings(command.optsWithGlobals<GlobalOptions>().config).catalogs.includes(resolve(dir)))
    mkdirSync(dir, { recursive: true });
  await withSession(command, (session) => importInto(session, dir, options), { models, plugins });
  for (const [from, to] of copies) writeNew(to, readFileSync(from));
}
