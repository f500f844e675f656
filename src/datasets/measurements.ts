import type { Dataset } from "./dataset.js";
import { crsName, isRaster, isVector } from "./dataset.js";

/** What replies and manifests say of a dataset's size. */
export interface Measurements {
  crs?: string;
  rows?: number;
  nulls?: Record<string, number>;
  cells?: {
    width: number;
    height: number;
    valid: number;
    min?: number | null;
    max?: number | null;
    mean?: number | null;
  };
}

export function measurements(dataset: Dataset | undefined): Measurements {
  const crs = dataset?.facts.crs ? { crs: crsName(dataset.facts.crs) } : {};
  if (dataset && isVector(dataset)) {
    const nulls = dataset.facts.fields.filter((field) => field.nulls > 0).slice(0, 50);
    return {
      ...crs,
      rows: dataset.facts.rows,
      nulls: Object.fromEntries(nulls.map((field) => [field.name, field.nulls])),
    };
  }
  if (!dataset || !isRaster(dataset)) return crs;
  const { width, height, bands } = dataset.facts;
  const { valid = 0, min, max, mean } = bands[0] ?? {};
  return { ...crs, cells: { width, height, valid, min, max, mean } };
}
