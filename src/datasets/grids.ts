import type { Box } from "../worker/place-facts.js";
import type { RasterFacts } from "../worker/raster-facts.js";
import { applyToBox, compose, invert } from "./affine.js";
import { centreScale, misstatement, TRUE_WITHIN } from "./earth.js";

/** Where a raster's cells lie. */
export type Lattice = Pick<RasterFacts, "transform" | "width" | "height" | "crs">;

const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-4;

/** Cells that coincide, though the rasters may cover different ground. */
export function cellsCoincide(a: Lattice, b: Lattice): boolean {
  const [x, across, turnX, y, turnY, down] = compose(invert(b.transform), a.transform);
  const slip = Math.max(...[across - 1, turnX, turnY, down - 1].map(Math.abs)) * Math.max(a.width, a.height);
  return a.crs?.id === b.crs?.id && slip < 1e-4 && isWhole(x) && isWhole(y);
}

export function sameGrid(a: Lattice, b: Lattice): boolean {
  const [x, , , y] = compose(invert(b.transform), a.transform);
  return a.width === b.width && a.height === b.height && Math.abs(x) + Math.abs(y) < 0.5 && cellsCoincide(a, b);
}

export const extentOf = ({ transform, width, height }: Lattice): Box => applyToBox(transform, [0, 0, width, height]);

/** Rows run north to south and columns west to east; or it has no place at all, and GDAL counts its cells. */
export function isUpright({ transform: [x, a, b, y, c, d], crs }: Lattice): boolean {
  return b === 0 && c === 0 && a > 0 && (d < 0 || (!crs && x === 0 && y === 0 && a === 1 && d === 1));
}

/** Its rows are parallel to neither axis, so that no reordering of cells makes it upright. */
export function isAskew({ transform: [, a, b, , c, d], width, height }: Lattice): boolean {
  const turn = Math.min(
    (Math.abs(b) + Math.abs(c)) / (Math.abs(a) + Math.abs(d)),
    (Math.abs(a) + Math.abs(d)) / (Math.abs(b) + Math.abs(c)),
  );
  return turn * Math.max(width, height) > 1e-3;
}

/** The lengths of a cell's sides, along a row and down a column, in the CRS's units. */
export const cellSides = ({ transform: [, a, b, , c, d] }: Lattice): [number, number] => [
  Math.hypot(a, c),
  Math.hypot(b, d),
];

/** Taking a cell's width for its height would misplace the last row by under half a cell, and lengths by under 0.1%. */
export function hasSquareCells(grid: Lattice): boolean {
  const [across, down] = cellSides(grid);
  return Math.abs(across / down - 1) < Math.min(0.001, 0.5 / grid.height);
}

/** gdalwarp options for an upright grid. */
export function ontoGrid(grid: Lattice): string[] {
  const { crs, width, height } = grid;
  return [
    ...(crs ? ["-t_srs", crs.id] : []),
    "-te",
    ...extentOf(grid).map(String),
    "-ts",
    String(width),
    String(height),
  ];
}

/** Whether some cells of a grid cover more ground than others. */
export const cellsVary = ({ placement }: RasterFacts): boolean =>
  misstatement(placement, centreScale(placement, "areas"), "areas") > TRUE_WITHIN;
