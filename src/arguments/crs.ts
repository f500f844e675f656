import { AlidadeError, quoted } from "../core/errors.js";

const AUTHORITY = /^(EPSG|ESRI|OGC|IGNF):\w+(\+\d+)?$/i;
const PROJ = /^\+proj=\w+( +\+\w+(=[\w.,+-]+)?)*$/;
const WKT = /^(PROJCS|GEOGCS|COMPD_CS|PROJCRS|GEOGCRS|COMPOUNDCRS)\[.*\]$/s;
const NAMES_A_FILE =
  /\+(init|\w*grids?|file|pipeline)\b|=pipeline|PARAMETERFILE|EXTENSION|REMARK|PROJ4|PROJ-based|[$`\\]/i;

/** QGIS would also take a layer's source here, and PROJ a file name, so only plain definitions pass. */
export function parseCrs(given: unknown): string {
  const text = String(given)
    .trim()
    .replace(/^(PROJ4?|WKT):/i, "");
  if (/^\d{4,6}$/.test(text)) return `EPSG:${text}`;
  if (AUTHORITY.test(text)) return text.toUpperCase();
  if (text.length < 10_000 && (PROJ.test(text) || WKT.test(text)) && !NAMES_A_FILE.test(text)) return text;
  throw new AlidadeError(
    "INVALID_ARGUMENT",
    `${quoted(given)} is not a CRS. Give a code such as EPSG:32633, or a PROJ string or WKT that names no file.`,
  );
}
