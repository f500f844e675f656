import { quoted } from "./errors.js";

export type Dimension = "length" | "area";

/** A distance or an area as the caller gave it: on the ground, in degrees, or bare. */
export interface Amount {
  /** Metres or square metres when `basis` is "ground". */
  value: number;
  basis: "ground" | "degrees" | "layer";
}

const FOOT = 0.3048;
const named = (size: number, names: string): [string, number][] => names.split(",").map((name) => [name, size]);

const LENGTHS = new Map([
  ...named(0.001, "mm,millimetre,millimeter"),
  ...named(0.01, "cm,centimetre,centimeter"),
  ...named(1, "m,metre,meter"),
  ...named(1000, "km,kilometre,kilometer"),
  ...named(FOOT / 12, "in,inch,inches"),
  ...named(FOOT, "ft,foot,feet"),
  ...named(1200 / 3937, "ftus,us-ft,us ft,us survey foot,us survey feet"),
  ...named(FOOT * 3, "yd,yard"),
  ...named(FOOT * 5280, "mi,mile"),
  ...named(1852, "nmi,nautical mile"),
]);
const AREAS = new Map([...named(10_000, "ha,hectare"), ...named(43_560 * FOOT ** 2, "ac,acre")]);
const ACCEPTED = { length: "mm, cm, m, km, in, ft, ftUS, yd, mi, nmi, deg", area: "m2, ha, km2, ft2, ac, mi2" };

function sizeOf(unit: string, dimension: Dimension): number | undefined {
  const lookUp = (table: Map<string, number>, name: string): number | undefined =>
    table.get(name) ?? (name.length > 3 ? table.get(name.replace(/s$/, "")) : undefined);
  if (dimension === "length") return lookUp(LENGTHS, unit);
  const side = /^(?:square |sq\.? ?)(.+)$/.exec(unit)?.[1] ?? /^(.+?)\^?[2²]$/.exec(unit)?.[1];
  const length = side === undefined ? undefined : lookUp(LENGTHS, side);
  return length === undefined ? lookUp(AREAS, unit) : length ** 2;
}

export const DECIMAL = /[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?/;
const WHOLE_DECIMAL = new RegExp(`^${DECIMAL.source}$`);
const WITH_UNIT = new RegExp(`^(${DECIMAL.source})\\s*(\\D.*)?$`);

/** A finite number, or text that spells one plainly. */
export function toNumber(value: unknown): number | undefined {
  const number = typeof value === "string" && WHOLE_DECIMAL.test(value.trim()) ? Number(value) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : undefined;
}

/** Reads `500`, `"500 m"` or `"2 ha"`. Returns what is wrong, as text, when it cannot. */
export function parseAmount(given: unknown, dimension: Dimension): Amount | string {
  const bare = toNumber(given);
  if (bare !== undefined) return { value: bare, basis: "layer" };
  const text = typeof given === "string" && given.length <= 60 ? given.trim() : "";
  if (/\d,\d/.test(text)) return `${quoted(given)} is ambiguous: write a decimal point, and no thousands separator.`;
  const [, digits, unit] = WITH_UNIT.exec(text) ?? [];
  const example = dimension === "length" ? '"500 m"' : '"2 ha"';
  if (!digits || !unit) return `${quoted(given)} is not a number with a unit, such as ${example}.`;
  const name = unit.toLowerCase().replace(/\s+/g, " ");
  const inDegrees = dimension === "length" && /^(deg|degrees?|°)$/.test(name);
  const size = inDegrees ? 1 : sizeOf(name, dimension);
  if (size === undefined) return `${quoted(unit)} is not a unit of ${dimension}. Accepted: ${ACCEPTED[dimension]}.`;
  const value = Number(digits) * size;
  return Number.isFinite(value) ? { value, basis: inDegrees ? "degrees" : "ground" } : `${quoted(given)} is too large.`;
}
