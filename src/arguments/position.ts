import type { Parameter } from "../catalog/operation.js";
import { quoted } from "../core/errors.js";
import { toNumber } from "../core/units.js";
import { InputRef, invalid, Position } from "./call.js";
import { parseCrs } from "./crs.js";
import { parseDatasetRef } from "./dataset-ref.js";

function split(given: unknown): { numbers: number[]; crs?: string } | undefined {
  const text = Array.isArray(given) ? given.join(",") : String(given).trim();
  const bracket = text.endsWith("]") ? text.indexOf("[") : -1;
  const numbers = (bracket < 0 ? text : text.slice(0, bracket)).split(",").map(toNumber);
  if (!numbers.every((number) => number !== undefined)) return undefined;
  return { numbers, crs: bracket < 0 ? undefined : parseCrs(text.slice(bracket + 1, -1)) };
}

export function bindPoint(parameter: Parameter, given: unknown): Position {
  const parts = split(given);
  if (parts?.numbers.length !== 2) throw invalid(parameter, `${quoted(given)} is not "x,y" or "x,y [EPSG:4326]".`);
  return new Position(parameter, parts.numbers, parts.crs);
}

/** Points in a row, as "x,y,x,y"; undefined if the text is something else. */
export function bindPath(parameter: Parameter, given: unknown): Position | undefined {
  const parts = split(given);
  return parts && parts.numbers.length % 2 === 0 ? new Position(parameter, parts.numbers, parts.crs) : undefined;
}

export function bindExtent(parameter: Parameter, given: unknown): Position | InputRef {
  const parts = split(given);
  if (!parts && typeof given === "string" && /\.[a-z]\w*(\||$)/i.test(given)) {
    return new InputRef(parameter, parseDatasetRef(given), "extent");
  }
  const [west = 0, east = 0, south = 0, north = 0] = parts?.numbers ?? [];
  if (parts?.numbers.length !== 4 || west >= east || south >= north) {
    const forms = '"xmin,xmax,ymin,ymax [EPSG:…]", in that order, or the path of a dataset whose bounds to take';
    throw invalid(parameter, `${quoted(given)} is not an extent. Give ${forms}.`);
  }
  return new Position(parameter, [west, south, east, north], parts.crs);
}
