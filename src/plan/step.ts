import { formatDatasetRef } from "../arguments/dataset-ref.js";
import { AlidadeError, suggest } from "../core/errors.js";
import { manifestFor } from "../provenance/verify.js";
import type { PreparedCall } from "../run/operations.js";
import type { OutputReport, RunReport } from "../run/result.js";
import { type CheckedStep, mainOutputOf, unnamedOutput } from "./checked-step.js";
import { checkContract } from "./contract.js";
import { fingerprint, type OperationStep } from "./format.js";
import type { PlanHost } from "./host.js";
import type { Outcome } from "./manifest.js";
import { type Reference, replaceReferences } from "./references.js";
import { findReusable } from "./reuse.js";

/** A step with its references resolved and its outputs named. */
export interface ReadyStep {
  args: Record<string, unknown>;
  prepared: PreparedCall;
  reusable?: RunReport;
}

function resolve({ text, argument, step, name, options }: Reference, steps: CheckedStep[], done: Outcome[]): unknown {
  const source = steps.find((one) => one.step.id === step) as CheckedStep;
  const { outputs = {}, values = {} } = done.find(({ id }) => id === step) ?? {};
  const planned = name ? source.outputs.find(({ output }) => output.parameter.name === name) : mainOutputOf(source);
  const made = planned && outputs[planned.output.parameter.name];
  if (made) return formatDatasetRef({ path: made.path, layername: planned.output.ref.layername }) + options;
  const names = Object.keys(values);
  const path =
    name === undefined ? names.slice(0, names.length === 1 ? 1 : 0) : names.includes(name) ? [name] : name.split(".");
  const value = path.reduce<unknown>(
    (held, key) => (held && Object.hasOwn(held, key) ? (held as Record<string, unknown>)[key] : undefined),
    path.length > 0 ? values : undefined,
  );
  if (value !== undefined && value !== null) return options ? `${value}${options}` : value;
  // Passed on, an empty value would quietly become the argument's default.
  const others = names.filter((other) => values[other] !== null);
  const message = `${argument}: ${text} has no value, since step ${step} gave none. ${suggest(name ?? "", others)}`;
  throw new AlidadeError("REFERENCE_EMPTY", message, { argument });
}

/** An unnamed output goes where the same call put it before, if that can be reused, and otherwise somewhere free. */
export async function readyStep(
  host: PlanHost,
  checked: CheckedStep,
  steps: CheckedStep[],
  done: Outcome[],
  runId: string,
): Promise<ReadyStep> {
  const { id, operation } = checked.step as OperationStep;
  const resolved = replaceReferences(checked.marked, (reference) => resolve(reference, steps, done));
  const unnamed = checked.outputs.filter((one) => one.unnamed).map(({ output }) => output.parameter);
  const key = fingerprint([operation, resolved]).slice(0, 8);
  for (let copy = 1; ; copy++) {
    const args = { ...resolved };
    const folder = copy > 1 ? `${key}-${copy}` : key;
    for (const parameter of unnamed) {
      if (checked.operation) args[parameter.name] = unnamedOutput(id, checked.operation, parameter, folder).ref.path;
    }
    const prepared = host.operations.prepare(operation, args, runId);
    const reusable = checked.operation && (await findReusable(host, operation, args, prepared));
    const taken = prepared.targets.some(
      (one) => one.occupied && unnamed.some(({ name }) => name === one.parameter.name),
    );
    if (reusable || !taken) return { args, prepared, reusable };
  }
}

/** A step's outcome from its run's report, held to the step's contract. */
export function judgeStep(host: PlanHost, checked: CheckedStep, ready: ReadyStep, report: RunReport): Outcome {
  const { id, output: contract } = checked.step as OperationStep;
  const { operation } = checked;
  const output: OutputReport | undefined = report.outputs[mainOutputOf(checked)?.output.parameter.name ?? ""];
  const inputs = (contract?.cardinality && operation && manifestFor(host.workspace, report.manifest)?.inputs) || [];
  const rowsIn = (inputs.find(({ parameter }) => parameter === operation?.mainInput?.name) ?? inputs[0])?.rows;
  const checks = contract ? checkContract(contract, { operation, output, values: report.values, rowsIn }) : [];
  const unmet = (critical: boolean): string[] =>
    checks.filter((check) => !check.passed && check.critical === critical).map(({ detail }) => detail);
  const outcome: Outcome = {
    id,
    status: "ok",
    ...(ready.reusable ? { reused: true } : {}),
    ...report,
    needs: [...checked.needs],
    inputs: ready.prepared.inputs,
    checks: [...report.checks, ...checks],
    warnings: [...report.warnings, ...unmet(false).map((message) => ({ code: "CONTRACT_UNCHECKED", message }))],
  };
  if (unmet(true).length === 0) return outcome;
  const kept = output ? ` ${output.path} is kept to look at.` : "";
  const message = `${unmet(true).join(" ")}${kept} Change the step, or its contract if that was wrong.`;
  return { ...outcome, status: "failed", error: { code: "CONTRACT_VIOLATED", message } };
}
