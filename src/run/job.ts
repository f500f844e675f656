import type { Call, InputRef } from "../arguments/call.js";
import type { Rules } from "../catalog/entry.js";
import type { Operation, Parameter } from "../catalog/operation.js";
import type { Finding } from "../core/findings.js";
import { type Bench, type Changed, type Dataset, isRaster, isVector, kindOf } from "../datasets/dataset.js";
import type { OpenedDataset } from "../datasets/open.js";
import type { DatasetFacts } from "../worker/file-methods.js";
import type { Box, CrsFacts } from "../worker/place-facts.js";
import type { RasterFacts } from "../worker/raster-facts.js";
import type { VectorFacts } from "../worker/vector-facts.js";
import type { Target } from "./targets.js";

export interface Input<Facts extends DatasetFacts = DatasetFacts> {
  readonly ref: InputRef;
  /** As it was opened. */
  readonly original: OpenedDataset;
  /** As the engine would get it now. */
  readonly current: Dataset<Facts>;
}

/** The CRS that the engine works in, and how its results get back. */
export interface Frame {
  /** The main input's CRS, which results are returned in. */
  readonly home?: CrsFacts;
  readonly working?: CrsFacts;
  readonly reason: string;
  /** The main raster before it was moved to `working`. */
  readonly movedGrid?: RasterFacts;
  /** The rasters kept their cells, and only had their size restated in metres. */
  readonly relabelled?: RasterFacts;
  /** The data lies across the antimeridian or round a pole. */
  readonly wraps?: boolean;
  /** No one plane holds the data, so each region gets its own. */
  readonly byRegion?: boolean;
}

/** What the call's expressions ask of the CRS, each as the name of a function that asks it. */
export interface TextNeeds {
  readonly planar?: string;
  readonly distance?: string;
  readonly ellipsoid?: string;
  readonly position?: string;
  /** It gives another value each time, as now() does. */
  readonly chance?: string;
}

/** A call with its inputs opened. Each step of the door in gives a new one, nearer to what the engine needs. */
export interface Job {
  readonly call: Call;
  readonly operation: Operation;
  readonly rules: Rules;
  readonly targets: readonly Target[];
  readonly inputs: readonly Input[];
  /** The arguments, in the engine's forms. */
  readonly values: Readonly<Record<string, unknown>>;
  /** Arguments that we chose, which a repeat must be given too. */
  readonly chosen: Readonly<Record<string, unknown>>;
  readonly needs: TextNeeds;
  readonly frame: Frame;
  /** The CRS that the caller asked results to be in. */
  readonly asked?: CrsFacts;
  /** The bounds that the caller gave, as the engine will read them. */
  readonly extent?: Box;
  /** The cell type that the caller asked for, while the engine computes in a wider one. */
  readonly narrowTo?: string;
}

/** What one step would change. `inputs`, `values` and `chosen` hold only those that differ. */
export type Amendment = Partial<Omit<Job, "call" | "operation" | "rules" | "targets">> & { findings?: Finding[] };
export type Step = (bench: Bench, job: Job) => Amendment | Promise<Amendment>;

export function amend(job: Job, { inputs = [], values, chosen, findings: _, ...rest }: Amendment): Job {
  return {
    ...job,
    ...rest,
    inputs: job.inputs.map((input) => inputs.findLast(({ ref }) => ref === input.ref) ?? input),
    values: { ...job.values, ...values },
    chosen: { ...job.chosen, ...chosen },
  };
}

/** Changes each of these inputs in turn. Inputs that are one dataset stay one, so that a self-join is still one. */
export async function eachInput<Facts extends DatasetFacts>(
  inputs: readonly Input<Facts>[],
  change: (input: Input<Facts>) => Promise<Changed<Facts>>,
): Promise<{ inputs: Input[]; findings: Finding[] }> {
  const done: [Input<Facts>, Changed<Facts>][] = [];
  for (const input of inputs) {
    const twin = done.find(
      ([other]) => other.current === input.current && other.ref.parameter.role === input.ref.parameter.role,
    );
    done.push([input, twin?.[1] ?? (await change(input))]);
  }
  return {
    inputs: done.map(([input, { dataset }]) => ({ ...input, current: dataset ?? input.current })),
    findings: done.flatMap(([, { findings = [] }]) => findings),
  };
}

/** A job, or a plan's step: it knows less of each input, but finds them by the same rules. */
type WithInputs<One> = { readonly operation: Operation; readonly inputs: readonly One[] };
type Named = Pick<Input, "ref">;

export const dataOf = <One extends Named>(job: WithInputs<One>): One[] =>
  job.inputs.filter(({ ref }) => ref.use === "data");
export const spatialOf = (job: Job): Input[] => dataOf(job).filter(({ current }) => kindOf(current.facts) !== "table");

export const vectorsOf = (job: Job): Input<VectorFacts>[] =>
  dataOf(job).filter((input): input is Input<VectorFacts> => isVector(input.current));

export const rastersOf = (job: Job): Input<RasterFacts>[] =>
  dataOf(job).filter((input): input is Input<RasterFacts> => isRaster(input.current));

export const inputNamed = <One extends Named>(job: WithInputs<One>, name: string | undefined): One | undefined =>
  dataOf(job).find(({ ref }) => ref.parameter.name === name);

export const vectorNamed = (job: Job, name: string | undefined): Dataset<VectorFacts> | undefined =>
  vectorsOf(job).find(({ ref }) => ref.parameter.name === name)?.current;

export const rasterNamed = (job: Job, name: string | undefined): Dataset<RasterFacts> | undefined =>
  rastersOf(job).find(({ ref }) => ref.parameter.name === name)?.current;

export const mainInput = <One extends Named>(job: WithInputs<One>): One | undefined =>
  inputNamed(job, job.operation.mainInput?.name) ?? dataOf(job)[0];

/** The input that a parameter speaks of. */
export const inputFor = <One extends Named>(job: WithInputs<One>, { of, parent }: Parameter): One | undefined =>
  inputNamed(job, of ?? parent) ?? mainInput(job);

/** Point clouds, meshes and rasters are costly or lossy to move, so vectors come to them. */
export function anchorOf(job: Job): Input | undefined {
  const rank = ({ current }: Input): number => ({ pointcloud: 0, mesh: 0, raster: 1, vector: 2 })[current.facts.type];
  const main = mainInput(job);
  return spatialOf(job).toSorted((a, b) => rank(a) - rank(b) || Number(b === main) - Number(a === main))[0];
}

export const parameterNamed = (job: Job, name: string | undefined): Parameter | undefined =>
  job.operation.parameters.find((parameter) => parameter.name === name);

export const withRole = (job: Job, role: Parameter["role"]): Parameter[] =>
  job.operation.parameters.filter((parameter) => parameter.role === role);

export const isGiven = (job: Job, name: string | undefined): boolean => (job.call.given[name ?? ""] ?? "") !== "";

/** The bound value, or else the engine's default. */
export const argument = (job: Job, name: string | undefined): unknown =>
  job.values[name ?? ""] ?? parameterNamed(job, name)?.default;

/** The label of an enum's value. */
export function choiceOf(job: Job, parameter: Parameter): string | undefined {
  const value = argument(job, parameter.name);
  return parameter.by_label ? String(value) : parameter.options?.[Number(value)];
}
