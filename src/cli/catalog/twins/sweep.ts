import { mkdirSync, rmSync } from "node:fs";
import { bindArguments } from "../../../arguments/bind.js";
import type { Call } from "../../../arguments/call.js";
import type { Catalog } from "../../../catalog/catalog.js";
import { type Entry, TWIN_FORMS } from "../../../catalog/entry.js";
import { runnableOperation } from "../../../catalog/operation.js";
import { asBaseEntry } from "../../../catalog/presets.js";
import { asAlidadeError } from "../../../core/errors.js";
import { newRunId } from "../../../run/jobs/history.js";
import type { Runner } from "../../../run/runner.js";
import { withPaths } from "../examples/relocate.js";
import { NUDGES, type Results, type TwinForm } from "./methods.js";
import { namesPlace, restate } from "./restate.js";
import type { Twin, TwinStore } from "./store.js";

export const OUTCOMES = ["same", "differs", "refused", "excused"] as const;

export interface Comparison {
  form: TwinForm;
  outcome: (typeof OUTCOMES)[number];
  problems: string[];
  /** The entry's reason, where it is excused. */
  reason?: string;
}

export interface TwinVerdict {
  id: string;
  comparisons: Comparison[];
  /** Reasons in `twins_differ` that no twin needed. */
  stale: string[];
  /** Why nothing could be compared. */
  failure?: string;
}

export interface Sweep {
  runner: Runner;
  catalog: Catalog;
  store: TwinStore;
  forms: readonly TwinForm[];
}

/** These keep every coordinate and the order of cells, so a seed draws the same values. */
const IN_PLACE: TwinForm[] = ["masked", "packed", "fid", "nulls", "z_and_m"];

function said(error: unknown): string {
  const { code, message } = asAlidadeError(error);
  return `${code}: ${message.replace(/\b(twins|runs)\/[^/\s]+\//g, "")}`;
}

/** One entry's example, ready to run on any twin. */
class Example {
  readonly #folders: string[] = [];
  readonly fixtures: string[];
  #base?: Promise<{ twin: Twin; results: Results }>;
  readonly #nudged = new Map<string, Promise<Results | undefined>>();

  constructor(
    private readonly sweep: Sweep,
    private readonly calls: Call[],
  ) {
    const paths = calls.flatMap(({ inputs }) => inputs.map(({ ref }) => ref.path));
    this.fixtures = [...new Set(paths)].filter((path) => sweep.store.has(path));
  }

