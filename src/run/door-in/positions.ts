import { InputRef, invalid, Position } from "../../arguments/call.js";
import { isCrsCode } from "../../core/crs-code.js";
import { toNumber } from "../../core/units.js";
import { apply, applyToBox } from "../../datasets/affine.js";
import type { Bench } from "../../datasets/dataset.js";
import { crsName } from "../../datasets/dataset.js";
import { unbrokenExtent } from "../../datasets/earth.js";
import type { Box, CrsFacts } from "../../worker/place-facts.js";
import { type Amendment, isGiven, type Job, parameterNamed } from "../job.js";
import { outputCrs } from "./quantities.js";

const isBox = ({ parameter }: Position): boolean => parameter.type === "extent";
const pairs = (numbers: number[]): [number, number][] =>
  numbers.flatMap((x, index) => (index % 2 ? [] : [[x, numbers[index + 1]] as [number, number]]));

async function inCrs(
  bench: Bench,
  position: Position,
  target: CrsFacts | undefined,
  unstated: CrsFacts | undefined,
): Promise<number[]> {
  const { coordinates, parameter } = position;
  const source = position.crs ? await bench.qgis.call("describe_crs", { definition: position.crs }) : unstated;
  if (source?.geographic && coordinates.some((value, index) => Math.abs(value) > (index % 2 ? 90 : 360))) {
    const fix = "Longitude comes first; if these are not degrees, say what they are, as in [EPSG:32633].";
    throw invalid(
      parameter,
      `a latitude is outside the range ±90 of ${crsName(source)}; x and y may be swapped. ${fix}`,
      "COORDINATES_OUT_OF_RANGE",
    );
  }
  if (!source || !target || source.id === target.id) return coordinates;
  const between = { source: source.id, target: target.id };
  if (isBox(position)) return bench.qgis.call("transform_box", { box: coordinates as Box, ...between });
  const moved: number[] = [];
  for (const point of pairs(coordinates))
    moved.push(...(await bench.qgis.call("transform_point", { point, ...between })));
  return moved;
}

/** From the frame's base CRS to where its meridian and its stretch put the data. */
function intoFrame(
  { meridian, frame: { affine, base, working } }: Job,
  position: Position,
  coordinates: number[],
): number[] {
  const centre = base?.geographic && (affine || working?.id === base.id) ? meridian : undefined;
  const turn = (x: number): number => (centre === undefined ? 0 : 360 * Math.round((x - centre) / 360));
  if (!isBox(position))
    return pairs(coordinates).flatMap(([x, y]) => (affine ? apply(affine, x - turn(x), y) : [x - turn(x), y]));
  const [west, south, end, north] = coordinates as Box;
  const east = end < west ? end + 360 : end;
  const shift = turn((west + east) / 2);
  const box: Box = [west - shift, south, east - shift, north];
  return affine ? applyToBox(affine, box) : box;
}

function positionOf(job: Job, value: unknown): Position | undefined {
  if (value instanceof Position) return value;
  if (!(value instanceof InputRef) || value.use !== "extent") return undefined;
  const facts = job.inputs.find((input) => input.ref === value)?.current.facts;
  const extent = facts && unbrokenExtent(facts);
  if (!extent) throw invalid(value.parameter, `${value.ref.path} has no extent to take.`);
  return new Position(value.parameter, extent, facts.crs?.id);
}

/** A position that is given as two arguments. */
async function resolveSpot(bench: Bench, job: Job): Promise<Record<string, string>> {
  const { home, base, working, affine } = job.frame;
  const parameters = (job.rules.spot ?? []).flatMap((name) => (isGiven(job, name) && parameterNamed(job, name)) || []);
  if (!parameters[0]) return {};
  const [x, y] = parameters.map(({ name }) => toNumber(String(job.values[name])));
  if (x === undefined || y === undefined)
    throw invalid(parameters[0], `give ${job.rules.spot?.join(" and ")} together, each as a number.`);
  const position = new Position(parameters[0], [x, y]);
  const moved = intoFrame(job, position, await inCrs(bench, position, affine ? base : working, home));
  return Object.fromEntries(parameters.map(({ name }, at) => [name, String(moved[at])]));
}

/** Writes points and extents in the CRS that the engine will read them in, since GRASS and GDAL ignore a stated one. */
export async function resolvePositions(bench: Bench, job: Job): Promise<Amendment> {
  const { home, base, working, affine } = job.frame;
  const values: Record<string, string> = {};
  let extent: Box | undefined;
  for (const [name, value] of Object.entries(job.values)) {
    const position = positionOf(job, value);
    if (!position) continue;
    const own = isBox(position) ? outputCrs(job) : undefined;
    const placed = await inCrs(bench, position, own ?? (affine ? base : working), own ?? home);
    const coordinates = own ? placed : intoFrame(job, position, placed);
    const [x0, y0, x1, y1] = coordinates;
    const { id = "" } = own ?? working ?? {};
    const tagged = isCrsCode(id) && job.operation.engine.readsCrsTag && position.parameter.type !== "string";
    values[name] = (isBox(position) ? [x0, x1, y0, y1] : coordinates).join() + (tagged ? ` [${id}]` : "");
    if (isBox(position)) extent = coordinates as Box;
  }
  return { values: { ...values, ...(await resolveSpot(bench, job)) }, extent };
}
