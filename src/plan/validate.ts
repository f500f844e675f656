import { z } from "zod";
import { type Call, type InputRef, invalid, type OutputRef } from "../arguments/call.js";
import { formatDatasetRef } from "../arguments/dataset-ref.js";
import { destinationKind, isDataset, type Parameter } from "../catalog/operation.js";
import { AlidadeError, asAlidadeError, quoted, suggest } from "../core/errors.js";
import { crsName } from "../datasets/dataset.js";
import { locateInput } from "../datasets/open.js";
import { kindsInWords } from "../run/refusals.js";
import { collides, outputsOf, resolveTargets } from "../run/targets.js";
import { possibleSidecars } from "../workspace/sidecars.js";
import { isWithin } from "../workspace/workspace.js";
import {
  type CheckedStep,
  mainOutputOf,
  type PlannedInput,
  type PlannedOutput,
  unnamedOutput,
} from "./checked-step.js";
import { contractFaults } from "./contract.js";
import { flowFaults, flowInto, foreseeDecisions, shapeOfOutput } from "./flow.js";
import { type Finding, findingSchema, fingerprint, type OperationStep, readPlan, type Step } from "./format.js";
import type { PlanHost } from "./host.js";
import { markReferences, type Reference, referencesIn, replaceReferences } from "./references.js";

export const validationSchema = z.object({
  valid: z.boolean(),
  errors: z.array(findingSchema),
  warnings: z.array(findingSchema),
  steps: z
    .array(
      z.object({
        id: z.string(),
        operation: z.string().optional(),
        needs: z.array(z.string()),
        kind: z.string().optional(),
        crs: z.string().optional(),
        fields: z.array(z.string()).optional(),
        decisions: z.array(z.string()),
      }),
    )
    .describe("What each step will give and decide, as far as can be known without running it."),
});

export type Validation = z.infer<typeof validationSchema>;

export interface CheckedPlan {
  steps: CheckedStep[];
  errors: Finding[];
  warnings: Finding[];
}

const isPending = (value: unknown): boolean => referencesIn(value).length > 0;
const mayHoldReference = (value: unknown): boolean =>
  typeof value === "string"
    ? value.startsWith("$")
    : value instanceof Object && Object.values(value).some(mayHoldReference);
const takesPath = (parameter: Parameter): boolean =>
  isDataset(parameter) || ["file", "extent"].includes(parameter.type);
const overlap = (a: string, b: string): boolean =>
  collides(a, b) || possibleSidecars(a).includes(b) || possibleSidecars(b).includes(a);

/** Walks a plan's steps in order, collecting every fault. */
class Walk implements CheckedPlan {
  readonly steps: CheckedStep[] = [];
  readonly warnings: Finding[] = [];
  /** Inputs that no earlier step makes. */
  readonly #sources: { step: CheckedStep; input: InputRef; real: string; missing?: AlidadeError }[] = [];

  constructor(
    readonly host: PlanHost,
    readonly ids: string[],
    readonly errors: Finding[],
  ) {}

  add(step: Step, everyReference: Reference[], marked: Record<string, unknown>, call: Call | undefined): void {
    const checked: CheckedStep = {
      ...{ step, marked, operation: call?.operation },
      ...{ inputs: [], outputs: [], needs: new Set<string>(), sources: [], decisions: [] },
    };
    if ("confirm" in step) checked.decisions.push("The plan will wait here for the user's answer.");
    else {
      const asked = everyReference.filter((reference) => reference.step === step.id);
      this.#guarded(checked, () => this.#checkOperation(checked, step, asked));
    }
    this.steps.push(checked);
  }

