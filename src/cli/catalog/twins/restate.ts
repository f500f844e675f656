import { type Call, Position } from "../../../arguments/call.js";
import type { Parameter } from "../../../catalog/operation.js";
import { toNumber } from "../../../core/units.js";
import type { Frame } from "./methods.js";
import type { Twin } from "./store.js";

type Axis = 0 | 1;

const UNITS: Record<string, string> = { length: "m", map_units: "m", area: "m2" };
/** A number this near to one of the site's coordinates is taken for one. */
const SITE_RADIUS = 2000;

const inTwin = ({ site, origin, scale }: Frame, value: number, axis: Axis): number =>
  origin[axis] + (value - site[axis]) * scale[axis];

function coordinatesIn(text: string, frame: Frame): string {
  return text.replace(/-?\d+(\.\d+)?/g, (number) => {
    const axis = ([0, 1] as const).find((one) => Math.abs(Number(number) - frame.site[one]) < SITE_RADIUS);
    return axis === undefined ? number : String(inTwin(frame, Number(number), axis));
  });
}

/** A box goes the way of the rasters, to stay on their cells' edges. A point only needs its CRS named. */
function position({ coordinates, crs: tag }: Position, frame: Frame, dataCrs: string): string {
  const crs = tag ?? dataCrs;
  const isBox = coordinates.length === 4;
  const moves = crs === frame.home && (isBox || frame.shift !== 0);
  const [x = 0, y, east, north] = coordinates.map((value, index) =>
    moves ? inTwin(frame, value, (index % 2) as Axis) : value,
  );
  const numbers = isBox ? [x, east, y, north] : [frame.shift && x > 180 ? x - 360 : x, y];
  return `${numbers.join(",")} [${moves ? frame.crs : crs}]`;
}

/** The CRS that the call's bare coordinates were in, if the twin has that data in another. */
function leftCrs({ inputs, operation }: Call, { files, frame, storage }: Twin): string | undefined {
  const main = inputs.find(({ parameter }) => parameter.name === operation.mainInput?.name) ?? inputs[0];
  const stored = main && files.get(main.ref.path);
  if (stored) return stored.movedFrom;
  if (files.size > 0) return [...files.values()].find(({ movedFrom }) => movedFrom)?.movedFrom;
  return frame.crs === frame.home || storage === "oblong" ? undefined : frame.home;
}

/** Whether a call names a place by itself, with no file. */
export const namesPlace = ({ operation, given }: Call): boolean =>
  operation.parameters.some(
    ({ name, type, role }) => name in given && (["crs", "point", "extent"].includes(type) || role === "coordinate"),
  );

/** The same request, in the words that fit a twin. */
export function restate(call: Call, twin: Twin): Record<string, unknown> {
  const { frame } = twin;
  const left = leftCrs(call, twin);
  const restated = ({ name, role, type }: Parameter): unknown => {
    const [given, bound] = [call.given[name], call.values[name]];
    if (role === "seed") return given ?? 1;
    if (given === undefined || !left) return given;
    if (role === "coordinate") {
      const moved = coordinatesIn(String(given).replace(/ *\[.*\]$/, ""), frame);
      return typeof given === "number" ? Number(moved) : moved;
    }
    if (bound instanceof Position) return position(bound, frame, left);
    if (type === "crs") return given === frame.home ? frame.crs : given;
    const isBare = ["number", "distance", "area"].includes(type) && toNumber(String(given)) !== undefined;
    return role && role in UNITS && isBare && left === frame.home ? `${given} ${UNITS[role]}` : given;
  };
  const pairs = call.operation.parameters.map((parameter) => [parameter.name, restated(parameter)]);
  return { ...call.given, ...Object.fromEntries(pairs.filter(([, value]) => value !== undefined)) };
}
