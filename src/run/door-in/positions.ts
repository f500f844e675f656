import { InputRef, invalid, Position } from "../../arguments/call.js";
import type { Bench } from "../../datasets/dataset.js";
import { crsName } from "../../datasets/dataset.js";
import type { Box, CrsFacts } from "../../worker/place-facts.js";
import type { Amendment, Job } from "../job.js";
import { outputCrs } from "./quantities.js";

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
  return coordinates.length === 2
    ? bench.qgis.call("transform_point", { point: coordinates as [number, number], ...between })
    : bench.qgis.call("transform_box", { box: coordinates as Box, ...between });
}

function positionOf(job: Job, value: unknown): Position | undefined {
  if (value instanceof Position) return value;
  if (!(value instanceof InputRef) || value.use !== "extent") return undefined;
  const facts = job.inputs.find((input) => input.ref === value)?.current.facts;
  if (!facts?.extent) throw invalid(value.parameter, `${value.ref.path} has no extent to take.`);
  return new Position(value.parameter, facts.extent, facts.crs?.id);
}

/** Writes points and extents in the CRS that the engine will read them in, since GRASS and GDAL ignore a stated one. */
export async function resolvePositions(bench: Bench, job: Job): Promise<Amendment> {
  const { home, working } = job.frame;
  const values: Record<string, string> = {};
  let extent: Box | undefined;
  for (const [name, value] of Object.entries(job.values)) {
    const position = positionOf(job, value);
    if (!position) continue;
    const isBox = position.coordinates.length === 4;
    const own = isBox ? outputCrs(job) : undefined;
    const target = own ?? working;
    const [x0, y0, x1, y1] = await inCrs(bench, position, target, own ?? home);
    const tag = target && /^\w+:\w+$/.test(target.id) && job.operation.engine.readsCrsTag ? ` [${target.id}]` : "";
    values[name] = isBox ? `${x0},${x1},${y0},${y1}${tag}` : `${x0},${y0}${tag}`;
    if (isBox) extent = [x0, y0, x1, y1] as Box;
  }
  return { values, extent };
}
