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

export function valueRange(bands: BandFacts[]): [number, number] {
  return [
    Math.min(...bands.map((band) => band.min ?? Infinity)),
    Math.max(...bands.map((band) => band.max ?? -Infinity)),
  ];
}

/** A nodata value that `type` can hold and no cell uses, if there is one. */
export function freeValue(bands: BandFacts[], type: string | undefined = bands[0]?.type): number | undefined {
  const [low, high] = valueRange(bands);
  const [least, most] = integerRange(type) ?? [-3.4028234663852886e38, 3.4028234663852886e38];
  return [-9999, most, least].find((value) => value >= least && value <= most && (value < low || value > high));
}

/** Codes rather than measurements: a colour table, or a few whole values that lie in patches. */
export function looksClassified(band: BandFacts): boolean {
  const count = band.distinct?.length ?? Infinity;
  if (band.classified) return true;
  return count > 1 && count <= 32 && count * 4 <= band.valid && (count <= 5 || band.alike_neighbours > 0.6);
}
