import { invalid } from "../../arguments/call.js";
import { formulaDialect } from "../../arguments/value.js";
import type { Parameter } from "../../catalog/operation.js";
import { commonType, FLOAT32_WHOLE, integerRange, roomForGaps, valueRange } from "../../datasets/cell-types.js";
import type { Bench } from "../../datasets/dataset.js";
import { restateCells } from "../../datasets/raster-copy.js";
import type { BandFacts } from "../../worker/raster-facts.js";
import type { Amendment, Job } from "../job.js";
import { choiceOf, eachInput, isGiven, rastersOf, vectorsOf, withRole } from "../job.js";
import { valueArguments } from "./cell-values.js";

export function tooNarrow(parameter: Parameter, type: string, [low, high]: [number, number]): void {
  const [least, most] = integerRange(type) ?? [-Infinity, Infinity];
  if (low >= least && high <= most) return;
  const problem = `${type} holds ${least} to ${most}, but the values run from ${low} to ${high}, so they would overflow.`;
  throw invalid(parameter, `${problem} Choose a wider type, such as Float32.`, "DATA_TYPE_TOO_NARROW");
}

const bandsOf = (job: Job): BandFacts[] =>
  rastersOf(job).flatMap(({ ref, current }) => (ref.parameter.role === "grid" ? [] : current.facts.bands));

/** The cell type that the engine is to write, if its arguments name one. */
function writtenType(job: Job): string | undefined {
  const [parameter] = withRole(job, "data_type");
  const type = parameter && choiceOf(job, parameter);
  return integerRange(type) || /^Float/.test(type ?? "") ? type : undefined;
}

/** Whether a result might hold what Float32 cannot. */
function mayOutgrowFloat32(job: Job): boolean {
  const computes = job.operation.parameters.some(formulaDialect) || vectorsOf(job).length > 0;
  return (
    computes ||
    bandsOf(job).some((band) => !band.fits_float32) ||
    valueArguments(job).some((one) => Math.abs(one) > FLOAT32_WHOLE)
  );
}

/** The engine writes a type that is sure to hold its values, and the door out narrows it once they are known. */
export function settleCellType(_: Bench, job: Job): Amendment {
  const [parameter] = withRole(job, "data_type");
  const [type, bands] = [writtenType(job), bandsOf(job)];
  const given = isGiven(job, parameter?.name);
  const copies = Boolean(job.rules.keeps_values) && bands.length > 0;
  // Options such as JPEG compression are for the final type, so the door out applies them.
  const deferred = Object.fromEntries(withRole(job, "creation_options").map(({ name }) => [name, ""]));
  const widened = rastersOf(job).some(({ current }) => current.changes.includes("retyped"));
  if (!parameter || !type) return copies && widened ? { values: deferred } : {};
  if (copies && given) tooNarrow(parameter, type, valueRange(bands));
  const wide = parameter.options?.includes(commonType(bands)) && copies ? commonType(bands) : "Float64";
  const index = parameter.options?.indexOf(wide) ?? -1;
  const safe = type === wide || (type === "Float32" && !copies && !mayOutgrowFloat32(job));
  if (safe || index < 0) return {};
  if (copies && !given) return { values: { [parameter.name]: index, ...(widened ? deferred : {}) } };
  return job.targets.some(({ kind }) => kind === "raster")
    ? { values: { [parameter.name]: index, ...deferred }, narrowTo: type }
    : {};
}

/** What a clip, a warp or a mosaic leaves uncovered gets one nodata value, which all its inputs share. */
export async function settleOutputNodata(bench: Bench, job: Job): Promise<Amendment> {
  const parameters = withRole(job, "nodata");
  const bands = bandsOf(job);
  if (!job.rules.keeps_values || parameters.length === 0 || bands.length === 0 || bands.some(({ masked }) => masked))
    return {};
  const type = writtenType(job) ?? commonType(bands);
  const [given] = parameters.filter(({ name }) => isGiven(job, name)).map(({ name }) => Number(job.values[name]));
  const own = bands[0]?.nodata;
  const shared = typeof own === "number" && bands.every(({ nodata }) => nodata === own) ? own : undefined;
  const kept = given ?? shared;
  const form = kept === undefined ? roomForGaps(bands, type) : { type, nodata: kept };
  // A mosaic copies each tile's own nodata value as if it were data, unless all share one.
  const odd = rastersOf(job).filter(
    ({ current }) => rastersOf(job).length > 1 && current.facts.bands[0]?.nodata !== form.nodata,
  );
  const { inputs } = await eachInput(odd, async ({ current }) => ({
    dataset: await restateCells(bench, current, "nodata_declared", form),
  }));
  const widened = withRole(job, "data_type").flatMap(({ name, options }) =>
    form.type === type ? [] : [[name, options?.indexOf(form.type)]],
  );
  const open = parameters.filter(({ name }) => !isGiven(job, name)).map(({ name }) => [name, form.nodata]);
  return { inputs, values: Object.fromEntries([...widened, ...open]) };
}