  /** Faults that show only once every output is known. */
  finish(): void {
    for (const { step, input, real, missing } of this.#sources) {
      const writer = this.steps.find(({ outputs }) => outputs.some((one) => one.real && overlap(one.real, real)));
      const { path } = input.ref;
      if (writer && missing && writer !== step) {
        const message = `${path} is made by the later step ${writer.step.id}. Move that step before this one.`;
        this.#fault(step, invalid(input.parameter, message, "FORWARD_REFERENCE"));
      } else if (writer) {
        const message = `Its output would be written over ${path}, an input of step ${step.step.id}. Inputs are never changed; choose another path.`;
        this.#fault(writer, new AlidadeError("OUTPUT_OVERWRITES_INPUT", message));
      } else if (missing) this.#fault(step, missing);
    }
  }

  /** Follows what the files' headers say through the steps, and holds each step to it. */
  async followData(): Promise<void> {
    for (const checked of this.steps) {
      const { step, call } = checked;
      if (!call || "confirm" in step) continue;
      const flow = await flowInto(this.host.headers, call, checked.inputs);
      for (const fault of flowFaults(flow)) this.#fault(checked, fault);
      for (const planned of checked.outputs) planned.shape = shapeOfOutput(flow, planned.output);
      checked.decisions = foreseeDecisions(flow);
      for (const problem of step.output ? contractFaults(step.output, call.operation, mainOutputOf(checked)) : []) {
        const fix = "Change the step's output contract, or find another operation with search_operations.";
        this.#fault(checked, new AlidadeError("CONTRACT_UNSATISFIABLE", `${problem} ${fix}`));
      }
    }
  }

