import type { Source } from "../../../worker/file-methods.js";

declare module "../../../worker/protocol.js" {
  interface Methods {
    row_changes: [{ before: Source[]; after: Source }, { outline: boolean; vertices: boolean; attributes: boolean }];
    nudge_cell: [{ path: string; output: string }, { x: number; y: number; cell: number }];
    moved_distance: [{ old: string; new: string; x: number; y: number; cell: number }, number | null];
  }
}
