import { Position, standIns } from "../../arguments/call.js";
import { warning } from "../../core/findings.js";
import type { Bench, Change, Changed } from "../../datasets/dataset.js";
import { isRaster } from "../../datasets/dataset.js";
import { enclosing, footprint, middleLongitude, wrapsRound } from "../../datasets/earth.js";
import type { Lattice } from "../../datasets/grids.js";
import { cellSides, isAskew, isUpright, ontoGrid, sameGrid } from "../../datasets/grids.js";
import { fromLongitude, layOnGrid, warpRaster, withGaps } from "../../datasets/raster-copy.js";
import type { Box } from "../../worker/place-facts.js";
import type { RasterFacts } from "../../worker/raster-facts.js";
import type { Amendment, Input, Job } from "../job.js";
import {
  anchorOf,
  carriesShapes,
  eachInput,
  isGiven,
  modelOf,
  rastersOf,
  spatialOf,
  vectorsOf,
  withRole,
} from "../job.js";
import { resampling } from "./align-grids.js";
import { copiesOneRaster, plainRasters, seesFilesAsStored } from "./as-stored.js";
import { measuresOf, writesPositionsToFiles } from "./measuring.js";
import { outputCrs } from "./quantities.js";

export const positionsOf = (job: Job): unknown[] => [
  ...standIns(job.values, Position),
  ...job.inputs.filter(({ ref }) => ref.use === "extent"),
  ...withRole(job, "coordinate").filter(({ name }) => isGiven(job, name)),
];

/** Changes some rasters, and notes what became of the model's grid. */
export async function relay(
  job: Job,
  by: Change,
  change: (input: Input<RasterFacts>) => Promise<Changed<RasterFacts>>,
): Promise<Amendment> {
  const { inputs, findings } = await eachInput(plainRasters(job), change);
  const before = modelOf(job);
  const after = inputs.find(({ ref }) => ref === before?.ref)?.current;
  const relaid = before && after && isRaster(after) && after !== before.current;
  return { inputs, findings, layouts: relaid ? [{ before: before.current.facts, after: after.facts, by }] : [] };
}

/** Whether the engine can work along a turned grid's own rows and columns, with everything else turned to match. */
function worksAlongGrid(job: Job, grid: RasterFacts): boolean {
  const [, a, b, , c, d] = grid.transform;
  const square = Math.abs(a * b + c * d) < 1e-6 * Math.abs(a * d - b * c) && !grid.crs?.geographic;
  const boxes = positionsOf(job).some((one) => !(one instanceof Position) || one.coordinates.length > 2);
  const measures = measuresOf(job) !== "nothing";
  const alike = rastersOf(job).every(({ current }) => sameGrid(current.facts, grid));
  return (
    alike &&
    !boxes &&
    !job.needs.position &&
    !outputCrs(job) &&
    !writesPositionsToFiles(job) &&
    (!measures || (square && Boolean(job.rules.any_direction)))
  );
}

function uprightGrid(facts: RasterFacts): Lattice {
  const [west, south, east, north] = facts.extent;
  const [, a, b] = facts.transform;
  const side = Math.sqrt(cellSides(facts).reduce((area, length) => area * length));
  const reordered = Math.abs(a) > Math.abs(b) ? [facts.width, facts.height] : [facts.height, facts.width];
  const [width = 1, height = 1] = isAskew(facts)
    ? [east - west, north - south].map((span) => Math.ceil(span / side))
    : reordered;
  const [across, down] = isAskew(facts) ? [side, side] : [(east - west) / width, (north - south) / height];
  return { crs: facts.crs, width, height, transform: [west, across, 0, north, 0, -down] };
}

/** Rows north to south and columns west to east. Only a grid that lies askew is resampled, and only if it must be. */
export function turnUpright(bench: Bench, job: Job): Promise<Amendment> {
  return relay(job, "turned", async (input) => {
    const { label, facts } = input.current;
    if (isUpright(facts)) return {};
    if (!isAskew(facts)) return { dataset: await layOnGrid(bench, input.current, "turned", uprightGrid(facts)) };
    // A warp to another CRS reads any grid, and should be the only resampling.
    if (worksAlongGrid(job, facts) || (outputCrs(job) && copiesOneRaster(job))) return {};
    const options = [...ontoGrid(uprightGrid(facts)), ...resampling(job, input), ...withGaps(facts)];
    const message = `The grid of ${label} is turned from north, and ${job.operation.id} needs it upright, so it was resampled.`;
    return {
      dataset: await warpRaster(bench, input.current, "resampled", options),
      findings: [warning("RASTER_RESAMPLED", message)],
    };
  });
}

const crosses = ([west, , east]: Box): boolean => west > east;

/** The longitude that the work is centred on, where inputs in degrees would not otherwise meet or hold together. */
function meridianOf(job: Job): number | undefined {
  const anchor = anchorOf(job)?.current;
  const others = spatialOf(job).length > 1 || positionsOf(job).length > 0;
  if (!anchor?.facts.crs?.geographic || !anchor.facts.extent || seesFilesAsStored(job)) return undefined;
  const [west, , east] = anchor.facts.extent;
  const layers = vectorsOf(job).map(({ current }) => current.facts);
  const places = layers.map(footprint).filter((box) => box !== undefined);
  if (isRaster(anchor) || anchor.facts.type === "mesh") {
    if (east - west < 359.9) return (west + east) / 2;
    return others || outputCrs(job) ? (places.some(crosses) ? 180 : 0) : undefined;
  }
  const straddling = layers.filter((facts) => wrapsRound(facts) === "antimeridian");
  const leaps = straddling.some(({ longitudes }) => longitudes?.leaps);
  const rebuilt = job.operation.engine.rebuildsShapes && job.targets.some(({ kind }) => kind === "vector");
  if (leaps && rebuilt) return middleLongitude(enclosing(places));
  const shapesMatter = others || job.rules.ground_columns || (!job.rules.crs && job.rules.geometry !== "untouched");
  // A grid or a hull made from points on both sides of 180° would otherwise span the globe.
  const spans = job.targets.some(({ kind }) => kind === "raster" || (kind === "vector" && !carriesShapes(job)));
  const apart = leaps || (spans && straddling.length > 0);
  const runsOn = others && layers.some(({ crs, extent }) => crs?.geographic && extent && extent[2] > 180);
  if (!shapesMatter || job.rules.crs === "ignored" || !(apart || runsOn)) return undefined;
  return middleLongitude(enclosing(places));
}

/** Longitudes may run from 0 to 360 in one input and from -180 to 180 in the next. */
export async function meetLongitudes(bench: Bench, job: Job): Promise<Amendment> {
  const meridian = meridianOf(job);
  if (meridian === undefined) return {};
  const shifted = await relay(job, "shifted", async ({ current }) => {
    const { crs, extent, transform } = current.facts;
    const beyond = Math.max(meridian - 180 - extent[0], extent[2] - meridian - 180);
    const strays = crs?.geographic && isUpright(current.facts) && beyond > transform[1];
    return strays ? { dataset: await fromLongitude(bench, current, meridian - 180) } : {};
  });
  return { ...shifted, meridian };
}
