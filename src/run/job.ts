import type { Call, InputRef } from "../arguments/call.js";
import type { Rules } from "../catalog/entry.js";
import type { Operation, Parameter } from "../catalog/operation.js";
import type { Finding } from "../core/findings.js";
import type { Change } from "../datasets/dataset.js";
import { type Bench, type Changed, type Dataset, isRaster, isVector, kindOf } from "../datasets/dataset.js";
import type { OpenedDataset } from "../datasets/open.js";
import type { DatasetFacts } from "../worker/file-methods.js";
import type { Box, CrsFacts, GeoTransform } from "../worker/place-facts.js";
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

/** The plane that the engine works in, and how its results get back. */
export interface Frame {
  /** The main input's CRS, which results are returned in. */
  readonly home?: CrsFacts;
  /** The CRS that the inputs are gathered in: that of the one that is costliest to move. */
  readonly base?: CrsFacts;
  readonly working?: CrsFacts;
  /** From `base` to `working` by stretching and turning alone, so that no cell is resampled. Absent: by PROJ. */
  readonly affine?: GeoTransform;
  /** Ground metres in the unit of the engine's lengths, where the working CRS does not say. */
  readonly unit?: number;
  /** No one plane holds the data: it goes region by region, tile by tile, or to a stand-in that needs no plane. */
  readonly apart?: "regions" | "tiles" | "stand_in";
  /** The functions of expressions and SQL measure on the ellipsoid, since the shapes stay where they are. */
  readonly groundFunctions?: boolean;
  readonly reason: string;
}

/** Ground metres in one unit of the engine's lengths; undefined if those are degrees. */
export const metresPerUnit = ({ unit, working }: Frame): number | undefined =>
  unit ?? working?.metres_per_unit ?? undefined;

/** What the call's expressions ask of the CRS, each as the name of a function that asks it. */
export interface TextNeeds {
  readonly planar?: string;
  readonly distance?: string;
  readonly ellipsoid?: string;
  readonly position?: string;
  /** It takes shapes to a CRS of its own choosing. */
  readonly transform?: string;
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
  /** What one of our own functions is given besides its arguments. */
  readonly unrecorded?: Readonly<Record<string, unknown>>;
  /** Arguments that we chose, which a repeat must be given too. */
  readonly chosen: Readonly<Record<string, unknown>>;
  readonly needs: TextNeeds;
  readonly frame: Frame;
  /** The CRS that the caller asked results to be in. */
  readonly asked?: CrsFacts;
  /** The bounds that the caller gave, as the engine will read them. */
  readonly extent?: Box;
  /** Longitudes are brought to within half a turn of this one. */
  readonly meridian?: number;
  /** The main raster's grid at each step that laid its cells out anew, so that a result can be laid out as it was. */
  readonly layouts: readonly { readonly before: RasterFacts; readonly after: RasterFacts; readonly by: Change }[];
  /** A file of the values that a raster's whole numbers stand for. */
  readonly ranks?: string;
  /** The cell type that the caller asked for, while the engine computes in a wider one. */
  readonly narrowTo?: string;
}

/** What one step would change. `inputs`, `layouts`, `values` and `chosen` hold only what is new. */
export type Amendment = Partial<Omit<Job, "call" | "operation" | "rules" | "targets">> & { findings?: Finding[] };
export type Step = (bench: Bench, job: Job) => Amendment | Promise<Amendment>;

export function amend(job: Job, { inputs = [], layouts = [], values, chosen, findings: _, ...rest }: Amendment): Job {
  return {
    ...job,
    ...rest,
    inputs: [
      ...job.inputs.map((input) => inputs.findLast(({ ref }) => ref === input.ref) ?? input),
      ...inputs.filter(({ ref }) => !job.inputs.some((input) => input.ref === ref)),
    ],
    layouts: [...job.layouts, ...layouts],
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
  // The caller's reference raster comes before even the main one, where cells are combined.
  const claim = (input: Input): number =>
    job.rules.same_grid && input.ref.parameter.role === "grid" ? 2 : Number(input === main);
  return spatialOf(job).toSorted((a, b) => rank(a) - rank(b) || claim(b) - claim(a))[0];
}

/** The raster whose grid the others are brought to. */
export const modelOf = (job: Job): Input<RasterFacts> | undefined =>
  rastersOf(job).find((input) => input === anchorOf(job));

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

/** The band that the arguments pick of a raster parameter. */
export function bandOf(job: Job, raster: string): number {
  const parameter = job.operation.parameters.find(({ type, parent }) => type === "band" && parent === raster);
  return Number([argument(job, parameter?.name)].flat()[0] ?? 1);
}

/** Whether the result's shapes are the main input's own, carried along. */
export const carriesShapes = ({ operation, rules }: Job): boolean =>
  rules.geometry === "untouched" ||
  (operation.entry.facets.changes?.every((change) => change === "attributes" || change === "neither") ?? false);
