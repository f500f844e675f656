import { AlidadeError } from "../../core/errors.js";
import type { Finding } from "../../core/findings.js";
import { check, warning } from "../../core/findings.js";
import { percent } from "../../core/text.js";
import { compose, invert } from "../../datasets/affine.js";
import type { Bench } from "../../datasets/dataset.js";
import { crsName } from "../../datasets/dataset.js";
import type { Truth } from "../../datasets/earth.js";
import { centreScale, distortion, localProjection, misstatement, TRUE_WITHIN } from "../../datasets/earth.js";
import type { Lattice } from "../../datasets/grids.js";
import { hasSquareCells, isUpright } from "../../datasets/grids.js";
import type { CrsFacts, GeoTransform } from "../../worker/place-facts.js";
import type { RasterFacts } from "../../worker/raster-facts.js";
import type { Frame, Job } from "../job.js";
import { modelOf, withRole } from "../job.js";
import { goesByRegion, goesByTile, pinnedBy } from "./measuring.js";
import type { Site } from "./site.js";

/** Past this, one plane cannot hold the data and a number would be plainly wrong. */
const WORST_ALLOWED = 0.03;

export type Plane = Pick<Frame, "working" | "affine" | "unit" | "apart" | "reason"> & { findings?: Finding[] };

const within = (error: number): string => `within ${percent(Math.max(error, 1e-4))}`;

export function fault(crs: CrsFacts, error: number): string {
  if (crs.geographic) return `${crsName(crs)} is in degrees`;
  if (!Number.isFinite(error)) return `${crsName(crs)} cannot hold all of this ground`;
  return error > TRUE_WITHIN
    ? `${crsName(crs)} misstates lengths or areas here by up to ${percent(error)}`
    : `${crsName(crs)} is in ${crs.unit}`;
}

export function checkStretch(error: number, why: string): Finding {
  const passed = error <= TRUE_WITHIN;
  const detail = passed
    ? `Lengths and areas are true to the ground ${within(error)}.`
    : `Lengths and areas may be off by up to ${percent(error)}: ${why}`;
  return check("x-alidade:true_to_ground", passed, "TOO_WIDE_FOR_A_PLANE", detail);
}

function inexact(error: number, why: string): Finding[] {
  if (error > WORST_ALLOWED) throw new AlidadeError("CRS_UNSUITABLE", `This measures on the ground, but ${why}`);
  return [checkStretch(error, why)];
}

/** From a grid's CRS to one in which its cells are upright and `across` by `down`, about the point `centre`. */
export function alongGrid(grid: Lattice, [across, down]: [number, number], [x, y]: [number, number]): GeoTransform {
  return compose(
    [x - (across * grid.width) / 2, across, 0, y + (down * grid.height) / 2, 0, -down],
    invert(grid.transform),
  );
}

/** The site's own coordinates, stretched along each axis so that they are metres at its centre. */
export async function stretchedPlane(
  bench: Bench,
  site: Site,
  truth: Truth,
  grid?: Lattice,
): Promise<Pick<Frame, "working" | "affine">> {
  const [x, y] = centreScale(site.placement, truth);
  const [west, south, east, north] = site.extent ?? [0, 0, 0, 0];
  const middle: [number, number] = [(west + east) / 2, (south + north) / 2];
  const centre = await bench.qgis.call("transform_point", { point: middle, source: site.crs.id, target: "EPSG:4326" });
  const working = await bench.qgis.call("describe_crs", {
    definition: localProjection([...centre, ...centre], truth).definition,
  });
  if (!grid) return { working, affine: [-x * middle[0], x, 0, -y * middle[1], 0, y] };
  const [, a, b, , c, d] = grid.transform;
  const sides: [number, number] = [Math.hypot(a * x, c * y), Math.hypot(b * x, d * y)];
  const side = Math.sqrt(sides[0] * sides[1]);
  return {
    working,
    affine: alongGrid(grid, Math.abs(sides[0] / sides[1] - 1) < TRUE_WITHIN / 2 ? [side, side] : sides, [0, 0]),
  };
}

