import type { Finding } from "../../core/findings.js";
import { hasFailed, warning } from "../../core/findings.js";
import { apply } from "../../datasets/affine.js";
import type { Bench } from "../../datasets/dataset.js";
import { distortion, localProjection, NOMINAL_WITHIN, TRUE_WITHIN, wrapsRound } from "../../datasets/earth.js";
import { cellSides, hasSquareCells, isUpright } from "../../datasets/grids.js";
import type { GeoTransform } from "../../worker/place-facts.js";
import type { Amendment, Job } from "../job.js";
import { mainInput, modelOf, spatialOf, vectorsOf } from "../job.js";
import { requireUnit } from "../refusals.js";
import { plainRasters } from "./as-stored.js";
import { checkInputCrs } from "./input-crs.js";
import { measuresOf, pinnedBy, truthNeeded } from "./measuring.js";
import type { Plane } from "./planes.js";
import { alongGrid, fault, measuringPlane, stretchedPlane } from "./planes.js";
import { groundQuantities, outputCrs, ownCrs, quantitiesOf } from "./quantities.js";
import type { Site } from "./site.js";
import { siteOf } from "./site.js";

function leapWarnings(job: Job): Finding[] {
  const shapesMatter = !job.rules.crs && job.rules.geometry !== "untouched";
  return vectorsOf(job)
    .map(({ current }) => current)
    .filter(({ facts }) => shapesMatter && facts.longitudes?.leaps)
    .map(({ label, facts }) => {
      const seen = `${label} has edges that leap from one side of the 180° meridian (the antimeridian) to the other.`;
      const outcome = wrapsRound(facts)
        ? "They were read as taking the short way, across it."
        : "They were read as running the long way round; cut them first with native:antimeridiansplit.";
      return warning("ANTIMERIDIAN", `${seen} ${outcome}`);
    });
}

/** A grid that lies askew is turned upright with everything on it, and oblong cells are made square where they must be. */
function turnedGrid(job: Job): GeoTransform | undefined {
  const grid = plainRasters(job).length > 0 ? modelOf(job)?.current.facts : undefined;
  const squares = grid && job.rules.square_cells && measuresOf(job) === "nothing" && !hasSquareCells(grid);
  if (!grid || outputCrs(job) || (isUpright(grid) && !squares)) return undefined;
  const sides = cellSides(grid);
  const centre = apply(grid.transform, grid.width / 2, grid.height / 2);
  return alongGrid(grid, squares ? [Math.min(...sides), Math.min(...sides)] : sides, centre);
}

/** Where nothing is measured, a plane is needed only for cells of a size on the ground, or for a ring round a pole. */
async function unmeasuredPlane(bench: Bench, job: Job, site: Site): Promise<Plane> {
  const { crs, placement, lonlat } = site;
  const grid = modelOf(job)?.current.facts;
  const sized = quantitiesOf(job).some(
    ({ parameter, amount }) => parameter.role === "map_units" && amount.basis === "ground",
  );
  const makesCells = job.targets.some(({ kind }) => kind === "raster") || grid;
  if (
    sized &&
    makesCells &&
    site.extent &&
    !outputCrs(job) &&
    !pinnedBy(job) &&
    distortion(crs, placement) > NOMINAL_WITHIN
  ) {
    const reason = `${fault(crs, distortion(crs, placement))}, so cells were given their size on the ground at the centre of the data.`;
    return { ...(await stretchedPlane(bench, site, "lengths", grid)), reason };
  }
  const ringsPole = vectorsOf(job).some(
    ({ current: { facts } }) => facts.longitudes?.leaps && wrapsRound(facts) === "pole",
  );
  if (
    ringsPole &&
    lonlat &&
    !grid &&
    !job.rules.crs &&
    !job.rules.geometry &&
    measuresOf(job) !== "ellipsoid" &&
    !pinnedBy(job)
  ) {
    const working = await bench.qgis.call("describe_crs", {
      definition: localProjection(lonlat, "nearness").definition,
    });
    return { working, reason: "The data rings a pole, so the work was done on a projection centred there." };
  }
  const reasons: Record<string, string> = {
    unknown: "The operation's entry does not say what it measures, so that is unknown; the data's own CRS was used.",
    nothing: job.rules.cell_table
      ? "Each cell was measured on the WGS 84 ellipsoid."
      : "Nothing is measured, so the data's own CRS serves.",
    arguments: "No distance was given, so the data's own CRS serves.",
  };
  const reason = job.needs.ellipsoid ? undefined : reasons[measuresOf(job)];
  return { working: crs, reason: reason ?? "Measured in metres on the WGS 84 ellipsoid." };
}

