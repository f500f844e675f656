import type { DatasetRef } from "../arguments/dataset-ref.js";
import { formatFamily } from "../datasets/formats.js";
import type { Shape } from "./flow.js";
import { ANY_ROWS } from "./flow.js";

export function peek(real: string, _ref: DatasetRef): Shape {
  const family = formatFamily(real);
  return { kinds: family === "raster" ? ["raster"] : family === "vector" ? ANY_ROWS : undefined };
}
