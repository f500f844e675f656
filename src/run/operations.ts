import { checkArguments } from "../arguments/bind.js";
import type { Call } from "../arguments/call.js";
import type { Catalog } from "../catalog/catalog.js";
import { runnableOperation } from "../catalog/operation.js";
import { type AlidadeError, asAlidadeError } from "../core/errors.js";
import type { RunReport } from "./result.js";
import type { RunControl, Runner } from "./runner.js";
import type { Target } from "./targets.js";

/** Something that needs the user's consent: a file to be replaced, or a gated call. */
export interface Stake {
  path: string;
  what: string;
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

/** The door to every operation, for single runs, plans and batches alike. */
export class Operations {
  constructor(
    readonly catalog: () => Catalog,
    readonly runner: Runner,
  ) {}

  /** Every fault that shows without touching a file. `call` is there for an operation that QGIS runs. */
  validate(
    operation: string,
    args: Record<string, unknown>,
    isPending?: (value: unknown) => boolean,
  ): { call?: Call; faults: AlidadeError[] } {
    try {
      return checkArguments(runnableOperation(this.catalog(), operation), args, isPending);
    } catch (error) {
      return { faults: [asAlidadeError(error)] };
    }
  }

  /** `runId` names an output that the caller left unnamed. */
  prepare(operation: string, args: Record<string, unknown>, runId: string): PreparedCall {
    const checked = this.runner.check(this.catalog(), operation, args, runId);
    return {
      inputs: checked.call.inputs.map(({ ref }) => ref.path),
      targets: checked.targets,
      atStake: async (overwrite) => (overwrite ? [] : this.runner.atStake(checked.targets)),
      run: (control, overwrite) => this.runner.run(checked, control, overwrite),
    };
  }
}