/** Functions in a text are planar, so they get a true plane if one will do and they read no coordinate. */
function textsNeedGround(job: Job, { crs, placement, lonlat }: Site): boolean {
  if (!job.needs.planar) return false;
  if (job.needs.transform) return true;
  if (crs.metres_per_unit === 1 && distortion(crs, placement) <= TRUE_WITHIN) return false;
  return Boolean(
    pinnedBy(job) || job.needs.distance || (lonlat && localProjection(lonlat, "lengths").error > TRUE_WITHIN),
  );
}

async function choosePlane(bench: Bench, job: Job, site: Site, groundFunctions: boolean): Promise<Plane> {
  const inDegrees =
    quantitiesOf(job).some(({ amount }) => amount.basis === "degrees") &&
    groundQuantities(job).every((one) => one.isDefault);
  if (inDegrees && site.crs.geographic) return { working: site.crs, reason: "The caller gave a distance in degrees." };
  // The door for point clouds has already brought them to a true plane.
  if (spatialOf(job).some(({ current }) => current.facts.type === "pointcloud"))
    return { working: site.crs, reason: job.frame.reason };
  const needed =
    job.needs.planar && !groundFunctions ? { truth: "lengths" as const, inMetres: true } : truthNeeded(job, site.crs);
  if (needed) return measuringPlane(bench, job, site, needed);
  return groundFunctions
    ? { working: site.crs, reason: "Each shape was measured where it lies, on the WGS 84 ellipsoid." }
    : unmeasuredPlane(bench, job, site);
}

/** Decides which plane the engine works in, and why. */
export async function chooseFrame(bench: Bench, job: Job): Promise<Amendment> {
  const { rules, needs } = job;
  const onGround = !["nothing", "arguments", "unknown"].includes(measuresOf(job)) || rules.cell_table;
  const sized = quantitiesOf(job).some(({ amount, isDefault }) => !isDefault && amount.basis === "ground");
  const measures =
    onGround || sized || needs.planar || needs.ellipsoid || groundQuantities(job).some((one) => !one.isDefault);
  const alone = rules.crs === "own" && spatialOf(job).length === 1 && !rules.sets_crs;
  const indifferent = (rules.crs === "ignored" || alone) && !measures;
  const findings = indifferent ? [] : checkInputCrs(job);
  if (hasFailed(findings)) return { findings };
  const site = await siteOf(bench, job);
  if (!site) return { findings, frame: { ...job.frame, affine: turnedGrid(job) } };
  const home = spatialOf(job).find((input) => input === mainInput(job))?.current.facts.crs ?? site.crs;
  const place = { home, base: site.crs };
  if (indifferent) return { frame: { ...place, working: site.crs, affine: turnedGrid(job), reason: job.frame.reason } };

  for (const quantity of groundQuantities(job)) requireUnit(quantity, ownCrs(job, quantity) ?? home);
  const groundFunctions = textsNeedGround(job, site);
  const { findings: doubts = [], ...plane } = await choosePlane(bench, job, site, groundFunctions);
  const affine = plane.affine ?? (plane.working?.id === site.crs.id && !plane.apart ? turnedGrid(job) : undefined);
  if (needs.distance && !needs.transform && site.crs.metres_per_unit !== 1) {
    const message = `Distances given to ${needs.distance} were taken as metres, although ${fault(site.crs, 0)}.`;
    doubts.push(warning("EXPRESSION_IN_METRES", message));
  }
  const centred = affine && site.crs.geographic && site.extent ? (site.extent[0] + site.extent[2]) / 2 : undefined;
  return {
    frame: { ...place, ...plane, affine, groundFunctions },
    meridian: job.meridian ?? centred,
    findings: [...findings, ...leapWarnings(job), ...doubts],
  };
}
