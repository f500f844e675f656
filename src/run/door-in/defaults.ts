import { randomInt } from "node:crypto";
import { isAbsent } from "../../arguments/bind.js";
import { CrsValue, invalid } from "../../arguments/call.js";
import type { Parameter } from "../../catalog/operation.js";
import type { Bench } from "../../datasets/dataset.js";
import { isVector } from "../../datasets/dataset.js";
import type { Amendment, Job } from "../job.js";
import { inputFor, isGiven, mainInput, rastersOf } from "../job.js";

/** Marks a vertex that a raster had no value for, until the door out makes it unknown. */
export const NO_SAMPLE = -1e38;

/** A list of choices that may be left out and has no default. QGIS promises all of them, and then takes none. */
const meansAll = (parameter: Parameter): boolean =>
  Boolean(parameter.options && parameter.multiple && parameter.optional) && isAbsent(parameter.default);

/** GRASS's region is by default the layer's own box, and rounding then puts the outermost points outside it. */
function regionRoundLayer(job: Job): string | undefined {
  const extent =
    job.rules.geometry === "untouched" && rastersOf(job).length === 0 && mainInput(job)?.current.facts.extent;
  if (!extent) return undefined;
  const [west, south, east, north] = extent;
  const margin = Math.max(east - west, north - south, 1e-3) / 100;
  const limit = mainInput(job)?.current.facts.crs?.geographic ? 90 : Infinity;
  return [west - margin, east + margin, Math.max(-limit, south - margin), Math.min(limit, north + margin)].join();
}

/** Arguments that follow from the data, or that must be fixed for a run to be repeatable. */
export function fillDefaults(_: Bench, job: Job): Amendment {
  const chosen: Record<string, unknown> = {};
  const values: Record<string, unknown> = {};
  const region = regionRoundLayer(job);
  for (const parameter of job.operation.parameters.filter(({ name }) => !isGiven(job, name))) {
    const { name, role } = parameter;
    const layer = inputFor(job, parameter)?.current;
    if (role === "seed") chosen[name] = randomInt(1, Math.min(parameter.max ?? Infinity, 2 ** 31 - 1));
    else if (role === "geometry_column" && layer && isVector(layer))
      values[name] = layer.facts.geometry_column || "geometry";
    else if (name === "GRASS_REGION_PARAMETER" && region && job.values[name] === undefined) values[name] = region;
    else if (name === job.rules.samples?.fill) values[name] = NO_SAMPLE;
    else if (meansAll(parameter) && job.values[name] === undefined)
      values[name] = [...(parameter.options ?? []).keys()];
    else if (parameter.type === "crs" && !parameter.optional && job.values[name] === undefined) {
      if (!job.frame.working || job.rules.crs)
        throw invalid(parameter, `${job.operation.id} needs this argument.`, "MISSING_ARGUMENT");
      values[name] = new CrsValue(job.frame.working.id);
    }
  }
  return { chosen, values: { ...values, ...chosen } };
}
