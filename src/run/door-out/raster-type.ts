import { invalid } from "../../arguments/call.js";
import type { Finding } from "../../core/findings.js";
import { note, warning } from "../../core/findings.js";
import { toNumber } from "../../core/units.js";
import {
  canHold,
  commonType,
  FLOAT32_WHOLE,
  freeValue,
  integerRange,
  isScaled,
  magnitude,
  valueRange,
} from "../../datasets/cell-types.js";
import type { Dataset } from "../../datasets/dataset.js";
import { restateCells } from "../../datasets/raster-copy.js";
import { reopen } from "../../datasets/working-copy.js";
import type { BandFacts, RasterFacts } from "../../worker/raster-facts.js";
import { stemOf } from "../../workspace/dataset-files.js";
import { tooNarrow } from "../door-in/cell-type.js";
import { measuresOf } from "../door-in/measuring.js";
import type { Job } from "../job.js";
import { isGiven, rastersOf, vectorsOf, withRole } from "../job.js";
import type { OutputStep } from "./output.js";

/** The bands of the inputs whose values the engine read, as their files store them. */
export const storedBands = (job: Job): BandFacts[] =>
  rastersOf(job).flatMap(({ ref, original: { facts } }) =>
    facts.type === "raster" && ref.parameter.role !== "grid" ? facts.bands : [],
  );

export const hasGaps = ({ bands, width, height }: RasterFacts): boolean =>
  bands.some((band) => band.valid + band.not_finite < width * height);

export const unusedByte = (bands: BandFacts[]): number | undefined =>
  bands[0]?.unused_bytes?.findLast((value) => bands.every(({ unused_bytes }) => unused_bytes?.includes(value)));

function creationOptions(job: Job): string[] {
  const pairs = withRole(job, "creation_options").flatMap(({ name }) => String(job.call.values[name] ?? "").split("|"));
  return pairs.filter(Boolean).flatMap((pair) => ["-co", pair]);
}

/** Whether Float32 would change values that the data held, or lose what tells one computed value from the next. */
function needsDouble(job: Job, bands: BandFacts[]): boolean {
  if (bands.every((band) => band.fits_float32)) return false;
  const [low, high] = valueRange(bands);
  const wideSources = vectorsOf(job).length > 0 || storedBands(job).some((band) => !band.fits_float32);
  const copied = measuresOf(job) === "nothing";
  return magnitude(bands) > FLOAT32_WHOLE || (wideSources && (copied || magnitude(bands) > 100 * (high - low)));
}

/** The type that the caller chose, or that the inputs had, or the engine's default; whichever holds the values. */
function finalType(job: Job, { label, facts: { bands } }: Dataset<RasterFacts>): [string, ...Finding[]] {
  const [parameter] = withRole(job, "data_type");
  const [own, stored, type] = [commonType(bands), storedBands(job), job.narrowTo];
  const whole = bands.every((band) => band.whole);
  const holds = (narrow: string): boolean =>
    narrow === "Float32"
      ? !needsDouble(job, bands)
      : whole && valueRange(bands).every((end) => !Number.isFinite(end) || canHold(narrow, end));
  if (!type || !parameter) {
    const restores =
      job.rules.keeps_values && stored.length > 0 && !isGiven(job, parameter?.name) && !stored.some(isScaled);
    return [restores && holds(commonType(stored)) ? commonType(stored) : own];
  }
  if (holds(type)) return [type];
  if (!isGiven(job, parameter.name)) return [own, note(`${label} is ${own}, since ${type} would change its values.`)];
  tooNarrow(parameter, type, valueRange(bands));
  if (type === "Float32" && whole)
    throw invalid(
      parameter,
      `Float32 holds whole numbers only up to ${FLOAT32_WHOLE}, so different values would become the same. Choose Int32 or Float64.`,
      "DATA_TYPE_TOO_NARROW",
    );
  const loss = type === "Float32" ? "holds about seven digits" : "holds whole numbers only";
  return [type, warning("VALUES_ROUNDED", `${type} ${loss}, so the values of ${label} were rounded.`)];
}

/** The caller's or the input's own nodata value if it will serve, and none if there was none and there is no gap. */
function finalNodata(job: Job, facts: RasterFacts, type: string): number | string | null {
  const { bands } = facts;
  const own = bands[0]?.nodata ?? null;
  const stored = storedBands(job);
  const [low, high] = valueRange(bands);
  const asked = Object.values(job.call.given).some((given) => toNumber(given) === own);
  const copied = job.rules.keeps_values && !asked && !stored.some(isScaled);
  if (!hasGaps(facts) && (own === null || (copied && stored.every(({ nodata }) => nodata === null)))) return null;
  if (typeof own === "string" && !integerRange(type)) return own;
  const inherited =
    stored.every(({ nodata }) => nodata === stored[0]?.nodata) && copied ? stored[0]?.nodata : undefined;
  if (typeof inherited === "number" && canHold(type, inherited) && (inherited < low || inherited > high))
    return inherited;
  if (typeof own === "number" && (type === commonType(bands) || canHold(type, own))) return own;
  return freeValue(bands, type) ?? null;
}

/** Writes the result in its final type, with its final nodata value and the caller's creation options. */
export const settleFinalType: OutputStep<RasterFacts> = async (bench, job, { result }) => {
  const { facts } = result;
  if (job.rules.writes_index || facts.bands.some(({ masked }) => masked)) return {};
  const [type, ...findings] = finalType(job, result);
  const nodata = finalNodata(job, facts, type);
  const options = creationOptions(job);
  const rewritten =
    result.changes.some((change) => change !== "cells_restated") ||
    withRole(job, "creation_options").some(({ name }) => job.values[name] === "");
  if (type === commonType(facts.bands) && facts.driver === "GTiff" && !(rewritten && options.length > 0)) {
    if (nodata === (facts.bands[0]?.nodata ?? null)) return { findings };
    if (nodata === null) {
      await bench.qgis.call("edit_raster", { path: result.source.path, nodata: "none" });
      return {
        dataset: { ...result, facts: { ...facts, bands: facts.bands.map((band) => ({ ...band, nodata })) } },
        findings,
      };
    }
  }
  const output = bench.scratch.file(`${stemOf(result.source.path)}.tif`);
  const write = async (from: Dataset<RasterFacts>, more: string[]): Promise<Dataset<RasterFacts>> => {
    await bench.qgis.call("translate_raster", {
      path: from.source.path,
      output,
      options: ["-of", "GTiff", "-co", "BIGTIFF=IF_SAFER", ...more, ...options],
    });
    // Float32 in place of the Float64 that the engine computed in is what it would have written itself.
    return reopen(bench, result, type === "Float32" ? [] : "retyped", output);
  };
  const mark = nodata ?? (hasGaps(facts) && type === "Byte" ? (unusedByte(facts.bands) ?? null) : null);
  if (mark !== null || !hasGaps(facts)) {
    // A view reads its source in its own type, in which the old nodata value must still be itself.
    const marked = await restateCells(bench, result, "retyped", { type: "Float64", nodata: mark });
    return { dataset: await write(marked, ["-ot", type]), findings };
  }
  const said = note(
    `The cells of ${result.label} use the whole range of ${type}, so a mask band marks where it has no data.`,
  );
  return {
    dataset: await write(result, ["-ot", type, "-a_nodata", "none", "-mask", "mask,1"]),
    findings: [...findings, said],
  };
};
