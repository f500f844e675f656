import type { Box, GeoTransform, Located } from "./place-facts.js";

export interface BandFacts {
  type: string;
  /** A string for the values that JSON lacks: "nan", "inf". */
  nodata: number | string | null;
  scale: number;
  offset: number;
  unit: string;
  classified: boolean;
  /** A checksum of its colour table. */
  palette: number | null;
  /** A mask or an alpha band says which of its cells hold data. */
  masked: boolean;
  is_alpha: boolean;
  /** What the file says that it is of: its description, its date or "", and its place on axes such as depth. */
  label: { name: string; date: string; calendar: string; levels: Record<string, string> };
  /** No cell was read, so the figures below are only what its type allows. */
  unread?: true;
  min: number | null;
  max: number | null;
  mean: number | null;
  valid: number;
  not_finite: number;
  whole: boolean;
  fits_float32: boolean;
  /** If its values would fit in a byte, those that no cell has. */
  unused_bytes: number[] | null;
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
