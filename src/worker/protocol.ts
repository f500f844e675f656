import type { ComparisonMethods } from "./comparisons.js";
import type { EarthMethods } from "./earth-methods.js";
import type { FileMethods, Source } from "./file-methods.js";
import type { GridMethods } from "./grid-methods.js";
import type { Box, CrsFacts, GeoTransform, Placement } from "./place-facts.js";

/** What the Python worker can be asked, and what it answers. python/alidade_worker/methods.py is the other end. */

export interface AlgorithmOutcome {
  values: Record<string, unknown>;
  failure: string | null;
  errors: string[];
  log: string[];
  /** The path of each input that the engine imported, by the name that it gave it. */
  imported?: Record<string, string>;
  /** From our own functions: why one would not run, and its warnings; a remark with no code is a note. */
  refusal?: { code: string; message: string };
  remarks?: { code: string | null; message: string }[];
}

export interface EngineFacts {
  versions: { qgis: string; gdal: string; geos: string; proj: string; python: string };
  algorithms: string[];
  grass: string | null;
  /** Which of the Python packages that operations need are installed. */
  packages: string[];
  /** Whether it can reach the optional analysis libraries. */
  analysis: boolean;
}

export interface ParsedExpression {
  /** Empty if it parses. */
  error: string;
  functions: string[];
  columns: string[];
  variables: string[];
  unknown_variables: string[];
}

type Conversion = [{ path: string; output: string; options: string[] }, warnings: string[]];

/** Each method's parameters and result. A feature with methods of its own adds them by declaration merging. */
export interface Methods extends FileMethods, GridMethods, EarthMethods, ComparisonMethods {
  read_registry: [Record<string, never>, { engine: string; algorithms: unknown[] }];
  run_algorithm: [
    {
      id: string;
      parameters: Record<string, unknown>;
      crs?: string;
      stated?: string[];
      /** Vector sources among the parameters, which QGIS must not open for update. */
      read_only?: string[];
    },
    AlgorithmOutcome,
  ];
  run_own: [{ id: string; parameters: Record<string, unknown>; analysis: boolean }, AlgorithmOutcome];
  parse_expression: [{ text: string }, ParsedExpression];

  range_without: [
    { path: string; band: number; value: number },
    { count: number; min: number | null; max: number | null },
  ];

  describe_crs: [{ definition: string }, CrsFacts];
  placement: [{ box: Box; crs: string }, Placement | null];
  transform_box: [{ box: Box; source: string; target: string }, Box];
  transform_points: [{ points: [number, number][]; source: string; target: string }, [number, number][]];
  transform_point: [{ point: [number, number]; source: string; target: string }, [number, number]];
  datum_shift: [
    { source: string; target: string; lonlat: Box },
    { method: string; accuracy: number | null; missing_grids: string[] },
  ];

  copy_vector: [Conversion[0] & { open_options?: string[] }, Conversion[1]];
  translate_raster: Conversion;
  warp_raster: Conversion;
  edit_raster: [
    { path: string; crs?: string; transform?: GeoTransform; scaling?: [number, number][]; nodata?: number | "none" },
    null,
  ];
  edit_table: [{ source: Source; statements: string[] }, changedRows: number[]];

  zone_coverage: [
    { zones: Source; transform: GeoTransform; extent: Box; whole_cells: boolean },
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
