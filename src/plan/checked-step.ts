import type { Call, InputRef, OutputRef } from "../arguments/call.js";
import { defaultExtension } from "../arguments/destination.js";
import { destinationKind, type Operation, type Parameter } from "../catalog/operation.js";
import { plainName } from "../workspace/scratch.js";
import type { Step } from "./format.js";
import type { Shape } from "./shape.js";

export interface PlannedOutput {
  output: OutputRef;
  /** The plan left its path to us; `output` holds a stand-in until the step runs. */
  unnamed: boolean;
  shape: Shape;
  real?: string;
}

export interface PlannedInput {
  ref: InputRef;
  /** As the plan names it. */
  label: string;
  /** The real path of the file that it is, or the earlier output. Absent if that cannot be told. */
  origin?: string | PlannedOutput;
}

/** A step as validation understood it. */
export interface CheckedStep {
  step: Step;
  /** Its arguments, with references marked. */
  marked: Record<string, unknown>;
  /** Absent for a question, and for an operation that QGIS does not run. */
  operation?: Operation;
  call?: Call;
  inputs: PlannedInput[];
  outputs: PlannedOutput[];
  /** The earlier steps whose results it reads, by reference or by path. */
  needs: Set<string>;
  /** The files that it reads and no step makes. */
  sources: string[];
  decisions: string[];
}

/** An output's file is named after its step, so that a raster formula can call it "step@1". */
export function unnamedOutput(id: string, operation: Operation, parameter: Parameter, key: string): OutputRef {
  const kind = destinationKind(parameter) ?? "file";
  const stem = plainName(parameter.name === operation.mainOutput?.name ? id : `${id}_${parameter.name}`);
  return { parameter, kind, ref: { path: `outputs/${key}/${stem}${defaultExtension(parameter, kind)}` } };
}

export function mainOutputOf({ operation, outputs }: CheckedStep): PlannedOutput | undefined {
  return outputs.find(({ output }) => output.parameter.name === operation?.mainOutput?.name) ?? outputs[0];
}
