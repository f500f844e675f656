import type { Call } from "../../arguments/call.js";
import { criticalCheck, type Finding } from "../../core/findings.js";
import { signature } from "../../workspace/dataset-files.js";
import type { Workspace } from "../../workspace/workspace.js";

export const stateOfInputs = (workspace: Workspace, { inputs }: Call): string =>
  inputs.map(({ ref }) => signature(workspace.resolveData(ref.path))).join();

export function checkInputsUnchanged(workspace: Workspace, call: Call, before: string): Finding[] {
  if (call.inputs.length === 0) return [];
  const steady = stateOfInputs(workspace, call) === before;
  const detail = steady
    ? "No input changed during the run."
    : "An input was changed by something else during the run. Run it again.";
  return [criticalCheck("x-alidade:inputs_unchanged", steady, "INPUT_CHANGED", detail)];
}
