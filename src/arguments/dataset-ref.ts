import { AlidadeError, quoted, suggest } from "../core/errors.js";
import { parseCrs } from "./crs.js";

const GEOMETRY_FAMILIES = ["Point", "LineString", "Polygon", "GeometryCollection"] as const;
export type GeometryFamily = (typeof GEOMETRY_FAMILIES)[number];

/** A path, with what the caller said of the file after it: `file.gpkg|layername=roads`. */
export interface DatasetRef {
  path: string;
  layername?: string;
  /** Declares the CRS of a file that has none. */
  crs?: string;
  encoding?: string;
  decimal?: "point" | "comma";
  /** The order of day, month and year in a table's dates. */
  dates?: "dmy" | "mdy" | "ymd";
  geometrytype?: GeometryFamily;
  nodata?: string;
  /** The one band of a raster that is meant, counted from 1. */
  band?: number;
}

const OPTIONS = ["layername", "crs", "encoding", "decimal", "dates", "nodata", "band", "geometrytype"] as const;
const DATA_SOURCE = /^\s*(?:[a-z][\w+.-]+:|[\\/]vsi|[<{]|\\\\)/i;

function parseBand(value: string): number {
  if (/^[1-9]\d{0,5}$/.test(value)) return Number(value);
  throw new AlidadeError("INVALID_PATH", `${quoted(value)} is not a band. Bands are counted from 1: write |band=1.`);
}

function oneOf<Value extends string>(option: string, value: string, accepted: readonly Value[]): Value {
  const found = accepted.find((one) => one.toLowerCase() === value.toLowerCase());
  if (found) return found;
  throw new AlidadeError("INVALID_PATH", `|${option}= takes ${accepted.join(" or ")}, not ${quoted(value)}.`);
}

const PARSERS: { [Name in (typeof OPTIONS)[number]]?: (value: string) => DatasetRef[Name] } = {
  crs: parseCrs,
  band: parseBand,
  decimal: (value) => oneOf("decimal", value === "." ? "point" : value === "," ? "comma" : value, ["point", "comma"]),
  dates: (value) => oneOf("dates", value, ["dmy", "mdy", "ymd"]),
  geometrytype(value) {
    const plain = value.replace(/^multi|(25d|zm|z|m)$/gi, "");
    const straight = plain.replace(/^(curvepolygon|surface)$/i, "Polygon");
    return oneOf(
      "geometrytype",
      straight.replace(/^(circularstring|(compound)?curve)$/i, "LineString"),
      GEOMETRY_FAMILIES,
    );
  },
};

export function parseDatasetRef(text: unknown): DatasetRef {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is being refused
  if (typeof text !== "string" || !text.trim() || text.length > 2000 || /[\x00-\x1f]/.test(text)) {
    throw new AlidadeError("INVALID_PATH", `${quoted(text)} is not a path. Give a file's path in the workspace.`);
  }
  if (DATA_SOURCE.test(text)) {
    throw new AlidadeError(
      "PATH_OUTSIDE_WORKSPACE",
      `${quoted(text)} is a URL or a data source string. Only files in the workspace can be used; save it there first.`,
    );
  }
  const [path = "", ...options] = text.split("|");
  const ref: DatasetRef = { path };
  for (const option of options) {
    const [, key = option, value = ""] = /^([^=]*)=(.*)$/s.exec(option) ?? [];
    const name = OPTIONS.find((known) => known === key.toLowerCase());
    if (!name || !value) {
      const problem = `${quoted(`|${option}`)} cannot follow a path; write |name=value.`;
      throw new AlidadeError("INVALID_PATH", `${problem} ${suggest(key, OPTIONS)}`);
    }
    Object.assign(ref, { [name]: PARSERS[name]?.(value) ?? value });
  }
  return ref;
}

export function formatDatasetRef(ref: DatasetRef): string {
  return [ref.path, ...OPTIONS.flatMap((name) => (ref[name] ? `${name}=${ref[name]}` : []))].join("|");
}
