import type { PointCloudFacts, Source } from "./file-methods.js";
import type { Box } from "./place-facts.js";

export type Xyz = [number, number, number];

/** How one LAS file stores its points. A cloud in degrees that lies across 180° has an `extent` that runs past it. */
export interface LasFacts extends PointCloudFacts {
  extent: Box;
  /** The greatest x that the file holds. */
  stored_east: number;
  /** Its CRS without the heights, as WKT. */
  horizontal: string | null;
  /** Metres in a unit of height, if its CRS says. */
  height_unit: number | null;
  heights: [number, number];
  scale: Xyz;
  offset: Xyz;
  minor_version: number;
  format: number;
  /** Its points have attributes beyond those of its format. */
  has_extras: boolean;
  dimensions: { name: string; size: number; type: "floating" | "signed" | "unsigned" }[];
}

/** One stage of a PDAL pipeline. */
export type Stage = { type: string } & Record<string, unknown>;

export interface PipelineOutcome {
  failure: string | null;
  /** What filters.hexbin drew, as WKT. */
  outline: string | null;
  /** What filters.stats saw. */
  bounds: Box | null;
}

declare module "./protocol.js" {
  interface Methods {
    inspect_las: [{ path: string }, LasFacts];
    run_pipeline: [{ stages: Stage[] }, PipelineOutcome];
    pdal_condition: [{ text: string }, { condition: string; attributes: string[] } | { error: string }];
    plane_on_datum: [{ crs: string; lon: number; lat: number }, string];
    covered_ground: [{ source: Source; leaps: boolean; geographic: boolean }, string | null];
    write_outline: [{ wkt: string | null; drawn_in: string | null; crs: string | null; output: string }, null];
    blank_outside: [{ path: string; windows: Box[] }, null];
  }
}
