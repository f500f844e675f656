import { randomInt } from "node:crypto";
import { CrsValue, invalid } from "../../arguments/call.js";
import type { Parameter } from "../../catalog/operation.js";
import { freeValue, integerRange, valueRange } from "../../datasets/cell-types.js";
import { isVector } from "../../datasets/dataset.js";
import { warpRaster } from "../../datasets/working-copy.js";
import type { Run } from "../run.js";

const isGiven = (run: Run, { name }: Parameter): boolean =>
  run.call.given[name] !== undefined && run.call.given[name] !== null;

export function tooNarrow(parameter: Parameter, type: string, [low, high]: [number, number]): void {
  const [least, most] = integerRange(type) ?? [-Infinity, Infinity];
  if (low >= least && high <= most) return;
  const problem = `${type} holds ${least} to ${most}, but the values run from ${low} to ${high}, so they would overflow.`;
  throw invalid(parameter, `${problem} Choose a wider type, such as Float32.`, "DATA_TYPE_TOO_NARROW");
}

/** Copied values can be held to an integer type now; computed ones are made in a wide type and held to it after. */
function settleDataType(run: Run): string | undefined {
  const [parameter] = run.withRole("data_type");
  const type = parameter && run.choiceOf(parameter);
  if (!parameter || !type || !integerRange(type)) return /^Float/.test(type ?? "") ? type : undefined;
  const bands = run.rasters.flatMap(({ current }) => current.facts.bands);
  const wide = parameter.options?.indexOf("Float64") ?? -1;
  if (run.rules.keeps_values) {
    tooNarrow(parameter, type, valueRange(bands));
    if (bands.some((band) => !band.whole))
      run.warn("VALUES_ROUNDED", `${type} holds whole numbers only, so fractions were lost.`);
  } else if (wide >= 0) {
    run.call.values[parameter.name] = wide;
    run.narrowTo = type;
  }
  return type;
}

/** Without a nodata value, what a clip, warp or mosaic leaves uncovered becomes 0 and counts as data. */
async function settleNodata(run: Run, type: string | undefined): Promise<void> {
  const parameters = run.withRole("nodata");
  const bands = run.rasters.flatMap(({ current }) => current.facts.bands);
  if (!run.rules.keeps_values || parameters.length === 0 || bands.length === 0) return;
  const [low, high] = valueRange(bands);
  const [least, most] = integerRange(type ?? bands[0]?.type) ?? [-Infinity, Infinity];
  const declared = bands.map((band) => band.nodata).find((value) => typeof value === "number");
  const alike = bands.every((band) => band.nodata === declared);
  const usable =
    declared !== undefined && declared >= least && declared <= most && (alike || declared < low || declared > high);
  const given = parameters
    .filter((parameter) => isGiven(run, parameter))
    .map(({ name }) => Number(run.call.values[name]))[0];
  const value = given ?? (usable ? declared : freeValue(bands, type));
  if (value === undefined) {
    run.warn(
      "NODATA_UNAVAILABLE",
      "The cells use their type's whole range, so no value is free for nodata; ground that is not covered will be 0.",
    );
    return;
  }
  for (const parameter of parameters.filter((one) => !isGiven(run, one))) {
    run.call.values[parameter.name] = value;
    if (value !== declared)
      run.notes.push(`${parameter.name} was set to ${value}, so that ground with no data does not become 0.`);
  }
  // A mosaic copies each tile's own nodata value as if it were data, unless all share one.
  for (const input of run.rasters.length > 1 ? run.rasters : []) {
    const own = input.current.facts.bands[0]?.nodata;
    if (own !== null && own !== value)
      input.current = await warpRaster(run, input.current, ["-ot", type ?? "Float64", "-dstnodata", String(value)]);
  }
}

/** Arguments that follow from the data, or that must be fixed for a run to be repeatable. */
export async function fillIn(run: Run): Promise<void> {
  const { values } = run.call;
  for (const parameter of run.operation.parameters.filter((one) => !isGiven(run, one))) {
    const layer = run.inputFor(parameter)?.current;
    if (parameter.role === "seed") {
      run.chosen[parameter.name] = randomInt(1, Math.min(parameter.max ?? Infinity, 2 ** 31 - 1));
      values[parameter.name] = run.chosen[parameter.name];
    } else if (parameter.type === "crs" && !parameter.optional && values[parameter.name] === undefined) {
      if (!run.frame.working || run.rules.crs)
        throw invalid(parameter, `${run.operation.id} needs this argument.`, "MISSING_ARGUMENT");
      values[parameter.name] = new CrsValue(run.frame.working.id);
    }
    if (parameter.role === "geometry_column" && layer && isVector(layer))
      values[parameter.name] = layer.facts.geometry_column || "geometry";
  }
  await settleNodata(run, settleDataType(run));
}
