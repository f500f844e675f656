import type { Operation, Parameter } from "../catalog/operation.js";
import { quoted, suggest } from "../core/errors.js";
import { invalid } from "./call.js";

/** QGIS pastes values, unescaped, into a shell script for GRASS and into one argument string for GDAL. */
const PLAIN_FOR_SHELL = process.platform === "win32" ? /^[\p{L}\p{N}_ .,:+*/=@-]*$/u : /^[\p{L}\p{N}_ .,:+*/=@%-]*$/u;
const LOOKS_LIKE_PATH = /(^|[\s,=])\/|\.\.|:\//;
const BREAKS_ARGUMENTS = /[\p{Cc}"\\`$]|(^|\s)(-[^\d.]|-$|@)/u;
const UNSAFE = "UNSAFE_ARGUMENT";

export const SHELL_ACTIVE = /[\p{Cc}"\\`$]/u;

export function guardText({ engine }: Operation, parameter: Parameter, text: string): void {
  if (text === parameter.default || parameter.role === "file_text") return;
  if (engine.takes === "shell" && (!PLAIN_FOR_SHELL.test(text) || LOOKS_LIKE_PATH.test(text))) {
    const allowed = "letters, digits, spaces and . , : + - * / = % @ _ are allowed, and no path";
    throw invalid(parameter, `${quoted(text)} would go into GRASS's shell script, where only ${allowed}.`, UNSAFE);
  }
  if (engine.takes === "arguments" && (BREAKS_ARGUMENTS.test(text) || LOOKS_LIKE_PATH.test(text))) {
    const rule = "no quote, backslash, $, backtick, line break or path, and no word that starts with - or @";
    throw invalid(parameter, `${quoted(text)} would go on a command line, so it may hold ${rule}.`, UNSAFE);
  }
}

const CREATION_KEYS = (
  "COMPRESS PREDICTOR ZLEVEL ZSTD_LEVEL JPEG_QUALITY TILED BLOCKXSIZE BLOCKYSIZE BIGTIFF INTERLEAVE NBITS " +
  "PHOTOMETRIC SPARSE_OK ENCODING PRECISION COORDINATE_PRECISION SPATIAL_INDEX SEPARATOR"
).split(" ");

/** Normalises `KEY=VALUE` pairs to QGIS's `|`-separated form. */
export function bindCreationOptions(parameter: Parameter, text: string): string {
  const pairs = text.split(/[|;\s]+/).filter(Boolean);
  for (const pair of pairs) {
    const key = /^(\w+)=[\w.-]+$/.exec(pair)?.[1]?.toUpperCase() ?? "";
    if (!CREATION_KEYS.includes(key)) {
      throw invalid(
        parameter,
        `${quoted(pair)} is not a known KEY=VALUE option. ${suggest(key, CREATION_KEYS)}`,
        UNSAFE,
      );
    }
  }
  return pairs.join("|");
}
