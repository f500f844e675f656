import type { Source } from "./file-methods.js";
import type { GeoTransform } from "./place-facts.js";

export interface Region {
  centre: [number, number];
  /** The most that its plane misstates a length, as a share. */
  stretch: number;
  /** Its rows' places in the layer. */
  rows: number[];
}

/** Shapes on their way to a plane, and back: python/alidade_worker/earth. */
export interface EarthMethods {
  edge_step: [{ source: Source; crs: string; target: string | null; within: number }, number | null];
  drop_added_vertices: [{ source: Source; original: Source; crs: string }, null];
  move_vertices: [{ source: Source; between?: [string, string]; meridian?: number; affine?: GeoTransform }, null];
  move_columns: [{ source: Source; pairs: string[][]; between: [string, string]; affine?: GeoTransform }, null];
  join_seams: [{ source: Source }, null];
  wrap_shapes: [{ source: Source; cut: boolean }, null];
  measure_columns: [{ source: Source; crs: string; columns: Record<string, string>; pairs: string[][] }, null];
  largest_value: [{ source: Source; expression: string }, number];

  sort_into_regions: [{ source: Source; columns: [string, string]; degrees: number; cut: boolean }, Region[]];
  unite_rows: [{ source: Source; by: string | null; separate: boolean }, null];
  order_rows: [{ source: Source; output: string; by: string | null; marker: string; options: string[] }, null];
}
