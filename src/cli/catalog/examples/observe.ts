import type { Cardinality, Changes, Grid, Reach } from "../../../core/facets.js";
import { type Dataset, isRaster, isVector, kindOf } from "../../../datasets/dataset.js";
import { sameGrid } from "../../../datasets/grids.js";
import { mainOf } from "../../../run/door-out/output.js";
import { mainInput, vectorsOf } from "../../../run/job.js";
import type { Attempt } from "../../../run/stages.js";

/** For each facet, the values that what was seen would justify; an entry must declare at least one. */
export interface Observation {
  produces?: string[];
  cardinality?: Cardinality[];
  changes?: Changes[];
  grid?: Grid[];
  reach?: Reach[];
}

/** A plain file says nothing of what it holds. */
const ANY_FILE = ["number", "table", "map", "description", "raster", "vector", "pointcloud", "mesh"];

function rowsSeen(rowsIn: number, rowsOut: number): Cardinality[] {
  const relation = rowsOut === rowsIn ? "same_as_input" : rowsOut < rowsIn ? "fewer" : "more";
  return rowsOut === 1 ? ["one", relation] : [relation];
}

/** The same outline drawn with other vertices is a change to one caller, and to another is not. */
async function changesSeen({ bench, job }: Attempt, result: Dataset): Promise<Changes[]> {
  const before = vectorsOf(job)
    .filter(({ ref }) => ref.parameter === mainInput(job)?.ref.parameter)
    .map(({ original }) => original.source);
  const { outline, vertices, attributes } = await bench.qgis.call("row_changes", { before, after: result.source });
  const [reshaped, kept]: [Changes, Changes] = attributes ? ["both", "attributes"] : ["geometry", "neither"];
  if (outline) return [reshaped];
  return vertices ? [reshaped, kept] : [kept];
}

/** What one run of an example shows, apart from reach, which takes a second run. */
export async function observe(attempt: Attempt): Promise<Observation> {
  const main = mainOf(attempt.finished);
  const { result } = main ?? {};
  if (!result) return { produces: main ? ANY_FILE : ["number", "description", "table"] };
  const input = mainInput(attempt.job)?.original;
  const produces = [kindOf(result.facts)];
  // A new label on the same coordinates keeps the cells.
  if (input && isRaster(input) && isRaster(result))
    return { produces, grid: [sameGrid({ ...result.facts, crs: input.facts.crs }, input.facts) ? "same" : "new"] };
  if (!input || !isVector(input) || !isVector(result)) return { produces };
  return {
    produces,
    cardinality: rowsSeen(input.facts.rows, result.facts.rows),
    changes: await changesSeen(attempt, result),
  };
}

/**
 * `cells` is how far from a changed input cell the result moved. One probe shows the least that an operation reaches,
 * since a change may die out early; so it can refute a short reach, and never a long one.
 */
export function reachSeen(cells: number): Reach[] {
  if (cells <= 1) return cells < 0.99 ? ["cell", "neighbourhood", "far"] : ["neighbourhood", "far"];
  return cells <= 12 ? ["neighbourhood", "far"] : ["far"];
}
