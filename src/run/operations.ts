import { checkArguments } from "../arguments/bind.js";
import type { Call } from "../arguments/call.js";
import type { Catalog } from "../catalog/catalog.js";
import { refuseWithheld, runnableOperation } from "../catalog/operation.js";
import { expandPreset } from "../catalog/presets.js";
import { AlidadeError, asAlidadeError, quoted } from "../core/errors.js";
import { MANIFEST_ENDING } from "../workspace/dataset-files.js";
import { possibleSidecars } from "../workspace/sidecars.js";
import { isWithin } from "../workspace/workspace.js";
import { type OutsideOperation, runOutside } from "./outside.js";
import type { RunReport } from "./result.js";
import type { Runner } from "./runner.js";
import type { CheckedCall, RunControl } from "./stages.js";
import type { Target } from "./targets.js";

type Arguments = Record<string, unknown>;

/** Something that needs the user's consent: a file to be replaced, or a gated call. */
export interface Stake {
  /** For a gated call, the operation's id. */
  path: string;
  what: string;
  gated?: true;
}

export function questionAbout(stakes: Stake[]): string {
  const ask = (verb: string, among: Stake[]): string[] =>
    among.length > 0 ? [`${verb} ${among.map(({ what }) => what).join(" and ")}?`] : [];
  return [
    ...ask(
      "Allow",
      stakes.filter(({ gated }) => gated),
    ),
    ...ask(
      "Replace",
      stakes.filter(({ gated }) => !gated),
    ),
  ].join(" ");
}

/** A call that has passed every check short of running. */
export interface PreparedCall {
  /** Workspace paths that it reads. */
  inputs: string[];
  targets: Target[];
  /** What must be agreed to first. `overwrite` agrees to replacing files. */
  atStake(overwrite?: boolean): Promise<Stake[]>;
  run(control: RunControl, overwrite?: boolean): Promise<RunReport>;
}

/** What stands behind the catalogue besides QGIS's own algorithms. */
export interface OperationSources {
  readonly catalog: Catalog;
  /** Real paths that no output may touch. */
  readonly protectedPaths: readonly string[];
  ready(ids: readonly string[]): Promise<void>;
  find(id: string): OutsideOperation | undefined;
  /** Fails if `id` is unknown only because its server has not answered. */
  refuseIfUnreachable(id: string): void;
  /** Fails if `id` is a model's or a plugin's algorithm that is not loaded, or may not run as it now is. */
  vet(id: string, signal?: AbortSignal): Promise<void>;
}

function refuseFaults([first, ...others]: AlidadeError[]): void {
  if (!first) return;
  const messages = [first, ...others.slice(0, 9)].map(({ message }) => message);
  throw new AlidadeError(first.code, messages.join("\n"), first.details);
}

/** The door to every operation, for single runs, plans and batches alike. */
export class Operations {
  constructor(
    readonly sources: OperationSources,
    readonly runner: Runner,
  ) {}

  catalog(): Catalog {
    return this.sources.catalog;
  }

  /** Waits for the outside servers that these operations belong to, and for no other. */
  ready(operations: readonly string[]): Promise<void> {
    return this.sources.ready(operations);
  }

  /** As `ready`, for a plan that has not been validated yet. */
  readyForPlan(plan: unknown): Promise<void> {
    const steps: unknown = (plan as { steps?: unknown } | null | undefined)?.steps;
    const named = Array.isArray(steps) ? steps.map((step) => step?.operation) : [];
    return this.ready(named.filter((id) => typeof id === "string"));
  }

  /** Every fault that shows without touching a file. `call` is there for an operation that QGIS runs. */
  validate(
    operation: string,
    given: Arguments,
    isPending?: (value: unknown) => boolean,
  ): { call?: Call; faults: AlidadeError[] } {
    try {
      const { id, args, outside } = this.#resolve(operation, given);
      if (outside) return { faults: outside.faults(args, isPending) };
      return checkArguments(runnableOperation(this.catalog(), id), args, isPending);
    } catch (error) {
      return { faults: [asAlidadeError(error)] };
    }
  }

  /** `runId` names an output that the caller left unnamed. */
  prepare(operation: string, given: Arguments, runId: string): PreparedCall {
    const { id, args, outside } = this.#resolve(operation, given);
    const call = outside ? this.#prepareOutside(outside, args) : this.#prepareQgis(id, args, runId);
    if (!this.catalog().find(operation)?.preset) return call;
    return { ...call, run: async (...how) => ({ ...(await call.run(...how)), preset: operation }) };
  }

  /** For a replay, which writes nothing: a call for the runner to attempt, or what an outside operation now says. */
  async repeat(operation: string, given: Arguments, control: RunControl): Promise<CheckedCall | { values: Arguments }> {
    const { id, args, outside } = this.#resolve(operation, given);
    if (!outside) {
      const checked = this.runner.check(this.catalog(), id, args, control.id);
      await this.sources.vet(id, control.signal);
      return checked;
    }
    refuseFaults(outside.faults(args));
    if (outside.repeatable && !outside.isGated(args)) return outside.call(args, control);
    const why = outside.repeatable ? "needs approval" : "is not declared safe to repeat";
    throw new AlidadeError("REPLAY_REFUSED", `${id} ${why}, so a replay does not call it. Run it again yourself.`);
  }

  /** Fails if writing the dataset at this real path would change the settings, a catalogue, a model or a plugin. */
  refuseProtected(real: string): void {
    const files = [real, real + MANIFEST_ENDING, ...possibleSidecars(real)];
    const touches = (kept: string): boolean => isWithin(real, kept) || files.some((file) => isWithin(kept, file));
    if (!this.sources.protectedPaths.some(touches)) return;
    const path = this.runner.workspace.relative(real);
    const message = `${path} would land on the settings, a catalogue, a model or a plugin, which no tool may write. Choose a path apart from them.`;
    throw new AlidadeError("PATH_PROTECTED", message, { path });
  }

  #resolve(operation: string, given: Arguments): { id: string; args: Arguments; outside?: OutsideOperation } {
    const catalog = this.catalog();
    this.sources.refuseIfUnreachable(operation);
    const { id, args } = expandPreset(catalog, operation, given);
    this.sources.refuseIfUnreachable(id);
    refuseWithheld(catalog.get(id));
    return { id, args, outside: this.sources.find(id) };
  }

  #prepareQgis(id: string, args: Arguments, runId: string): PreparedCall {
    const checked = this.runner.check(this.catalog(), id, args, runId);
    for (const { real } of checked.targets) this.refuseProtected(real);
    return {
      inputs: checked.call.inputs.map(({ ref }) => ref.path),
      targets: checked.targets,
      atStake: async (overwrite) => (overwrite ? [] : this.runner.atStake(checked.targets)),
      run: async (control, overwrite) => {
        await this.sources.vet(id, control.signal);
        return this.runner.run(checked, control, overwrite);
      },
    };
  }

  #prepareOutside(outside: OutsideOperation, args: Arguments): PreparedCall {
    refuseFaults(outside.faults(args));
    const { id } = outside.entry;
    const what = `a call of ${id} with ${quoted(outside.withoutSecrets(args), 2000)}`;
    return {
      inputs: [],
      targets: [],
      atStake: async () => (outside.isGated(args) ? [{ path: id, what, gated: true }] : []),
      run: (control) => runOutside(this.runner.workspace, outside, args, control),
    };
  }
}
