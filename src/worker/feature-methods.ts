import type { Source } from "./file-methods.js";
import type { Axis } from "./vector-facts.js";

export interface ViewColumn {
  name: string;
  shown: string;
  type?: "Real";
}

declare module "./protocol.js" {
  interface Methods {
    write_view: [{ source: Source; output: string; name: string; columns: ViewColumn[] }, null];
    restore_names: [{ path: string; names: Record<string, string> }, null];
    replace_column: [{ source: Source; old: string; new: string }, null];
    narrow_if_whole: [{ source: Source; column: string }, null];

    rows_where: [{ source: Source; expression: string }, ids: number[]];
    reads_time_zones: [Record<string, never>, boolean];
    held_values: [{ source: Source; column: string }, (string | number | boolean | null)[]];
    keep_shared_values: [{ members: Source; result: Source; by: string[]; columns: string[] }, string[]];
    stale_measures: [{ before: Source; after: Source; named: string[]; others: string[] }, string[]];

    restore_axis: [
      { result: Source; sources: Source[]; axis: Axis; present: boolean; cut: boolean },
      { filled: number; gaps: number } | null,
    ];
    return_markers: [{ result: Source; flagged: Source; key: string; columns: string[] }, moved: number];
    blank_marks: [{ result: Source; axis: Axis; mark: number }, null];
    network_gaps: [{ lines: Source; points: Source | number[] }, { gaps: number[]; across: number }];
    vertices_off_grid: [
      { layer: Source; raster: string; band: number; between?: string[] },
      { vertices: number; outside: number; empty: number },
    ];
  }
}
