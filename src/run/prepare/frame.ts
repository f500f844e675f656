import { CrsValue, Position, standIns } from "../../arguments/call.js";
import { bindEnum } from "../../arguments/scalars.js";
import { AlidadeError } from "../../core/errors.js";
import { distortion, footprint, localProjection, TRUE_WITHIN, wrapsRound } from "../../datasets/earth.js";
import type { Box, CrsFacts, Placement } from "../../worker/protocol.js";
import { crsName, type Frame, type Input, percent, type Run } from "../run.js";
import { crsArgument, requireInputCrs } from "./input-crs.js";
import { bareOnDegrees, groundQuantities, ownCrs, quantitiesOf } from "./quantities.js";
import type { TextNeeds } from "./texts.js";

/** Past this, one plane cannot hold the data and a number would be plainly wrong. */
const WORST_ALLOWED = 0.03;

interface Site {
  crs: CrsFacts;
  placement: Placement | null;
  lonlat?: Box;
}

/** Point clouds, meshes and rasters are costly or lossy to move, so vectors come to them. */
export function anchorOf(run: Run): Input | undefined {
  const rank = ({ current }: Input): number => ({ pointcloud: 0, mesh: 0, raster: 1, vector: 2 })[current.facts.type];
  return run.spatial.toSorted((a, b) => rank(a) - rank(b) || Number(b === run.main) - Number(a === run.main))[0];
}

/** With no dataset, the place is the extent that was asked for, in the CRS that was asked for. */
async function siteFromArguments(run: Run): Promise<Site | undefined> {
  const bounds = run.inputs.find((input) => input.ref.use === "extent")?.current.facts;
  const position = standIns(run.call.values, Position).toSorted(
    (a, b) => b.coordinates.length - a.coordinates.length,
  )[0];
  const stated = position?.crs ? await run.qgis.call("describe_crs", { definition: position.crs }) : bounds?.crs;
  const parameter = run.operation.parameters.find(({ type }) => type === "crs");
  const asked = await crsArgument(run, parameter?.name);
  const crs = (parameter && run.call.given[parameter.name] ? asked : (stated ?? asked)) ?? undefined;
  if (!crs) return undefined;
  if (parameter) run.call.values[parameter.name] = new CrsValue(crs.id);
  const corners = position && ([...position.coordinates, ...position.coordinates].slice(0, 4) as Box);
  const given = corners ?? bounds?.extent;
  const moves = given && stated && stated.id !== crs.id;
  const box = moves ? await run.qgis.call("transform_box", { box: given, source: stated.id, target: crs.id }) : given;
  const placement = box ? await run.qgis.call("placement", { box, crs: crs.id }) : null;
  return { crs, placement, lonlat: placement?.lonlat };
}

function unsuitable(message: string): AlidadeError {
  return new AlidadeError("CRS_UNSUITABLE", message);
}

/** Why the data cannot be taken to another CRS, if it cannot. */
function pinnedBy(run: Run, needs: TextNeeds): string | undefined {
  const coordinate = run.withRole("coordinate").find(({ name }) => run.call.given[name] !== undefined);
  if (coordinate) return `${coordinate.name} is in its coordinates`;
  if (needs.position) return `${needs.position} uses its coordinates`;
  if (run.rules.crs === "own") return "this operation works on its own coordinates";
  if (run.withRole("in_place").length > 0) return "it is edited in place";
  const fixed = run.spatial.find(({ current }) => ["pointcloud", "mesh"].includes(current.facts.type));
  return fixed && `it is a ${fixed.current.facts.type}`;
}

function fault(crs: CrsFacts, error: number): string {
  if (crs.geographic) return `${crsName(crs)} is in degrees`;
  return error > TRUE_WITHIN
    ? `${crsName(crs)} misstates lengths here by up to ${percent(error)}`
    : `${crsName(crs)} is in ${crs.unit}`;
}

export function checkStretch(run: Run, error: number, crs: string): void {
  if (error <= TRUE_WITHIN) return;
  const problem = `The data is spread so widely that distances in ${crs} are off by up to ${percent(error)}.`;
  const fix = "Split it by region (native:extractbyextent) and run each part.";
  if (error > WORST_ALLOWED) throw unsuitable(`${problem} ${fix}`);
  run.check("x-alidade:distortion", false, "DISTORTION", `${problem} ${fix}`);
}

/** QGIS lets a distance vary by feature only in algorithms that take each feature alone, unless they then dissolve. */
function worksFeatureByFeature(run: Run): boolean {
  const alone = run.inputs.length === 1 && run.vectors.length === 1 && run.call.outputs.length <= 1;
  const local = run.call.texts.every(({ language }) => language === "column") && !run.call.values.DISSOLVE;
  return alone && local && groundQuantities(run).some(({ parameter }) => parameter.per_feature);
}

