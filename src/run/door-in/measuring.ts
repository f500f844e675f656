import { Position, standIns } from "../../arguments/call.js";
import { bindEnum } from "../../arguments/scalars.js";
import type { Rules } from "../../catalog/entry.js";
import { isRaster } from "../../datasets/dataset.js";
import type { Truth } from "../../datasets/earth.js";
import { TRUE_WITHIN } from "../../datasets/earth.js";
import { isUpright, sameGrid } from "../../datasets/grids.js";
import type { CrsFacts } from "../../worker/place-facts.js";
import type { RasterFacts } from "../../worker/raster-facts.js";
import type { Job } from "../job.js";
import { argument, isGiven, mainInput, modelOf, parameterNamed, spatialOf, vectorsOf, withRole } from "../job.js";
import { groundQuantities, quantitiesOf } from "./quantities.js";

type Measures = NonNullable<Rules["measures"]> | "unknown";

/** Whether an argument has the value that a rule names: an enum's label, or true for one that is on or given. */
export function argumentIs(job: Job, name: string, wanted: unknown): boolean {
  const parameter = parameterNamed(job, name);
  if (!parameter) return false;
  return wanted === true ? Boolean(argument(job, name)) : argument(job, name) === bindEnum(parameter, wanted);
}

/** What this call measures, which may be less than what its operation can. */
export function measuresOf(job: Job): Measures {
  const { measures, measures_when, planar_outputs, unit_columns, cell_table } = job.rules;
  if (
    measures_when &&
    !Object.entries(measures_when).some(([name, wanted]) => [wanted].flat().some((one) => argumentIs(job, name, one)))
  )
    return "nothing";
  if (job.call.outputs.some(({ parameter }) => planar_outputs?.includes(parameter.name))) return "planar";
  // The door out fills such a table with ground areas, cell by cell.
  if (cell_table && job.targets.every(({ kind }) => kind === "vector")) return "nothing";
  // Where a choice decides how it measures, the entry's default is the ellipsoid; any other choice is a plane.
  const chosePlane = job.operation.parameters.some(
    (one) => one.ownDefault && one.options && !argumentIs(job, one.name, one.default),
  );
  if (measures === "ellipsoid" && chosePlane && job.operation.engine.runs === "registry") return "planar";
  return measures ?? (unit_columns && !job.rules.crs ? "planar" : "unknown");
}

/** What the engine's plane must get right, if anything; and whether lengths come out in its unit. */
export function truthNeeded(job: Job, crs: CrsFacts): { truth: Truth; inMetres: boolean } | undefined {
  const measures = measuresOf(job);
  const hasLengths = groundQuantities(job).some(({ dimension }) => dimension === "length");
  if (measures === "planar" || (measures === "planar_or_degrees" && !crs.geographic))
    return { truth: "lengths", inMetres: true };
  if (measures === "area") return { truth: hasLengths ? "lengths" : "areas", inMetres: true };
  if (measures === "nearness") return { truth: "nearness", inMetres: true };
  return groundQuantities(job).length > 0 ? { truth: hasLengths ? "lengths" : "areas", inMetres: false } : undefined;
}

/** The arguments under which an operation that takes each feature alone then joins them. */
export function joiningArguments({ rules: { each_feature }, values }: Job): string[] {
  return typeof each_feature === "object" ? each_feature.unless.filter((name) => values[name]) : [];
}

/** Whether each region's features can be run apart. Polygons that are only dissolved afterwards can be. */
export function goesByRegion(job: Job): boolean {
  const main = mainInput(job)?.current;
  const apart = joiningArguments(job).every(
    (name) => job.rules.piecewise && parameterNamed(job, name)?.type === "boolean",
  );
  const layersOnly = job.inputs.length === vectorsOf(job).length && job.targets.every(({ kind }) => kind === "vector");
  const free = standIns(job.values, Position).length === 0 && !job.needs.position && !job.rules.crs;
  return Boolean(job.rules.each_feature && main?.facts.extent && apart && layersOnly && free && job.targets.length > 0);
}

/** GDAL's distance tools take cells to be square; the slope family and QGIS's own algorithms do not. */
export function takesOblongCells({ operation: { engine }, rules }: Job): boolean {
  // Ours then measure each cell where it lies.
  if (engine.runs === "own" && rules.measures === "ellipsoid") return true;
  return (
    !rules.square_cells &&
    (engine.oblongCells === "always" || (rules.terrain === true && engine.oblongCells === "terrain"))
  );
}

/** Whether each tile of a grid can be run apart, since a cell's result depends only on its neighbours. */
export function goesByTile(job: Job, grid: RasterFacts): boolean {
  const local = job.rules.terrain && job.operation.entry.facets.reach?.join() === "neighbourhood";
  const cellsOnly = job.inputs.every(({ current }) => isRaster(current) && sameGrid(current.facts, grid));
  const free = standIns(job.values, Position).length + quantitiesOf(job).length === 0;
  const rightAngled = grid.placement?.ground.every(([, , skew]) => Math.abs(skew) <= TRUE_WITHIN);
  const ontoGrids = job.targets.every(({ kind }) => kind === "raster");
  return Boolean(local && cellsOnly && free && rightAngled && ontoGrids && isUpright(grid) && takesOblongCells(job));
}

/** A plain file that is no report holds positions, which the door out cannot bring back. */
export function writesPositionsToFiles({ operation, targets }: Job): boolean {
  const isReport = ["number", "description"].includes(operation.entry.facets.produces?.[0] ?? "");
  return !isReport && targets.some(({ kind }) => kind === "file" || kind === "folder");
}

/** Why the data cannot be taken out of its own coordinates, if it cannot. */
export function pinnedBy(job: Job): string | undefined {
  const coordinate = withRole(job, "coordinate").find(
    ({ name }) => isGiven(job, name) && !(job.values[name] instanceof Position) && !job.rules.spot?.includes(name),
  );
  if (coordinate) return `${coordinate.name} is in its coordinates`;
  if (job.needs.position) return `${job.needs.position} uses its coordinates`;
  if (job.rules.crs === "own" && (!modelOf(job) || measuresOf(job) !== "nothing"))
    return "this operation works on its own coordinates";
  if (withRole(job, "in_place").length > 0 && !modelOf(job)) return "it is edited in place";
  const fixed = spatialOf(job).find(({ current }) => ["pointcloud", "mesh"].includes(current.facts.type));
  return fixed && `it is a ${fixed.current.facts.type}`;
}
