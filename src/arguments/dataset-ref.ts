import { AlidadeError, quoted, suggest } from "../core/errors.js";
import { parseCrs } from "./crs.js";

/** A path, with what the caller said of the file after it: `file.gpkg|layername=roads`. */
export interface DatasetRef {
  path: string;
  layername?: string;
  /** Declares the CRS of a file that has none. */
  crs?: string;
  encoding?: string;
  decimal?: string;
  nodata?: string;
  /** The one band of a raster that is meant, counted from 1. */
  band?: number;
}

const OPTIONS = ["layername", "crs", "encoding", "decimal", "nodata", "band"] as const;
const DATA_SOURCE = /^\s*(?:[a-z][\w+.-]+:|[\\/]vsi|[<{]|\\\\)/i;

function parseBand(value: string): number {
  if (/^[1-9]\d{0,5}$/.test(value)) return Number(value);
  throw new AlidadeError("INVALID_PATH", `${quoted(value)} is not a band. Bands are counted from 1: write |band=1.`);
}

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
    if (name === "band") ref.band = parseBand(value);
    else ref[name] = name === "crs" ? parseCrs(value) : value;
  }
  return ref;
}

export function formatDatasetRef(ref: DatasetRef): string {
  return [ref.path, ...OPTIONS.flatMap((name) => (ref[name] ? `${name}=${ref[name]}` : []))].join("|");
}
