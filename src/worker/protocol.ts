/** What the Python worker can be asked, and what it answers. python/alidade_worker/methods.py is the other end. */

/** West, south, east, north. */
export type Box = [number, number, number, number];
export type GeoTransform = [number, number, number, number, number, number];

export interface CrsFacts {
  /** An authority code where one matches, otherwise the whole definition. */
  id: string;
  name: string;
  geographic: boolean;
  unit: string;
  metres_per_unit: number | null;
  datum: string | null;
}

export interface Placement {
  /** West is greater than east where the box crosses the antimeridian. */
  lonlat: Box;
  /** Ground metres in one x unit and in one y unit: at the centre, then at each corner. */
  ground: [number, number][];
}

interface Located {
  crs: CrsFacts | null;
  extent: Box | null;
  placement: Placement | null;
}

export interface FieldFacts {
  name: string;
  type: string;
  nulls: number;
}

export interface VectorFacts extends Located {
  type: "vector";
  driver: string;
  layer: string;
  layers: string[];
  rows: number;
  geometry_types: string[];
  geometry_column: string;
  fid_column: string;
  without_geometry: number;
  invalid: number;
  validity_checked: number;
  fields: FieldFacts[];
  /** Only for a layer in degrees that spans over 180 of them. */
  longitudes: { west: number; east: number; leaps: number; spans_meridian: boolean } | null;
  sample: Record<string, unknown>[] | null;
}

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

export interface AlgorithmOutcome {
  values: Record<string, unknown>;
  failure: string | null;
  errors: string[];
  log: string[];
}

export interface EngineFacts {
  versions: { qgis: string; gdal: string; geos: string; proj: string; python: string };
  algorithms: string[];
  grass: string | null;
  exactextract: boolean;
}

export interface KeyComparison {
  unmatched: number;
  unmatched_keys: string[];
  unused_keys: string[];
  blank_matches: number;
  repeated_keys: string[];
  surplus_rows: number;
  rescued_by: Record<"case" | "spaces" | "zeros" | "type" | "punctuation" | "several", number>;
}

export interface ParsedExpression {
  error?: string;
  functions: string[];
  columns: string[];
  variables: string[];
}

type Conversion = [{ path: string; output: string; options: string[] }, warnings: string[]];

/** Each method's parameters and result. A feature with methods of its own adds them by declaration merging. */
export interface Methods {
  read_registry: [Record<string, never>, { engine: string; algorithms: unknown[] }];
  run_algorithm: [
    {
      id: string;
      parameters: Record<string, unknown>;
      crs?: string;
      rekeyed?: Record<string, string>;
      stated?: string[];
    },
    AlgorithmOutcome,
  ];
  run_own: [{ id: string; parameters: Record<string, unknown> }, AlgorithmOutcome];
  parse_expression: [{ text: string }, ParsedExpression];

  inspect: [
    Source & {
      drivers: readonly string[];
      want?: "raster" | "vector";
      max_cells?: number;
      max_rows?: number;
      validity_limit?: number;
      sample?: number;
    },
    Inspection,
  ];
  inspect_point_cloud: [{ path: string }, PointCloudFacts];
  inspect_mesh: [{ path: string }, MeshFacts];
  unzip: [{ path: string; folder: string; max_bytes: number }, string[] | null];
  export_sheet: [{ path: string; layer: string | null; output: string }, string[]];
  range_without: [
    { path: string; band: number; value: number },
    { count: number; min: number | null; max: number | null },
  ];
  distinct_values: [{ source: Source; column: string }, number[]];
  column_summary: [{ source: Source; columns: string[] }, { longest: number | null; with_slash: number | null }[]];

  describe_crs: [{ definition: string }, CrsFacts];
  placement: [{ box: Box; crs: string }, Placement | null];
  transform_box: [{ box: Box; source: string; target: string }, Box];
  transform_point: [{ point: [number, number]; source: string; target: string }, [number, number]];
  datum_shift: [
    { source: string; target: string; lonlat: Box },
    { method: string; accuracy: number | null; missing_grids: string[] },
  ];

  copy_vector: [Conversion[0] & { open_options?: string[] }, Conversion[1]];
  translate_raster: Conversion;
  warp_raster: Conversion;
  edit_raster: [
    { path: string; crs?: string; transform?: GeoTransform; scaling?: [number, number][]; nodata?: number },
    null,
  ];
  edit_table: [{ source: Source; statements: string[] }, changedRows: number[]];
  transform_columns: [{ source: Source; pairs: string[][]; from_crs: string; to_crs: string }, null];

  compare_keys: [{ left: Source; left_key: string; right: Source; right_key: string }, KeyComparison];
  count_matches: [
    { items: Source; zones: Source; predicates: string[]; limit: number },
    { examined: number; several: number; on_border: number; on_shared_border: number },
  ];
  measure_drift: [{ before: Source; after: Source }, { before: number; after: number; worst: number }];
  first_difference: [{ old: Source; new: Source; raster: boolean }, string | null];
  count_outside: [{ polygons: Source; points: Source }, number];
  zone_coverage: [
    { zones: Source; transform: GeoTransform; extent: Box; limit: number },
    { inside: number; misassigned: number }[],
  ];
}

/** One worker, held for the length of a job. */
export interface Qgis {
  readonly engine: EngineFacts;
  call<M extends keyof Methods>(
    method: M,
    params: Methods[M][0],
    onProgress?: (percent: number) => void,
  ): Promise<Methods[M][1]>;
}
