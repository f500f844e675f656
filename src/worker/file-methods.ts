import type { CrsFacts, GeoTransform, Located } from "./place-facts.js";
import type { RasterFacts } from "./raster-facts.js";
import type { VectorFacts } from "./vector-facts.js";

export interface PointCloudFacts extends Located {
  type: "pointcloud";
  points: number;
}

export interface MeshFacts extends Located {
  type: "mesh";
  faces: number;
  groups: string[];
}

export type DatasetFacts = VectorFacts | RasterFacts | PointCloudFacts | MeshFacts;

export type Inspection =
  | VectorFacts
  | RasterFacts
  | { type: "container"; driver: string; layers: string[]; rasters?: Record<string, string> }
  | { type: "indirect"; driver: string }
  | { type: "unknown_encoding" }
  | { type: "too_large"; count: number; of: "cells" | "rows" };

export interface Source {
  path: string;
  layer?: string;
}

export interface ExportedSheet {
  /** The sheets to choose from. */
  sheets: string[];
  /** Absent, like the rest, if no sheet was chosen. */
  chosen?: string;
  numeric_columns?: number[];
  /** It has more rows than were asked for. */
  cut_short?: boolean;
  /** The first cell whose formula has no stored result. */
  uncalculated?: string | null;
}

/** One account of where a raster lies. */
export interface Georeferencing {
  transform: GeoTransform | null;
  crs: CrsFacts | null;
}

/** Opening files. */
export interface FileMethods {
  inspect: [
    Source & {
      drivers: readonly string[];
      want?: "raster" | "vector";
      max_cells?: number;
      max_rows?: number;
      /** Default: true. */
      validity?: boolean;
      empty_is_missing?: boolean;
      header_only?: boolean;
    },
    Inspection,
  ];
  sample_rows: [{ source: Source; rows: number }, Record<string, unknown>[]];
  find_feature_ids: [{ path: string }, { column: string; held: "as_property" | "as_column" | null } | null];
  copy_with_ids: [{ path: string; output: string; column: string }, null];
  inspect_point_cloud: [{ path: string }, PointCloudFacts];
  inspect_mesh: [{ path: string }, MeshFacts];
  unzip: [{ path: string; folder: string; max_bytes: number }, string[] | null];
  export_sheet: [
    { path: string; layer: string | null; output: string; max_rows: number; max_bytes: number },
    ExportedSheet | null,
  ];
  view_variable: [{ path: string; source: string; output: string }, null];
  georeferencing: [{ path: string; driver: string; sidecars: string[] }, Georeferencing[]];
}
