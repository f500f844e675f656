import { InputRef, invalid, Position, type Quantity } from "../../arguments/call.js";
import { overLimit } from "../../datasets/open.js";
import type { Box, CrsFacts } from "../../worker/protocol.js";
import { crsName, type Run } from "../run.js";

async function inCrs(
  run: Run,
  position: Position,
  target: CrsFacts | undefined,
  unstated: CrsFacts | undefined,
): Promise<number[]> {
  const { coordinates, parameter } = position;
  const source = position.crs ? await run.qgis.call("describe_crs", { definition: position.crs }) : unstated;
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
    ? run.qgis.call("transform_point", { point: coordinates as [number, number], ...between })
    : run.qgis.call("transform_box", { box: coordinates as Box, ...between });
}

function positionOf(run: Run, value: unknown): Position | undefined {
  if (value instanceof Position) return value;
  if (!(value instanceof InputRef) || value.use !== "extent") return undefined;
  const facts = run.inputs.find((input) => input.ref === value)?.current.facts;
  if (!facts?.extent) throw invalid(value.parameter, `${value.ref.path} has no extent to take.`);
  return new Position(value.parameter, facts.extent, facts.crs?.id);
}

/**
 * Writes points and extents in the CRS that the algorithm will read them in, since GRASS and GDAL ignore a stated one.
 * Returns the extent, if there is one.
 */
export async function resolvePositions(run: Run, outputCrs: CrsFacts | undefined): Promise<Box | undefined> {
  const { home, working } = run.frame;
  let extent: Box | undefined;
  for (const [name, value] of Object.entries(run.call.values)) {
    const position = positionOf(run, value);
    if (!position) continue;
    const isBox = position.coordinates.length === 4;
    const target = (isBox && outputCrs) || working;
    const [x0, y0, x1, y1] = await inCrs(run, position, target, (isBox && outputCrs) || home);
    const tag = target && /^\w+:\w+$/.test(target.id) && run.operation.provider !== "grass" ? ` [${target.id}]` : "";
    run.call.values[name] = isBox ? `${x0},${x1},${y0},${y1}${tag}` : `${x0},${y0}${tag}`;
    if (isBox) extent = [x0, y0, x1, y1] as Box;
  }
  return extent;
}

const SPACING = /PIXEL_SIZE|CELL_?SIZE|RESOLUTION|SPACING$|^(WIDTH|HEIGHT)$/;

/** Refuses a grid too fine for its extent before any of it is made. */
export function refuseHugeGrid(
  run: Run,
  spacings: Map<Quantity, number>,
  extent: Box | null | undefined,
  raster: boolean,
): void {
  const sizes = [...spacings].filter(
    ([{ parameter }]) => SPACING.test(parameter.name) && (raster || /SPACING/.test(parameter.name)),
  );
  const [[first, across] = [], [, down = across] = []] = sizes;
  if (!extent || !first || !across || !down) return;
  const count = Math.abs(((extent[2] - extent[0]) / across) * ((extent[3] - extent[1]) / down));
  const limit = raster ? "cells" : "rows";
  if (count > run.limits[limit])
    throw overLimit(`A grid of ${count.toPrecision(2)} ${limit} (${first.parameter.name})`, limit, run.limits[limit]);
}
