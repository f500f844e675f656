import { box, X, Y } from "../support/shapes.js";

/** Seeded numbers from 0 to 1. */
export function generator(seed) {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;
export const dot = (a, b) => sum(a.map((value, at) => value * b[at]));

export const cells = (side) => Array.from({ length: side ** 2 }, (_, at) => [at % side, Math.floor(at / side)]);

/** Squares of 100 m, row by row, each with the columns that `properties(column, row, index)` gives. */
export const lattice = (side, properties) =>
  cells(side).map(([column, row], at) => [box(X + 100 * column, Y + 100 * row, 100), properties(column, row, at)]);

/** Row-standardised rook weights, from the squares' positions alone. */
export const rookWeights = (side) =>
  cells(side).map(([x, y]) => {
    const links = cells(side).map(([u, v]) => Number(Math.abs(x - u) + Math.abs(y - v) === 1));
    return links.map((link) => link / sum(links));
  });
