import type { Box, GeoTransform, Located } from "./place-facts.js";

export interface BandFacts {
  type: string;
  /** A string for the values that JSON lacks: "nan", "inf". */
  nodata: number | string | null;
  scale: number;
  offset: number;
  unit: string;
  classified: boolean;
  min: number | null;
  max: number | null;
  mean: number | null;
  valid: number;
  not_finite: number;
  whole: boolean;
  /** The values, if they are few and whole. */
  distinct: number[] | null;
  alike_neighbours: number;
}

export interface RasterFacts extends Located {
  type: "raster";
  driver: string;
  width: number;
  height: number;
  transform: GeoTransform;
  extent: Box;
  bands: BandFacts[];
}