async function metricFrame(
  run: Run,
  site: Site,
  home: CrsFacts,
  needs: TextNeeds,
  reportsLengths: boolean,
): Promise<Frame> {
  const { crs, placement, lonlat } = site;
  const error = distortion(crs, placement);
  const stay = (reason: string): Frame => ({ home, working: crs, reason });
  const unitSuits = crs.metres_per_unit === 1 || !reportsLengths;
  if (error <= TRUE_WITHIN && unitSuits)
    return stay(`${crsName(crs)} is true to the ground here, within ${percent(Math.max(error, 1e-4))}.`);
  const pinned = pinnedBy(run, needs);
  if (pinned) {
    const stuck = `${fault(crs, error)}, and the data cannot be moved because ${pinned}.`;
    const fix = "Reproject it first to a local CRS in metres, such as its UTM zone.";
    if (error > WORST_ALLOWED) throw unsuitable(`This measures on the ground, but ${stuck} ${fix}`);
    run.warn("UNITS_NOT_METRES", `Results are in the CRS's own units: ${stuck} ${fix}`);
    return stay(stuck);
  }
  const local = localProjection(lonlat ?? [0, 0, 0, 0]);
  if (local.error > TRUE_WITHIN && worksFeatureByFeature(run)) {
    const working = await run.qgis.call("describe_crs", { definition: local.definition });
    const how = "each region was worked on in metres, on a projection centred on it";
    return { home, working, byRegion: true, reason: `${fault(crs, error)} and the data is widely spread, so ${how}.` };
  }
  const staysBetter = crs.metres_per_unit === 1 && error <= local.error;
  checkStretch(run, staysBetter ? error : local.error, staysBetter ? crsName(crs) : "any one plane");
  if (staysBetter) return stay(`No plane holds this data better than ${crsName(crs)}.`);
  if (needs.distance && crs.metres_per_unit !== 1) {
    run.warn(
      "EXPRESSION_IN_METRES",
      `Distances given to ${needs.distance} were taken as metres, although ${fault(crs, error)}.`,
    );
  }
  return {
    home,
    working: await run.qgis.call("describe_crs", { definition: local.definition }),
    reason: `${fault(crs, error)}, so the work was done in metres on a projection centred on the data, true within ${percent(Math.max(local.error, 1e-4))}.`,
  };
}

/** An empty layer lies nowhere, so another input says where the work is. */
function siteOf(run: Run, anchor: Input): Site | undefined {
  const { facts } = anchor.current;
  const placed = facts.placement ? facts : run.spatial.find((input) => input.current.facts.placement)?.current.facts;
  return facts.crs ? { crs: facts.crs, placement: facts.placement, lonlat: placed && footprint(placed) } : undefined;
}

function wrapping(run: Run): boolean {
  const shapesMatter = !run.rules.crs && !run.rules.geometry && run.rules.measures !== "ellipsoid";
  let wraps = false;
  for (const { label, facts } of shapesMatter ? run.vectors.map((input) => input.current) : []) {
    const where = wrapsRound(facts);
    wraps ||= where !== undefined;
    if (!facts.longitudes?.leaps) continue;
    const outcome = where
      ? "They were read as taking the short way, across it."
      : "They were read as running the long way round; cut them first with native:antimeridiansplit.";
    run.warn(
      "ANTIMERIDIAN",
      `${label} has edges that leap from one side of the 180° meridian (the antimeridian) to the other. ${outcome}`,
    );
  }
  return wraps;
}

function measuresInPlane(run: Run, crs: CrsFacts): boolean {
  const { measures, planar_outputs } = run.rules;
  if (run.call.outputs.some(({ parameter }) => planar_outputs?.includes(parameter.name))) return true;
  if (measures !== "ellipsoid") return measures === "planar" || (measures === "planar_or_degrees" && !crs.geographic);
  // Where a choice decides how it measures, the entry's default is the ellipsoid; any other choice is a plane.
  return run.operation.parameters.some(
    (one) => one.ownDefault && one.options && run.valueOf(one.name) !== bindEnum(one, one.default),
  );
}

/** Decides which CRS the algorithm works in, and why. */
export async function chooseFrame(run: Run, needs: TextNeeds): Promise<Frame> {
  const { rules } = run;
  const anchor = anchorOf(run);
  const ground = groundQuantities(run);
  const measures = Boolean(rules.measures || needs.planar || needs.ellipsoid || ground.some((one) => !one.isDefault));
  const alone = rules.crs === "own" && run.spatial.length === 1 && !rules.sets_crs;
  const indifferent = (rules.crs === "ignored" || alone) && !measures;
  if (!indifferent) requireInputCrs(run);
  const site = anchor ? siteOf(run, anchor) : rules.crs === "ignored" ? undefined : await siteFromArguments(run);
  if (!site) return run.frame;
  const home = (run.spatial.includes(run.main as Input) ? run.main?.current.facts.crs : undefined) ?? site.crs;
  run.frame = { home, working: site.crs, reason: run.frame.reason };
  if (indifferent) return run.frame;

  for (const quantity of ground) {
    const crs = ownCrs(run, quantity);
    if (crs?.geographic && quantity.amount.basis === "layer" && !quantity.isDefault) bareOnDegrees(quantity, crs);
  }
  const inDegrees =
    quantitiesOf(run).some(({ amount }) => amount.basis === "degrees") && ground.every((one) => one.isDefault);
  if (inDegrees && site.crs.geographic) return { ...run.frame, reason: "The caller gave a distance in degrees." };
  const planar = measuresInPlane(run, site.crs);
  const wraps = wrapping(run);
  if (planar || needs.planar || ground.length > 0 || (wraps && site.crs.geographic)) {
    const frame = await metricFrame(run, site, home, needs, planar || Boolean(needs.planar));
    return wraps
      ? { ...frame, wraps, reason: `The data crosses the antimeridian or rings a pole. ${frame.reason}` }
      : frame;
  }
  const onEllipsoid = rules.measures || needs.ellipsoid;
  const reason = onEllipsoid
    ? "Measured in metres on the WGS 84 ellipsoid."
    : "Nothing is measured, so the data's own CRS serves.";
  return { ...run.frame, reason };
}
