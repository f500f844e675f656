import type { BandFacts } from "../worker/raster-facts.js";

const INTEGER_RANGES: Record<string, [number, number]> = {
  Byte: [0, 255],
  Int8: [-128, 127],
  UInt16: [0, 65_535],
  Int16: [-32_768, 32_767],
  UInt32: [0, 4_294_967_295],
  Int32: [-2_147_483_648, 2_147_483_647],
};

export const integerRange = (type: string | undefined): [number, number] | undefined => INTEGER_RANGES[type ?? ""];
export const isInteger = (band: BandFacts): boolean => /Int|Byte/.test(band.type);
export const isScaled = (band: BandFacts): boolean => band.scale !== 1 || band.offset !== 0;

function rangeOf({ unread, type, min, max }: BandFacts): [number, number] {
  // Beyond 1e30 a number is a mark for gaps, and no value.
  return unread ? (integerRange(type) ?? [-1e30, 1e30]) : [min ?? Infinity, max ?? -Infinity];
}

export function valueRange(bands: BandFacts[]): [number, number] {
  const ranges = bands.map(rangeOf);
  return [Math.min(...ranges.map(([low]) => low)), Math.max(...ranges.map(([, high]) => high))];
}

const FLOAT32_MOST = 3.4028234663852886e38;
/** Float32 holds every whole number up to here, and beyond it not even those. */
export const FLOAT32_WHOLE = 2 ** 24;

export const typeRange = (type: string | undefined): [number, number] =>
  integerRange(type) ?? [-FLOAT32_MOST, FLOAT32_MOST];

export const magnitude = (bands: BandFacts[]): number =>
  Math.max(0, ...valueRange(bands).filter(Number.isFinite).map(Math.abs));

export function canHold(type: string, value: number): boolean {
  const [least, most] = typeRange(type);
  if (type === "Float64") return true;
  return (
    value >= least && value <= most && (type === "Float32" ? Math.fround(value) === value : Number.isInteger(value))
  );
}

/** A nodata value that `type` can hold, beyond both the cells' values and `reserved`, if there is one. */
export function freeValue(bands: BandFacts[], type: string, reserved: number[] = []): number | undefined {
  const ends = [...valueRange(bands).filter(Number.isFinite), ...reserved];
  const [least, most] = typeRange(type);
  const candidates = integerRange(type) ? [-9999, most, least] : [-9999, least, most];
  return candidates.find((value) => canHold(type, value) && (value < Math.min(...ends) || value > Math.max(...ends)));
}

const WIDER: Record<string, string> = { Byte: "UInt16", Int8: "Int16", UInt16: "Int32", Int16: "Int32" };

/** `type` and a free value of it; or, if the cells use its whole range, a wider type that has one. */
export function roomForGaps(
  bands: BandFacts[],
  type: string,
  reserved: number[] = [],
): { type: string; nodata: number } {
  const nodata = freeValue(bands, type, reserved);
  if (nodata !== undefined || type === "Float64") return { type, nodata: nodata ?? -Number.MAX_VALUE };
  return roomForGaps(bands, WIDER[type] ?? "Float64", reserved);
}

/** The narrowest type that holds whatever any of these bands' types can. */
export function commonType(bands: BandFacts[]): string {
  const types = [...new Set(bands.map(({ type }) => type))];
  const holds = (wide: string, type: string): boolean =>
    wide === type || (integerRange(type)?.every((end) => canHold(wide, end)) ?? false);
  const wide = [...types, "Int16", "Int32", "Float32"].find((one) => types.every((type) => holds(one, type)));
  return wide ?? "Float64";
}

/** Codes rather than measurements: a colour table, or a few whole values that lie in patches. */
export function looksClassified(band: BandFacts): boolean {
  const count = band.distinct?.length ?? Infinity;
  if (band.classified) return true;
  return count > 1 && count <= 32 && count * 4 <= band.valid && (count <= 5 || band.alike_neighbours > 0.6);
}
