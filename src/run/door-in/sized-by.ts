import type { Parameter } from "../../catalog/operation.js";
import type { SizeKind, Sizes } from "../../catalog/size-notes.js";
import { argument, choiceOf, type Job, parameterNamed } from "../job.js";

/** QGIS adds these to GRASS's own parameters. */
const GRASS_CELL = "GRASS_REGION_CELLSIZE_PARAMETER";
const GRASS_SNAP = "GRASS_SNAP_TOLERANCE_PARAMETER";

function holds(job: Job, choices: Record<string, string | boolean>): boolean {
  return Object.entries(choices).every(([name, wanted]) => {
    const parameter = parameterNamed(job, name);
    if (!parameter) return false;
    return typeof wanted === "boolean" ? Boolean(argument(job, name)) === wanted : choiceOf(job, parameter) === wanted;
  });
}

const kindsOf = (sizes: Sizes | undefined): [string, Record<string, string | boolean>][] =>
  typeof sizes === "string" ? [[sizes, {}]] : Object.entries(sizes ?? {});

/** Where an entry that makes a raster names no cell size, each size in map units is taken for one. */
function sizesOf(job: Job, { name, role, sizes }: Parameter): Sizes | undefined {
  if (sizes || name === GRASS_SNAP) return sizes;
  const declared = job.operation.parameters.some((other) => kindsOf(other.sizes).some(([kind]) => kind === "cell"));
  const makesRaster = job.targets.some(({ kind }) => kind === "raster");
  return name === GRASS_CELL || (role === "map_units" && makesRaster && !declared) ? "cell" : undefined;
}

/** The parameters that size the result in this way, under the call's choices. */
export const sizedBy = (job: Job, wanted: SizeKind): Parameter[] =>
  job.operation.parameters.filter((parameter) =>
    kindsOf(sizesOf(job, parameter)).some(([kind, choices]) => kind === wanted && holds(job, choices)),
  );
