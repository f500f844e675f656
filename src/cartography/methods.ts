import type { Source } from "../worker/file-methods.js";
import type { Box } from "../worker/place-facts.js";

/** A column of a layer; or, with no column, a raster's first band. */
export type Values = Source & { column?: string };

/** Where a method puts a break, and the values next below (or on) and above it. */
export interface Cut {
  at: number;
  below: number;
  above: number;
}

export interface NumberSurvey {
  count: number;
  missing: number;
  min: number;
  max: number;
  /** The 2nd and 98th percentiles. */
  usual: [number, number];
  whole: boolean;
  /** False if the values differ only by rounding. */
  varies: boolean;
  cuts: Cut[];
}

export interface CategorySurvey {
  /** The commonest first, each value as QGIS writes it. */
  commonest: [value: string, count: number][];
  kinds: number;
  count: number;
  missing: number;
}

export interface RasterLooks {
  /** GDAL's name for each band's colour: Red, Alpha, Gray. */
  roles: string[];
  /** The 2nd and 98th percentiles of a sample of each band that may be drawn. */
  usual: ([number, number] | null)[];
  palette: [number, number, number, number][] | null;
  names: string[] | null;
}

/** A stop of `steps` is the highest value of its class. */
export type CellStyle = { bands: number[]; alpha?: number } & (
  | { type: "ramp" | "classes" | "steps"; stops: [value: number, colour: string, label?: string][] }
  | { type: "rgb"; ranges: [number, number][] }
  | { type: "hillshade" }
);

export interface LegendClass {
  label: string;
  colour: string;
  count: number;
}

export type Family = "point" | "line" | "polygon";

/** How a layer's shapes are drawn. Sizes are in millimetres. */
export interface ShapeLook {
  families: Family[];
  colour: string;
  /** Polygons are outlined only. */
  hollow: boolean;
  marker: number;
  line: number;
  outline: number;
  colouring?: { column: string; missing?: LegendClass } & (
    | { type: "graduated"; classes: (LegendClass & { low: number; high: number })[] }
    | { type: "categories"; classes: (LegendClass & { value: string })[]; other?: LegendClass }
  );
  /** A value as large as `largest` is drawn `size` across. */
  sizing?: { column: string; largest: number; size: number; colour: string };
  label?: { column: string; crowded: boolean };
}

export interface LegendRow {
  shape: Family | "outline" | "circle" | "cross";
  colour: string;
  label: string;
  size?: number;
}

export interface LegendBlock {
  heading?: string;
  opacity?: number;
  /** From the lowest value; a tick is at a share of the way along. */
  ramp?: { colours: string[]; ticks: [share: number, label: string][] };
  rows: LegendRow[];
}

/** A picture's place and size. With no CRS, coordinates are drawn as they are. */
export interface View {
  crs: string | null;
  extent: Box;
  width: number;
  height: number;
}

export type DrawnLayer = {
  name: string;
  source: Source;
  opacity: number;
  /** For a project: the user's file, from the project's folder. Without it, the project holds a copy. */
  link?: string;
} & ({ shapes: ShapeLook } | { cells: CellStyle });

/** All that is on a map's page. */
export interface Sheet {
  crs: string | null;
  extent: Box;
  /** The top one first. */
  layers: DrawnLayer[];
  legend: LegendBlock[];
  /** Ground metres in a map unit, if that is much the same all over the map. */
  scale?: number;
  /** Degrees clockwise from the top of the page to true north, likewise. */
  north?: number;
  footnote: string;
}

declare module "../worker/protocol.js" {
  interface Methods {
    survey_numbers: [{ values: Values; method?: string; classes?: number }, NumberSurvey | null];
    survey_categories: [{ values: Values; most: number }, CategorySurvey];
    /** How many values are at most the first limit, at most the next, and so on; and then how many are left. */
    count_classes: [{ values: Values; limits: number[] }, number[]];
    raster_looks: [{ path: string }, RasterLooks];
    copy_shapes: [{ source: Source; output: string; options: string[] }, null];
    outline_in: [{ box: Box; source: string; target: string }, Box | null];
    /** False if this QGIS has no map of the world. */
    write_land: [{ tolerance: number; output: string }, boolean];
    write_surround: [{ seam: number; crs: string; output: string }, null];
    north_angles: [{ box: Box; crs: string }, number[] | null];
    write_graticule: [{ box: Box; step: number; crs: string; output: string }, Box];
  }
}
