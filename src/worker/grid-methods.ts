import type { Source } from "./file-methods.js";
import type { GeoTransform } from "./place-facts.js";

/** Column, row, width, height. */
export type Window = [number, number, number, number];
type Copy = { path: string; output: string };

/** Rasters on their way to an engine's plain form, and back: python/alidade_worker/grids. */
export interface GridMethods {
  restate_cells: [
    Copy & { cell_type: string; nodata: number | string | null; gaps: number | string | null; scaled: boolean },
    null,
  ];
  place_cells: [Copy & { transform: GeoTransform; crs: string | null; windows: Window[] }, null];
  lay_on_grid: [Copy & { transform: GeoTransform; size: [number, number] }, null];
  paste_tile: [
    Copy & {
      window: Window;
      at: [number, number];
      whole: { width: number; height: number; transform: GeoTransform; crs: string };
    },
    null,
  ];
  add_rasters: [{ paths: string[]; output: string }, null];
  copy_palette: [{ path: string; model: string }, null];

  rank_cells: [Copy & { band: number; table: string }, null];
  unrank_cells: [Copy & { table: string; nodata: number }, null];
  unrank_column: [{ source: Source; column: string; table: string }, null];
  count_unclassed: [
    { path: string; band: number; ranges: (number | null)[][]; closed: boolean[] },
    { count: number; range: number[] },
  ];
  column_values: [{ source: Source; columns: string[] }, unknown[][]];
  set_column_values: [{ source: Source; columns: string[]; rows: unknown[][] }, null];

  areas_by_code: [
    { codes: string; codes_band: number; values: string; values_band: number },
    [code: number, cells: number, area: number, mean: number | null][],
  ];
  weight_zones: [
    { source: Source; path: string; band: number; columns: Record<string, string>; within: number },
    number,
  ];
}
