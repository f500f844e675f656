import type { CellColours } from "../cartography/cell-style.js";
import { colours } from "../cartography/palettes.js";
import { rounded } from "../cartography/words.js";
import type { Layer } from "./layer.js";
import type { LegendKey, ShapeStyle } from "./scene.js";

const ON_PAPER = colours("1f6fc4 d9480f 1a8a5a a23bb5 a87900 d6336c 0b8fa3 5c4bd1 6b7f14 8a5636 44546a b3261e");
/** Warm colours, which stand out from the ramps. */
const ON_RASTER = colours("e8262d 161a20 f03fb2 ff7a00 7a1fd1 8a2b0e 0b57d0 00707a 5b6470 b8860b 9c1458 3d5a00");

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

const LISTED_CLASSES = 24;

export function classesKey(classes: { colour: string; label: string }[]): LegendKey {
  const listed = classes.slice(0, LISTED_CLASSES).map(({ colour, label }) => ({ colour, label }));
  return { type: "classes", classes: listed, more: classes.length - listed.length };
}

export function cellsKey({ classes, ramp }: CellColours, unit = ""): LegendKey {
  if (!ramp) return classesKey(classes);
  const { low, high, under, over } = ramp;
  const label = (value: number): string => `${rounded(value, high - low)} ${unit.slice(0, 12)}`.trim();
  return {
    type: "ramp",
    colours: ramp.colours,
    low: (under ? "≤ " : "") + label(low),
    high: (over ? "≥ " : "") + label(high),
  };
}
