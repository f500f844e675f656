import { invalid } from "../../arguments/call.js";
import type { Parameter } from "../../catalog/operation.js";
import type { Finding } from "../../core/findings.js";
import { note, warning } from "../../core/findings.js";
import { freeValue, integerRange, valueRange } from "../../datasets/cell-types.js";
import type { Bench } from "../../datasets/dataset.js";
import { warpRaster } from "../../datasets/raster-copy.js";
import type { BandFacts } from "../../worker/raster-facts.js";
import type { Amendment, Job } from "../job.js";
import { choiceOf, eachInput, isGiven, rastersOf, withRole } from "../job.js";

export function tooNarrow(parameter: Parameter, type: string, [low, high]: [number, number]): void {
  const [least, most] = integerRange(type) ?? [-Infinity, Infinity];
  if (low >= least && high <= most) return;
  const problem = `${type} holds ${least} to ${most}, but the values run from ${low} to ${high}, so they would overflow.`;
  throw invalid(parameter, `${problem} Choose a wider type, such as Float32.`, "DATA_TYPE_TOO_NARROW");
}

const bandsOf = (job: Job): BandFacts[] => rastersOf(job).flatMap(({ current }) => current.facts.bands);

/** The cell type that the arguments name, if they name one. */
function chosenType(job: Job): string | undefined {
  const [parameter] = withRole(job, "data_type");
  const type = job.narrowTo ?? (parameter && choiceOf(job, parameter));
  return integerRange(type) || /^Float/.test(type ?? "") ? type : undefined;
}

/** Copied values can be held to an integer type now; computed ones are made in a wide type and held to it after. */
export function settleCellType(_: Bench, job: Job): Amendment {
  const [parameter] = withRole(job, "data_type");
  const type = chosenType(job);
  if (!parameter || !type || !integerRange(type)) return {};
  if (job.rules.keeps_values) {
    tooNarrow(parameter, type, valueRange(bandsOf(job)));
    if (bandsOf(job).every((band) => band.whole)) return {};
    return { findings: [warning("VALUES_ROUNDED", `${type} holds whole numbers only, so fractions were lost.`)] };
  }
  const wide = parameter.options?.indexOf("Float64") ?? -1;
  return wide >= 0 ? { values: { [parameter.name]: wide }, narrowTo: type } : {};
}

/** Without a nodata value, what a clip, warp or mosaic leaves uncovered becomes 0 and counts as data. */
export async function settleOutputNodata(bench: Bench, job: Job): Promise<Amendment> {
  const parameters = withRole(job, "nodata");
  const [bands, type] = [bandsOf(job), chosenType(job)];
  if (!job.rules.keeps_values || parameters.length === 0 || bands.length === 0) return {};
  const [low, high] = valueRange(bands);
  const [least, most] = integerRange(type ?? bands[0]?.type) ?? [-Infinity, Infinity];
  const declared = bands.map((band) => band.nodata).find((value) => typeof value === "number");
  const alike = bands.every((band) => band.nodata === declared);
  const usable =
    declared !== undefined && declared >= least && declared <= most && (alike || declared < low || declared > high);
  const [given] = parameters.filter(({ name }) => isGiven(job, name)).map(({ name }) => Number(job.values[name]));
  const value = given ?? (usable ? declared : freeValue(bands, type));
  if (value === undefined) {
    const message =
      "The cells use their type's whole range, so no value is free for nodata; ground that is not covered will be 0.";
    return { findings: [warning("NODATA_UNAVAILABLE", message)] };
  }
  const open = parameters.filter(({ name }) => !isGiven(job, name)).map(({ name }) => name);
  // A mosaic copies each tile's own nodata value as if it were data, unless all share one.
  const odd = rastersOf(job).filter(({ current }) => ![null, value].includes(current.facts.bands[0]?.nodata as number));
  const { inputs } = await eachInput(rastersOf(job).length > 1 ? odd : [], async ({ current }) => ({
    dataset: await warpRaster(bench, current, "nodata_declared", [
      "-ot",
      type ?? "Float64",
      "-dstnodata",
      String(value),
    ]),
  }));
  const said = (name: string): Finding =>
    note(`${name} was set to ${value}, so that ground with no data does not become 0.`);
  return {
    inputs,
    values: Object.fromEntries(open.map((name) => [name, value])),
    findings: value === declared ? [] : open.map(said),
  };
}
