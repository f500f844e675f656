import { existsSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { type Call, invalid, type OutputRef } from "../arguments/call.js";
import { defaultExtension, writtenKind } from "../arguments/destination.js";
import { destinationKind } from "../catalog/operation.js";
import { isFolder, MANIFEST_ENDING, signature } from "../workspace/dataset-files.js";
import { plainName } from "../workspace/scratch.js";
import { possibleSidecars, replacedSidecars, sidecarsOf } from "../workspace/sidecars.js";
import { isWithin, type Workspace } from "../workspace/workspace.js";

/** Where an output will go, and what was there when the run began. */
export interface Target extends OutputRef {
  real: string;
  before: string;
  occupied: boolean;
}

/** The caller's outputs; or, if it named none, the main one under a name of our own. */
export function outputsOf({ operation, outputs }: Call, runId: string): OutputRef[] {
  const main = operation.mainOutput;
  const declared = main && destinationKind(main);
  const kind = declared && writtenKind(main, declared);
  const valuesSuffice = main?.optional && operation.values.length > 0 && kind === "file";
  if (outputs.length > 0 || !main || !kind || valuesSuffice) return outputs;
  const stem = `${plainName(operation.id.slice(operation.id.indexOf(":") + 1))}_${plainName(runId)}`.replace("__", "_");
  return [{ parameter: main, kind, ref: { path: `outputs/${stem}${defaultExtension(main, kind)}` } }];
}

const identity = (path: string): string => {
  const found = statSync(path, { bigint: true, throwIfNoEntry: false });
  return found ? `${found.dev}:${found.ino}` : path;
};

/** Whether writing the dataset at `output` would touch any file of the one at `other`. Both are real paths. */
export function collides(output: string, other: string): boolean {
  if (isWithin(output, other) || isWithin(other, output)) return true;
  const theirs = new Set([other, ...sidecarsOf(other)].map(identity));
  return [output, ...replacedSidecars(output)].some((file) => theirs.has(identity(file)));
}

export function refuseCollision(
  { parameter, ref }: OutputRef,
  real: string,
  inputs: string[],
  workspace: Workspace,
): void {
  const input = inputs.find((other) => collides(real, other));
  if (!input) return;
  const problem = `${ref.path} would be written over the input ${workspace.relative(input)}, or a file of it.`;
  throw invalid(parameter, `${problem} Inputs are never changed; choose another path.`, "OUTPUT_OVERWRITES_INPUT");
}

/** Resolves a call's outputs, refusing any that leaves the workspace or lands on an input or on another output. */
export function resolveTargets(workspace: Workspace, call: Call, outputs: OutputRef[]): Target[] {
  const inputs = call.inputs.map((input) => workspace.resolveData(input.ref.path));
  const taken: string[] = [];
  return outputs.map((output) => {
    const { parameter, ref, kind } = output;
    const real = workspace.resolveData(ref.path);
    for (const file of [real + MANIFEST_ENDING, ...sidecarsOf(real)]) workspace.resolve(file);
    refuseCollision(output, real, inputs, workspace);
    if (taken.some((other) => collides(real, other) || possibleSidecars(other).includes(real))) {
      throw invalid(parameter, `${ref.path} is also another output's path. Give each its own.`, "DUPLICATE_OUTPUT");
    }
    taken.push(real);
    if (existsSync(real) && isFolder(real) !== (kind === "folder")) {
      throw invalid(
        parameter,
        `${ref.path} is a ${isFolder(real) ? "folder" : "file"} already. Choose another name.`,
        "INVALID_PATH",
      );
    }
    if (existsSync(dirname(real)) && !isFolder(dirname(real)))
      throw invalid(parameter, `${dirname(ref.path)} is not a folder.`, "INVALID_PATH");
    return {
      ...output,
      real,
      before: signature(real),
      occupied: existsSync(real) || replacedSidecars(real).length > 0,
    };
  });
}
