import { CrsValue, Position, standIns } from "../../arguments/call.js";
import { bindEnum } from "../../arguments/scalars.js";
import { alwaysMeasures } from "../../catalog/operation.js";
import { AlidadeError } from "../../core/errors.js";
import type { Finding } from "../../core/findings.js";
import { check, hasFailed, warning } from "../../core/findings.js";
import { percent } from "../../core/text.js";
import type { Bench } from "../../datasets/dataset.js";
import { crsName } from "../../datasets/dataset.js";
import { distortion, footprint, localProjection, TRUE_WITHIN, wrapsRound } from "../../datasets/earth.js";
import type { Box, CrsFacts, Placement } from "../../worker/place-facts.js";
import type { Amendment, Frame, Input, Job } from "../job.js";
import { anchorOf, argument, mainInput, spatialOf, vectorsOf, withRole } from "../job.js";
import { bareOnDegrees } from "../refusals.js";
import { checkInputCrs, crsArgument } from "./input-crs.js";
import { groundQuantities, ownCrs, quantitiesOf } from "./quantities.js";

/** Past this, one plane cannot hold the data and a number would be plainly wrong. */
const WORST_ALLOWED = 0.03;

interface Site {
  crs: CrsFacts;
  placement: Placement | null;
  lonlat?: Box;
  /** Arguments that name this CRS. */
  values?: Amendment["values"];
}

/** With no dataset, the place is the extent that was asked for, in the CRS that was asked for. */
async function siteFromArguments(bench: Bench, job: Job): Promise<Site | undefined> {
  const bounds = job.inputs.find((input) => input.ref.use === "extent")?.current.facts;
  const position = standIns(job.values, Position).toSorted((a, b) => b.coordinates.length - a.coordinates.length)[0];
  const stated = position?.crs ? await bench.qgis.call("describe_crs", { definition: position.crs }) : bounds?.crs;
  const parameter = job.operation.parameters.find(({ type }) => type === "crs");
  const asked = await crsArgument(bench, job, parameter?.name);
  const crs = (parameter && job.call.given[parameter.name] ? asked : (stated ?? asked)) ?? undefined;
  if (!crs) return undefined;
  const corners = position && ([...position.coordinates, ...position.coordinates].slice(0, 4) as Box);
  const given = corners ?? bounds?.extent;
  const moves = given && stated && stated.id !== crs.id;
  const box = moves ? await bench.qgis.call("transform_box", { box: given, source: stated.id, target: crs.id }) : given;
  const placement = box ? await bench.qgis.call("placement", { box, crs: crs.id }) : null;
  return { crs, placement, lonlat: placement?.lonlat, values: parameter && { [parameter.name]: new CrsValue(crs.id) } };
}

function unsuitable(message: string): AlidadeError {
  return new AlidadeError("CRS_UNSUITABLE", message);
}

/** Why the data cannot be taken to another CRS, if it cannot. */
function pinnedBy(job: Job): string | undefined {
  const coordinate = withRole(job, "coordinate").find(({ name }) => job.call.given[name] !== undefined);
  if (coordinate) return `${coordinate.name} is in its coordinates`;
  if (job.needs.position) return `${job.needs.position} uses its coordinates`;
  if (job.rules.crs === "own") return "this operation works on its own coordinates";
  if (withRole(job, "in_place").length > 0) return "it is edited in place";
  const fixed = spatialOf(job).find(({ current }) => ["pointcloud", "mesh"].includes(current.facts.type));
  return fixed && `it is a ${fixed.current.facts.type}`;
}

function fault(crs: CrsFacts, error: number): string {
  if (crs.geographic) return `${crsName(crs)} is in degrees`;
  return error > TRUE_WITHIN
    ? `${crsName(crs)} misstates lengths here by up to ${percent(error)}`
    : `${crsName(crs)} is in ${crs.unit}`;
}

export function checkStretch(error: number, crs: string): Finding[] {
  if (error <= TRUE_WITHIN) return [];
  const problem = `The data is spread so widely that distances in ${crs} are off by up to ${percent(error)}.`;
  const fix = "Split it by region (native:extractbyextent) and run each part.";
  if (error > WORST_ALLOWED) throw unsuitable(`${problem} ${fix}`);
  return [check("x-alidade:distortion", false, "DISTORTION", `${problem} ${fix}`)];
}

/** QGIS lets a distance vary by feature only in algorithms that take each feature alone, unless they then dissolve. */
function worksFeatureByFeature(job: Job): boolean {
  const alone = job.inputs.length === 1 && vectorsOf(job).length === 1 && job.call.outputs.length <= 1;
  const local = job.call.texts.every(({ language }) => language === "column") && !job.values.DISSOLVE;
  return alone && local && groundQuantities(job).some(({ parameter }) => parameter.per_feature);
}