  base(): Promise<{ twin: Twin; results: Results }> {
    this.#base ??= this.sweep.store
      .twin("base", this.fixtures)
      .then(async (twin) => ({ twin, results: await this.#run(twin) }));
    return this.#base;
  }

  /** Undefined if the form changes nothing that the example reads. */
  async compare(form: TwinForm): Promise<Omit<Comparison, "form"> | undefined> {
    const twin = await this.sweep.store.twin(form, this.fixtures);
    if (!this.#isTouchedBy(twin)) return undefined;
    let results: Results;
    try {
      results = await this.#run(twin);
    } catch (error) {
      return { outcome: "refused", problems: [said(error)] };
    }
    const bases = [(await this.base()).results];
    let found = await this.#differences(form, twin, results, bases);
    // Only a change of coordinates can make a tie fall another way.
    for (const nudge of IN_PLACE.includes(form) ? [] : NUDGES) {
      const nudged = found.differences.length > 0 && (await this.#nudgedBase(nudge));
      if (!nudged) continue;
      bases.push(nudged);
      found = await this.#differences(form, twin, results, bases);
    }
    const problems = [...found.differences, ...found.traces];
    return { outcome: problems.length > 0 ? "differs" : "same", problems };
  }

  remove(): void {
    for (const folder of this.#folders) rmSync(folder, { recursive: true, force: true });
  }

  #isTouchedBy({ files, frame, storage }: Twin): boolean {
    if (files.size > 0) return [...files.values()].some(({ changed }) => changed);
    return frame.crs !== frame.home && storage !== "oblong" && this.calls.some(namesPlace);
  }

  #nudgedBase(nudge: (typeof NUDGES)[number]): Promise<Results | undefined> | undefined {
    const run = async (): Promise<Results | undefined> => {
      const twin = await this.sweep.store.twin(nudge, this.fixtures);
      return this.#isTouchedBy(twin) ? this.#run(twin).catch(() => undefined) : undefined;
    };
    if (!this.#nudged.has(nudge)) this.#nudged.set(nudge, run());
    return this.#nudged.get(nudge);
  }

  async #differences(form: TwinForm, { frame }: Twin, twin: Results, bases: Results[]) {
    const { runner } = this.sweep;
    const operations = this.calls.map(({ operation }) => operation);
    const seeded = operations.some(({ parameters }) => parameters.some(({ role }) => role === "seed"));
    const terms = {
      inputs: [...(await this.base()).twin.files.values()].map(({ path }) => runner.workspace.resolve(path)),
      coordinate_columns: operations.at(-1)?.rules.coordinate_columns?.flat() ?? [],
      random: operations.some(({ rules }) => rules.random) || (seeded && !IN_PLACE.includes(form)),
    };
    return runner
      .withBench(({ qgis }) => qgis.call("compare_twin", { bases, twin, frame, ...terms }))
      .catch((error) => ({ differences: [`It could not be compared. ${said(error)}`], traces: [] }));
  }

  /** Reads the twin's shared files, and writes to a folder of its own. */
  async #run(twin: Twin): Promise<Results> {
    const { runner, catalog } = this.sweep;
    const folder = `runs/${newRunId()}`;
    this.#folders.push(runner.workspace.resolve(folder));
    mkdirSync(runner.workspace.resolve(folder), { recursive: true });
    let results: Results = { files: {}, values: {} };
    for (const call of this.calls) {
      const id = newRunId();
      const args = withPaths(call, restate(call, twin), (path) => twin.files.get(path)?.path ?? `${folder}/${path}`);
      const { outputs, values } = await runner.run(runner.check(catalog, call.operation.id, args, id), { id });
      const files = Object.entries(outputs).map(([name, { path }]) => [name, runner.workspace.resolve(path)]);
      results = { files: Object.fromEntries(files), values };
    }
    return results;
  }
}

type Excuse = NonNullable<Entry["twins_differ"]>[number];

const covers = ({ forms }: Excuse, form: TwinForm): boolean => forms?.includes(form) ?? true;

function excuse(comparison: Comparison, excuses: Excuse[]): Comparison {
  const reason = comparison.outcome !== "same" && excuses.find((one) => covers(one, comparison.form))?.reason;
  return reason ? { ...comparison, outcome: "excused", reason } : comparison;
}

/** An excuse for every form can only be judged when every form was tried. */
function staleExcuses(excuses: Excuse[], comparisons: Comparison[], tried: readonly TwinForm[]): string[] {
  const needed = comparisons.filter(({ outcome }) => outcome === "excused").map(({ form }) => form);
  return excuses.flatMap(({ forms, reason }) => {
    if (!forms) return needed.length === 0 && TWIN_FORMS.every((form) => tried.includes(form)) ? [reason] : [];
    const needless = forms.filter((form) => tried.includes(form) && !needed.includes(form));
    return needless.length > 0 ? [`${needless.join(", ")}: ${reason}`] : [];
  });
}

/** Runs an entry's example on the fixtures and on each of their twins, and compares the results on the ground. */
export async function sweepEntry(sweep: Sweep, entry: Entry, signal: AbortSignal): Promise<TwinVerdict> {
  const { catalog, forms } = sweep;
  const { id, example: given } = asBaseEntry(catalog, entry);
  const excuses = entry.twins_differ ?? (entry.preset && catalog.find(entry.preset.of)?.twins_differ) ?? [];
  const comparisons: Comparison[] = [];
  let example: Example | undefined;
  try {
    const calls = [...(given?.before ?? []), { operation: id, arguments: given?.arguments ?? {} }];
    example = new Example(
      sweep,
      calls.map((call) => bindArguments(runnableOperation(catalog, call.operation), call.arguments)),
    );
    await example.base();
    for (const form of forms) {
      signal.throwIfAborted();
      const found = await example.compare(form);
      if (found) comparisons.push(excuse({ form, ...found }, excuses));
    }
    return { id: entry.id, comparisons, stale: staleExcuses(entry.twins_differ ?? [], comparisons, forms) };
  } catch (error) {
    signal.throwIfAborted();
    return { id: entry.id, comparisons, stale: [], failure: said(error) };
  } finally {
    example?.remove();
  }
}