function pinnedPlane({ crs, placement }: Site, truth: Truth, inMetres: boolean, pinned: string): Plane {
  const error = distortion(crs, placement, truth);
  const reason = `${fault(crs, error)}, and the data cannot be moved because ${pinned}.`;
  const [unit] = centreScale(placement);
  // A plane that keeps angles has one scale over a small site, which distances in the arguments can be given in.
  if (
    !inMetres &&
    !crs.geographic &&
    error > TRUE_WITHIN &&
    misstatement(placement, [unit, unit], truth) <= TRUE_WITHIN
  )
    return { working: crs, unit, reason: `${reason} Distances were scaled to match.` };
  const why = `${reason} Reproject it first to a local CRS in metres, such as its UTM zone.`;
  if (error > TRUE_WITHIN) return { working: crs, reason, findings: inexact(error, why) };
  const caveat = `Lengths and areas in the result are in ${crs.unit}, the unit of ${crsName(crs)}, because ${pinned}.`;
  return { working: crs, reason, findings: [warning("RESULT_IN_WORKING_CRS", caveat)] };
}

/** GDAL's distance grid wants square cells of whole numbers, and with no values listed takes a gap for a target. */
function suitsProximity(job: Job, grid: RasterFacts): boolean {
  const listed = withRole(job, "cell_values").some(({ name }) => job.values[name]);
  const hasGaps = grid.bands.some(({ valid, nodata }) => nodata !== 0 && valid < grid.width * grid.height);
  return hasSquareCells(grid) && grid.bands.every(({ whole }) => whole) && (listed || !hasGaps);
}

/** The plane, or the way of doing without one, in which an operation that measures is true to the ground. */
export async function measuringPlane(
  bench: Bench,
  job: Job,
  site: Site,
  { truth, inMetres }: { truth: Truth; inMetres: boolean },
): Promise<Plane> {
  const { crs, placement } = site;
  const grid = modelOf(job)?.current.facts;
  const error = distortion(crs, placement, truth);
  const suits = error <= TRUE_WITHIN && (crs.metres_per_unit === 1 || !inMetres);
  if (job.rules.stand_in && grid && isUpright(grid) && !(suits && suitsProximity(job, grid)))
    return { working: crs, unit: 1, apart: "stand_in", reason: "Measured in metres on the WGS 84 ellipsoid." };
  if (suits) return { working: crs, reason: `${crsName(crs)} is true to the ground here, ${within(error)}.` };
  const pinned = pinnedBy(job);
  if (pinned) return pinnedPlane(site, truth, inMetres, pinned);

  const because = (how: string): string => `${fault(crs, error)}, so ${how}.`;
  const drift = misstatement(placement, centreScale(placement, truth), truth);
  if (drift <= TRUE_WITHIN && site.extent && (grid || job.targets.some(({ kind }) => kind === "raster"))) {
    const reason = because(`its coordinates were restated in metres, true ${within(drift)}, and no cell was resampled`);
    return { ...(await stretchedPlane(bench, site, truth, grid)), reason };
  }
  if (grid && goesByTile(job, grid))
    return {
      working: crs,
      unit: 1,
      apart: "tiles",
      reason: because("each tile of the grid was worked on with its own cell size in metres"),
    };

  const local = localProjection(site.lonlat ?? [0, 0, 0, 0], truth);
  if (local.error > TRUE_WITHIN && goesByRegion(job)) {
    const working = await bench.qgis.call("describe_crs", { definition: "EPSG:4326" });
    return {
      working,
      unit: 1,
      apart: "regions",
      reason: because("each region was worked on in metres, on a projection centred on it"),
    };
  }
  const least = Math.min(error, local.error);
  const why =
    "the data is spread too widely for any one plane, and this operation needs it all in one. Split it by region (native:extractbyextent) and run each part.";
  // Which thing is nearest is a local matter, which a plane that keeps angles gets right however wide it is.
  const findings = least > TRUE_WITHIN && truth !== "nearness" ? inexact(least, why) : [];
  if (crs.metres_per_unit === 1 && error <= local.error && truth !== "nearness")
    return { working: crs, reason: `No plane holds this data better than ${crsName(crs)}.`, findings };
  const working = await bench.qgis.call("describe_crs", { definition: local.definition });
  const truthful = local.error <= TRUE_WITHIN ? `, true ${within(local.error)}` : "";
  return {
    working,
    reason: because(`the work was done in metres on a projection centred on the data${truthful}`),
    findings,
  };
}