async function metricFrame(
  bench: Bench,
  job: Job,
  { crs, placement, lonlat }: Site,
  home: CrsFacts,
  reportsLengths: boolean,
): Promise<{ frame: Frame; findings?: Finding[] }> {
  const error = distortion(crs, placement);
  const stay = (reason: string): Frame => ({ home, working: crs, reason });
  const unitSuits = crs.metres_per_unit === 1 || !reportsLengths;
  if (error <= TRUE_WITHIN && unitSuits)
    return { frame: stay(`${crsName(crs)} is true to the ground here, within ${percent(Math.max(error, 1e-4))}.`) };
  const pinned = pinnedBy(job);
  if (pinned) {
    const stuck = `${fault(crs, error)}, and the data cannot be moved because ${pinned}.`;
    const fix = "Reproject it first to a local CRS in metres, such as its UTM zone.";
    if (error > WORST_ALLOWED) throw unsuitable(`This measures on the ground, but ${stuck} ${fix}`);
    return {
      frame: stay(stuck),
      findings: [warning("UNITS_NOT_METRES", `Results are in the CRS's own units: ${stuck} ${fix}`)],
    };
  }
  const local = localProjection(lonlat ?? [0, 0, 0, 0]);
  const working = await bench.qgis.call("describe_crs", { definition: local.definition });
  if (local.error > TRUE_WITHIN && worksFeatureByFeature(job)) {
    const how = "each region was worked on in metres, on a projection centred on it";
    return {
      frame: {
        home,
        working,
        byRegion: true,
        reason: `${fault(crs, error)} and the data is widely spread, so ${how}.`,
      },
    };
  }
  const staysBetter = crs.metres_per_unit === 1 && error <= local.error;
  const findings = checkStretch(staysBetter ? error : local.error, staysBetter ? crsName(crs) : "any one plane");
  if (staysBetter) return { frame: stay(`No plane holds this data better than ${crsName(crs)}.`), findings };
  if (job.needs.distance && crs.metres_per_unit !== 1) {
    const message = `Distances given to ${job.needs.distance} were taken as metres, although ${fault(crs, error)}.`;
    findings.push(warning("EXPRESSION_IN_METRES", message));
  }
  const reason = `${fault(crs, error)}, so the work was done in metres on a projection centred on the data, true within ${percent(Math.max(local.error, 1e-4))}.`;
  return { frame: { home, working, reason }, findings };
}

/** An empty layer lies nowhere, so another input says where the work is. */
function siteOf(job: Job, anchor: Input): Site | undefined {
  const { facts } = anchor.current;
  const placed = facts.placement ? facts : spatialOf(job).find((input) => input.current.facts.placement)?.current.facts;
  return facts.crs ? { crs: facts.crs, placement: facts.placement, lonlat: placed && footprint(placed) } : undefined;
}

function wrapping(job: Job): { wraps: boolean; findings: Finding[] } {
  const shapesMatter = !job.rules.crs && !job.rules.geometry && job.rules.measures !== "ellipsoid";
  const layers = shapesMatter ? vectorsOf(job).map((input) => input.current) : [];
  const findings = layers
    .filter(({ facts }) => facts.longitudes?.leaps)
    .map(({ label, facts }) => {
      const outcome = wrapsRound(facts)
        ? "They were read as taking the short way, across it."
        : "They were read as running the long way round; cut them first with native:antimeridiansplit.";
      const seen = `${label} has edges that leap from one side of the 180° meridian (the antimeridian) to the other.`;
      return warning("ANTIMERIDIAN", `${seen} ${outcome}`);
    });
  return { wraps: layers.some(({ facts }) => wrapsRound(facts)), findings };
}

function measuresInPlane(job: Job, crs: CrsFacts): boolean {
  const { measures, planar_outputs } = job.rules;
  if (job.call.outputs.some(({ parameter }) => planar_outputs?.includes(parameter.name))) return true;
  if (measures !== "ellipsoid")
    return measures === "planar" || measures === "area" || (measures === "planar_or_degrees" && !crs.geographic);
  // Where a choice decides how it measures, the entry's default is the ellipsoid; any other choice is a plane.
  return job.operation.parameters.some(
    (one) => one.ownDefault && one.options && argument(job, one.name) !== bindEnum(one, one.default),
  );
}

/** Decides which CRS the engine works in, and why. */
export async function chooseFrame(bench: Bench, job: Job): Promise<Amendment> {
  const { rules, needs } = job;
  const anchor = anchorOf(job);
  const ground = groundQuantities(job);
  const measures = Boolean(
    alwaysMeasures(rules) || needs.planar || needs.ellipsoid || ground.some((one) => !one.isDefault),
  );
  const alone = rules.crs === "own" && spatialOf(job).length === 1 && !rules.sets_crs;
  const indifferent = (rules.crs === "ignored" || alone) && !measures;
  const findings = indifferent ? [] : checkInputCrs(job);
  const site = anchor ? siteOf(job, anchor) : rules.crs === "ignored" ? undefined : await siteFromArguments(bench, job);
  if (!site || hasFailed(findings)) return { findings };
  const main = spatialOf(job).find((input) => input === mainInput(job));
  const home = main?.current.facts.crs ?? site.crs;
  const stay = (reason: string): Amendment => ({
    frame: { home, working: site.crs, reason },
    values: site.values,
    findings,
  });
  if (indifferent) return stay(job.frame.reason);

  for (const quantity of ground) {
    const crs = ownCrs(job, quantity) ?? home;
    if (crs.geographic && quantity.amount.basis === "layer" && !quantity.isDefault) bareOnDegrees(quantity, crs);
  }
  const inDegrees =
    quantitiesOf(job).some(({ amount }) => amount.basis === "degrees") && ground.every((one) => one.isDefault);
  if (inDegrees && site.crs.geographic) return stay("The caller gave a distance in degrees.");
  const planar = measuresInPlane(job, site.crs);
  const { wraps, findings: leaps } = wrapping(job);
  findings.push(...leaps);
  if (planar || needs.planar || ground.length > 0 || (wraps && site.crs.geographic)) {
    const { frame, findings: more = [] } = await metricFrame(bench, job, site, home, planar || Boolean(needs.planar));
    const reason = wraps ? `The data crosses the antimeridian or rings a pole. ${frame.reason}` : frame.reason;
    return { frame: { ...frame, wraps, reason }, values: site.values, findings: [...findings, ...more] };
  }
  const onEllipsoid = alwaysMeasures(rules) || needs.ellipsoid;
  return stay(
    onEllipsoid ? "Measured in metres on the WGS 84 ellipsoid." : "Nothing is measured, so the data's own CRS serves.",
  );
}
