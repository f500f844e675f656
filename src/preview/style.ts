import { looksClassified } from "../datasets/cell-types.js";
import type { BandFacts, RasterFacts } from "../worker/raster-facts.js";
import type { Layer } from "./layer.js";
import type { CellStyle, RasterLooks } from "./methods.js";
import type { LegendKey, ShapeStyle } from "./scene.js";
import { rounded } from "./words.js";

const colours = (list: string): string[] => list.split(" ").map((hex) => `#${hex}`);

const ON_PAPER = colours("1f6fc4 d9480f 1a8a5a a23bb5 a87900 d6336c 0b8fa3 5c4bd1 6b7f14 8a5636 44546a b3261e");
/** Warm colours, which stand out from the ramps. */
const ON_RASTER = colours("e8262d 161a20 f03fb2 ff7a00 7a1fd1 8a2b0e 0b57d0 00707a 5b6470 b8860b 9c1458 3d5a00");
const CLASSES = colours("5b9bd0 f2b45a 6dbb75 e07b72 a98fd0 e8dc6e 62c3bd e79ac4 a98467 b3bcc6 2f6690 b5d46a");
/** Lightness rises all the way, so the order survives colour blindness and a grey print. */
const SEQUENTIAL = colours("2d2a6e 2b5f96 23909a 4fb883 b0d65e fbf0a0");
const DIVERGING = colours("8a4a12 d6a75f f5f3ea 62b3ab 0b5f5c");
const LISTED_CLASSES = 24;

export interface RasterStyle {
  cells: CellStyle;
  key: LegendKey;
  /** Which bands are shown, where there is a choice. */
  note?: string;
}

/** Symbols shrink as features grow many, so that they do not hide each other. */
export function shapeStyle({ shapes, kind }: Layer, index: number, overRaster: boolean): ShapeStyle {
  const palette = overRaster ? ON_RASTER : ON_PAPER;
  const crowd = [150, 1500, 10_000].filter((count) => shapes > count).length;
  return {
    colour: palette[index % palette.length] as string,
    fill: kind === "mesh" || kind === "pointcloud" || overRaster ? 0.08 : 0.25,
    radius: [5, 3.5, 2, 1.25][crowd] as number,
    line: [2.25, 1.5, 1, 0.6][crowd] as number,
    outline: [1.5, 0.9, 0.6, 0.3][crowd] as number,
  };
}

const hex = (channels: number[]): string =>
  `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("")}`;

function classColour(index: number): string {
  // Past the list, hues a golden angle apart.
  return (
    CLASSES[index] ?? hex([0, 2.1, 4.2].map((phase) => 150 + (index % 2 ? 90 : 55) * Math.cos(index * 2.4 + phase)))
  );
}

function classStyle(band: BandFacts, values: number[], { palette, names }: RasterLooks): RasterStyle {
  const shown = values.filter((value) => palette?.[value]?.[3] !== 0);
  const classes = shown.map((value, index) => {
    const own = palette?.[value];
    const label = `${rounded(value * band.scale + band.offset, 0)} ${names?.[value] ?? ""}`.trim().slice(0, 80);
    return { value, label, colour: own ? hex(own.slice(0, 3)) : classColour(index) };
  });
  const listed = classes.slice(0, LISTED_CLASSES).map(({ colour, label }) => ({ colour, label }));
  return {
    cells: { type: "classes", bands: [1], stops: classes.map(({ value, colour }) => [value, colour]) },
    key: { type: "classes", classes: listed, more: classes.length - listed.length },
  };
}

function rampStyle(band: BandFacts, usual: [number, number] | null | undefined): RasterStyle {
  const [min, max] = [band.min ?? 0, band.max ?? 0];
  // A few extreme cells would leave all the others one colour.
  const trimmed = usual && usual[1] > usual[0] && (usual[1] - usual[0]) * 5 < max - min;
  let [low, high] = trimmed ? usual : [min, max];
  const twoSided = band.offset === 0 && low < 0 && high > 0 && Math.max(-low, high) < 3 * Math.min(-low, high);
  if (twoSided) [low, high] = [Math.min(low, -high), Math.max(-low, high)];
  const ramp = twoSided ? DIVERGING : SEQUENTIAL;
  const stops = ramp.map((colour, at): [number, string] => [low + ((high - low) * at) / (ramp.length - 1), colour]);
  const label = (value: number): string =>
    `${rounded(value * band.scale + band.offset, Math.abs((high - low) * band.scale))} ${band.unit.slice(0, 12)}`.trim();
  const [under, over] = band.scale < 0 ? ["≥ ", "≤ "] : ["≤ ", "≥ "];
  return {
    cells: { type: "ramp", bands: [1], stops },
    key: {
      type: "ramp",
      colours: ramp,
      low: (min < low ? under : "") + label(low),
      high: (max > high ? over : "") + label(high),
    },
  };
}

function rgbStyle({ bands }: RasterFacts, { roles, usual }: RasterLooks): RasterStyle {
  const named = ["Red", "Green", "Blue"].map((role) => roles.indexOf(role));
  const chosen = named.includes(-1) ? [0, 1, 2] : named;
  const asStored = chosen.every((index) => bands[index]?.type === "Byte");
  const ranges = chosen.map((index): [number, number] => {
    const [low, high] = usual[index] ?? [0, 0];
    if (asStored) return [0, 255];
    return high > low ? [low, high] : [Math.min(0, bands[index]?.min ?? 0), Math.max(1, bands[index]?.max ?? 1)];
  });
  const classes = colours("e5484d 30a46c 3e7bdd").map((colour, at) => ({
    colour,
    label: `band ${(chosen[at] as number) + 1}`,
  }));
  return {
    cells: { type: "rgb", bands: chosen.map((index) => index + 1), ranges },
    key: { type: "classes", classes, more: 0 },
    note: asStored ? undefined : "Each band is stretched over the middle 96% of its values.",
  };
}

function classValues(band: BandFacts, { palette }: RasterLooks): number[] | undefined {
  if (band.min === band.max) return band.min === null ? [] : [band.min];
  if (!looksClassified(band)) return undefined;
  return band.distinct ?? palette?.map((_, value) => value).slice(Math.max(0, band.min ?? 0), (band.max ?? 0) + 1);
}

export function rasterStyle(facts: RasterFacts, looks: RasterLooks): RasterStyle {
  const alpha = looks.roles.lastIndexOf("Alpha") + 1;
  const count = facts.bands.length - (alpha > 1 ? 1 : 0);
  const first = facts.bands[0] as BandFacts;
  const values = classValues(first, looks);
  const style =
    count >= 3 ? rgbStyle(facts, looks) : values ? classStyle(first, values, looks) : rampStyle(first, looks.usual[0]);
  const cells = { ...style.cells, alpha: alpha > 1 ? alpha : undefined };
  return { ...style, cells, note: count === 2 ? "Band 1 of 2 is shown." : style.note };
}
