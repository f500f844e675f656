import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Catalog } from "../../catalog/catalog.js";
import { builtInCatalog } from "../../catalog/load.js";
import { AlidadeError } from "../../core/errors.js";
import type { Runner } from "../../run/runner.js";
import type { Qgis } from "../../worker/protocol.js";
import { filesUnder, isFolder } from "../../workspace/dataset-files.js";
import type { Settings } from "../settings.js";

const MAX_MODEL_BYTES = 20_000_000;

export function modelFiles(path: string): string[] {
  if (!existsSync(path))
    throw new AlidadeError("CONFIG_INVALID", `The model ${path} does not exist. Mend or remove its path.`);
  return isFolder(path) ? filesUnder(path).filter((file) => /\.model3$/i.test(file)) : [path];
}

/** What workers load: the plugins and models that the settings name, and the models in each catalogue's models/. */
export function additionsToLoad({ plugins, models, catalogs }: Settings) {
  const missing = plugins.find((folder) => !existsSync(join(folder, "__init__.py")));
  if (missing)
    throw new AlidadeError(
      "CONFIG_INVALID",
      `${missing} is not a QGIS plugin. Name the folder that has its __init__.py.`,
    );
  const files = [
    ...models,
    ...catalogs
      .filter(isFolder)
      .map((folder) => join(folder, "models"))
      .filter(isFolder),
  ].flatMap(modelFiles);
  const read = files.map((file) => {
    if (statSync(file).size > MAX_MODEL_BYTES)
      throw new AlidadeError("CONFIG_INVALID", `The model ${file} is over the limit of 20 MB.`);
    return { name: basename(file), content: readFileSync(file) };
  });
  return {
    plugins,
    models: read.filter(({ content }, index) => read.findIndex((one) => one.content.equals(content)) === index),
  };
}

async function vetLoaded(qgis: Qgis, catalog: Catalog, id: string): Promise<void> {
  const [{ readAdded }, { reviewModel }] = await Promise.all([import("./added.js"), import("./model-review.js")]);
  const { added, faults } = await readAdded(qgis);
  const loaded = added.find(({ facts }) => facts.id === id);
  if (!loaded) {
    if (qgis.engine.algorithms.includes(id)) return;
    const fix = "Name its plugin's folder under plugins, or its file under models, in the settings.";
    throw new AlidadeError("OPERATION_UNAVAILABLE", [`QGIS has not loaded ${id}.`, ...faults, fix].join(" "));
  }
  const reasons = await reviewModel(qgis, catalog, loaded);
  if (reasons.length > 0)
    throw new AlidadeError("OPERATION_WITHHELD", `${id} is withheld. ${reasons.join(" ")}`, { reasons });
  const signature = (facts = loaded.facts): string[] =>
    facts.parameters.map(({ name, type }) => `${name} ${type}`).sort();
  if (!isDeepStrictEqual(signature(), signature(catalog.facts(id))))
    throw new AlidadeError(
      "OPERATION_UNAVAILABLE",
      `The parameters of ${id} have changed. Run "alidade catalog import" again.`,
    );
  const needs = catalog.get(id).rules?.needs ?? [];
  const unlisted = loaded.steps?.find(({ algorithm }) => !needs.includes(algorithm));
  if (unlisted)
    throw new AlidadeError(
      "OPERATION_UNAVAILABLE",
      `${id} now runs ${unlisted.algorithm}. Add that to rules.needs in its entry.`,
    );
}

/** Holds the user's models and plugins, as they are loaded, to their entries: a file may change after it was drafted. */
export class Additions {
  readonly #passed = new Set<string>();

  constructor(readonly runner: Runner) {}

  async vet(catalog: Catalog, id: string, signal?: AbortSignal): Promise<void> {
    if (builtInCatalog().facts(id) || this.#passed.has(id)) return;
    await this.runner.withBench(({ qgis }) => vetLoaded(qgis, catalog, id), signal);
    this.#passed.add(id);
  }
}