  #fault({ step }: CheckedStep, { code, message, details }: AlidadeError): void {
    this.errors.push({ ...details, code, step: step.id, message });
  }

  #guarded<T>(step: CheckedStep, work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      this.#fault(step, asAlidadeError(error));
      return undefined;
    }
  }

  #checkOperation(checked: CheckedStep, step: OperationStep, asked: Reference[]): void {
    const labels = new Map<string, string>();
    const args = replaceReferences(checked.marked, (reference) => {
      const made = this.#guarded(checked, () => this.#follow(checked, reference));
      if (!made) return reference;
      labels.set(made.output.ref.path, reference.text);
      return formatDatasetRef(made.output.ref) + reference.options;
    });
    const { call, faults } = this.host.operations.validate(step.operation, args, isPending);
    for (const fault of faults) this.#fault(checked, fault);
    if (!call) return;
    checked.call = call;
    checked.inputs = call.inputs.map((ref) => ({
      ref,
      label: labels.get(ref.ref.path) ?? formatDatasetRef(ref.ref),
      origin: this.#guarded(checked, () => this.#read(checked, ref)),
    }));
    for (const output of this.#outputsOf(step, call, asked)) {
      const unnamed = !call.outputs.includes(output);
      const real = unnamed ? this.host.workspace.resolve(output.ref.path) : this.#write(checked, call, output);
      checked.outputs.push({ output, unnamed, real, shape: {} });
    }
  }

  /** The named outputs, and a stand-in for each unnamed one that is the step's result or that a later step asks for. */
  #outputsOf({ id, output: contract }: OperationStep, call: Call, asked: Reference[]): OutputRef[] {
    const { operation, outputs } = call;
    const main = operation.mainOutput?.name;
    const wanted = new Set(asked.map(({ name }) => name ?? main));
    if (outputsOf(call, id).length > outputs.length || (contract && outputs.length > 0)) wanted.add(main);
    const unnamed = operation.parameters
      .filter((parameter) => destinationKind(parameter) && !parameter.withheld && wanted.has(parameter.name))
      .filter(({ name }) => !outputs.some(({ parameter }) => parameter.name === name));
    const key = fingerprint(id).slice(0, 12);
    return [...outputs, ...unnamed.map((parameter) => unnamedOutput(id, operation, parameter, key))];
  }

  /** The output that a reference names; nothing if it names a value, or a step of which too little is known. */
  #follow(checked: CheckedStep, { text, argument, step: id, name }: Reference): PlannedOutput | undefined {
    const fault = (code: string, problem: string): AlidadeError =>
      new AlidadeError(code, `${argument}: ${text} ${problem}`, { argument });
    const parameter = checked.operation?.parameters.find((one) => one.name === argument);
    if (!this.ids.includes(id)) {
      const others = this.ids.filter((other) => other !== checked.step.id);
      throw fault("UNKNOWN_REFERENCE", `names no step. ${suggest(id, others)} For the text itself, write $${text}.`);
    }
    if (parameter && destinationKind(parameter))
      throw fault("OUTPUT_OVERWRITES_INPUT", "is a step's result, and cannot be written to. Give a new path.");
    if (id === checked.step.id) throw fault("FORWARD_REFERENCE", "is this step's own result. Name an earlier step.");
    if (this.ids.indexOf(id) > this.ids.indexOf(checked.step.id))
      throw fault("FORWARD_REFERENCE", `is made by a later step. Move ${id} before ${checked.step.id}.`);
    const source = this.steps.find(({ step }) => step.id === id);
    checked.needs.add(id);
    if (source && "confirm" in source.step) throw fault("UNKNOWN_REFERENCE", "is a question, and has no result.");
    if (!source?.operation) return undefined;
    const made = name ? source.outputs.find(({ output }) => output.parameter.name === name) : mainOutputOf(source);
    const values = source.operation.values.map((value) => value.name);
    const files = source.operation.parameters.filter((one) => destinationKind(one) && !one.withheld);
    if (!made && !(name ? values.includes(name) : values.length === 1)) {
      const accepted = [...files.map((one) => one.name), ...values];
      throw fault("UNKNOWN_REFERENCE", `is not a result of ${source.operation.id}. ${suggest(name ?? "", accepted)}`);
    }
    if (!made && parameter && isDataset(parameter) && !/layer|file|vector|raster/i.test(this.#typeOf(source, name)))
      throw fault("KIND_MISMATCH", "is a value, but a dataset is needed. Refer to a step that writes a file.");
    if (made && parameter && !takesPath(parameter) && typeof checked.marked[argument] === "object") {
      if (["number", "distance", "area", "boolean", "enum", "band"].includes(parameter.type))
        throw fault("KIND_MISMATCH", `is a file, but a value is needed. Write $${id}.NAME. ${suggest("", values)}`);
    }
    return made;
  }

  #typeOf({ operation }: CheckedStep, name: string | undefined): string {
    return operation?.values.find((value) => !name || value.name === name)?.type ?? "";
  }

  #read(checked: CheckedStep, input: InputRef): PlannedInput["origin"] {
    const { workspace, runner } = this.host;
    const { ref } = input;
    const real = workspace.resolveData(ref.path);
    const made = this.steps.flatMap(({ step, outputs }) =>
      outputs.filter((one) => one.real && isWithin(one.real, real)).map((output) => ({ output, id: step.id })),
    );
    for (const { id } of made) checked.needs.add(id);
    if (made.length > 0) {
      // With other options than it was written with, it may read as something else.
      const whole = formatDatasetRef({ ...ref, path: real });
      const isWhole = (one: PlannedOutput): boolean =>
        formatDatasetRef({ ...one.output.ref, path: one.real ?? "" }) === whole;
      return made.map(({ output }) => output).find(isWhole);
    }
    try {
      locateInput(workspace, ref.path, runner.limits.input_mb);
    } catch (error) {
      const missing = asAlidadeError(error);
      if (missing.code !== "FILE_NOT_FOUND") throw missing;
      // An outside tool may write files that it does not declare.
      if (this.steps.some(({ step, operation }) => "operation" in step && !operation) && this.errors.length === 0)
        this.warnings.push({ code: missing.code, step: checked.step.id, message: missing.message });
      else this.#sources.push({ step: checked, input, real, missing });
      return undefined;
    }
    this.#sources.push({ step: checked, input, real });
    checked.sources.push(workspace.relative(real));
    return real;
  }

  #write(checked: CheckedStep, call: Call, output: OutputRef): string | undefined {
    const [target] =
      this.#guarded(checked, () => resolveTargets(this.host.workspace, { ...call, inputs: [] }, [output])) ?? [];
    if (!target) return undefined;
    const { real, ref, parameter } = target;
    this.#guarded(checked, () => this.host.operations.refuseProtected(real));
    const apart = ({ layername }: OutputRef["ref"]): boolean =>
      Boolean(layername && ref.layername && layername.toLowerCase() !== ref.layername.toLowerCase());
    for (const other of [...this.steps, checked]) {
      const clash = other.outputs.find((one) => one.real && overlap(one.real, real));
      const isRead = call.inputs.some((input) => input.ref.path === clash?.output.ref.path);
      if (!clash || (apart(clash.output.ref) && !isRead)) continue;
      const problem = `${quoted(ref.path)} is ${isRead ? "this step's input, made by" : "also an output of"} step ${other.step.id}.`;
      const code = isRead ? "OUTPUT_OVERWRITES_INPUT" : "DUPLICATE_OUTPUT";
      this.#fault(checked, invalid(parameter, `${problem} Give each output its own path.`, code));
    }
    if (target.occupied) {
      const message = `${ref.path} exists. It is reused if this very step made it and would make the same again; otherwise the plan asks before replacing it.`;
      this.warnings.push({ code: "OUTPUT_EXISTS", step: checked.step.id, message });
    }
    return real;
  }
}

