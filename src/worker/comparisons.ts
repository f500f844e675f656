import type { Source } from "./file-methods.js";

export interface KeyComparison {
  unmatched: number;
  unmatched_keys: string[];
  unused_keys: string[];
  blank_matches: number;
  repeated_keys: string[];
  surplus_rows: number;
  rescued_by: Record<"case" | "spaces" | "zeros" | "type" | "punctuation" | "several", number>;
}

/** How two layers meet, or how a result differs from its input. */
export interface ComparisonMethods {
  compare_keys: [{ left: Source; left_key: string; right: Source; right_key: string }, KeyComparison];
  count_on_borders: [{ items: Source; zones: Source }, { on_border: number; on_shared_border: number }];
  count_several_matches: [{ left: Source; right: Source; predicates: number[] }, number];
  /** With `near`, only among the shapes whose boxes meet those of its shapes. */
  count_invalid: [{ source: Source; near?: Source }, number];
  overlapping_share: [{ source: Source }, number];
  measure_drift: [{ before: Source; after: Source }, { before: number; after: number; worst: number }];
  first_difference: [{ old: Source; new: Source; raster: boolean }, string | null];
  count_outside: [{ polygons: Source; points: Source }, number];
  distinct_values: [{ source: Source; column: string }, number[]];
  column_summary: [{ source: Source; columns: string[] }, { longest: number | null; with_slash: number | null }[]];
}
