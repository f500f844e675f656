import type { Box, GeoTransform } from "../worker/place-facts.js";

/** Maps of the plane, in GDAL's form: x' = a0 + a1 x + a2 y, y' = a3 + a4 x + a5 y. */
export const apply = (a: GeoTransform, x: number, y: number): [number, number] => [
  a[0] + a[1] * x + a[2] * y,
  a[3] + a[4] * x + a[5] * y,
];

/** `outer` after `inner`. */
export function compose(outer: GeoTransform, inner: GeoTransform): GeoTransform {
  const [x, y] = apply(outer, inner[0], inner[3]);
  const linear = (p: number, q: number): [number, number] => [p * inner[1] + q * inner[4], p * inner[2] + q * inner[5]];
  return [x, ...linear(outer[1], outer[2]), y, ...linear(outer[4], outer[5])];
}

export function invert([x, a, b, y, c, d]: GeoTransform): GeoTransform {
  const area = a * d - b * c;
  return [(b * y - d * x) / area, d / area, -b / area, (c * x - a * y) / area, -c / area, a / area];
}

/** The bounds of a box's image. */
export function applyToBox(a: GeoTransform, [west, south, east, north]: Box): Box {
  const corners = [west, east].flatMap((x) => [south, north].map((y) => apply(a, x, y)));
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}