/** A plan's steps and the files that they read and write, with no data looked at. */
export function walkPlan(host: PlanHost, plan: unknown): Walk {
  const { steps, ids, errors } = readPlan(plan);
  const read = steps.map((step) => {
    if ("confirm" in step) return { step, marked: {}, call: undefined };
    const { call } = host.operations.validate(step.operation, step.arguments, mayHoldReference);
    const current = { ...step, operation: host.operations.catalog().currentId(step.operation) };
    return { step: current, call, marked: markReferences(step.arguments, ids, call?.operation) };
  });
  const references = referencesIn(read.map(({ marked }) => marked));
  const walk = new Walk(host, ids, errors);
  for (const { step, marked, call } of read) walk.add(step, references, marked, call);
  walk.finish();
  return walk;
}

/** Everything that can be known of a plan without running it. It writes nothing and starts no QGIS. */
export async function checkPlan(host: PlanHost, plan: unknown): Promise<CheckedPlan> {
  const walk = walkPlan(host, plan);
  await walk.followData();
  const { steps, ids, errors, warnings } = walk;
  const position = ({ step }: Finding): number => ids.indexOf(step ?? "");
  return { steps, errors: errors.sort((a, b) => position(a) - position(b)), warnings };
}

export async function validatePlan(host: PlanHost, plan: unknown): Promise<Validation> {
  const { steps, errors, warnings } = await checkPlan(host, plan);
  return {
    valid: errors.length === 0,
    errors,
    warnings,
    steps: steps.map((checked) => {
      const { step, needs, decisions } = checked;
      const { kinds, crs, fields } = mainOutputOf(checked)?.shape ?? {};
      const operation = "operation" in step ? step.operation : undefined;
      const kind = kinds && kindsInWords(kinds);
      return {
        id: step.id,
        operation,
        needs: [...needs],
        kind,
        crs: crs && crsName(crs),
        fields: fields?.slice(0, 40),
        decisions,
      };
    }),
  };
}

/** As `checkPlan`, but a plan with any fault is refused. */
export async function requireValidPlan(host: PlanHost, plan: unknown): Promise<CheckedPlan> {
  const checked = await checkPlan(host, plan);
  const { errors, warnings } = checked;
  if (errors.length === 0) return checked;
  const lines = errors
    .slice(0, 10)
    .map(({ code, step, message }) => `${step ? `step ${step}, ` : ""}${code}: ${message}`);
  const message = ["The plan is not valid, so nothing was run.", ...lines].join("\n");
  throw new AlidadeError("PLAN_INVALID", message, { valid: false, errors, warnings });
}
