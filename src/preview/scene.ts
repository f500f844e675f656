/** What a preview shows. The PNG's legend and the panel in the browser are both drawn from this. */

/** West, south, east, north, in the map's units. */
export type Extent = [number, number, number, number];
export type Status = "verified" | "warnings" | "failed" | "changed" | "no_manifest";

export const STATUS_BADGES: Record<Status, { text: string; ink: string; ground: string }> = {
  verified: { text: "verified", ink: "#14612e", ground: "#d9f2e0" },
  warnings: { text: "warnings", ink: "#7a4b00", ground: "#fdeec4" },
  failed: { text: "failed", ink: "#9c1c1c", ground: "#fbdcdc" },
  changed: { text: "changed since its manifest", ink: "#6a2394", ground: "#efe0fa" },
  no_manifest: { text: "no manifest", ink: "#47515c", ground: "#e6e9ed" },
};

/** Sizes are in pixels; `fill` is a polygon's opacity. */
export interface ShapeStyle {
  colour: string;
  fill: number;
  radius: number;
  line: number;
  outline: number;
}

export type LegendKey =
  | { type: "point" | "line" | "polygon"; style: ShapeStyle }
  | { type: "ramp"; colours: string[]; low: string; high: string }
  | { type: "classes"; classes: { colour: string; label: string }[]; more: number };

export type Position = [number, number];
export type Geometry =
  | { type: "Point"; coordinates: Position }
  | { type: "MultiPoint" | "LineString"; coordinates: Position[] }
  | { type: "MultiLineString" | "Polygon"; coordinates: Position[][] }
  | { type: "MultiPolygon"; coordinates: Position[][][] }
  | { type: "GeometryCollection"; geometries: Geometry[] };

export interface Feature {
  type: "Feature";
  id: number;
  geometry: Geometry;
  properties: Record<string, unknown>;
}

export interface LegendEntry {
  path: string;
  status: Status;
  /** Such as "30 points". */
  summary: string;
  /** Absent for a layer that is not drawn. */
  key?: LegendKey;
  /** What was thinned or left out. */
  notes: string[];
}

export interface SceneLayer extends LegendEntry {
  extent?: Extent;
  features?: Feature[];
  /** A PNG in base64: a raster, or the whole of a layer of which `features` is a sample. */
  picture?: { png: string; extent: Extent };
}

/** Ground metres in one x unit, at the nodes of a square lattice over `extent`, row by row from the south. */
export interface GroundScale {
  extent: Extent;
  side: number;
  metres: (number | null)[];
}

export interface Scene {
  version: 1;
  /** The CRS, in words. */
  caption: string;
  extent: Extent;
  /** Absent where the units are unknown. */
  ground?: GroundScale;
  /** The top layer first. */
  layers: SceneLayer[];
}

/** Where a tool result's `_meta` holds the scene. */
export const SCENE_KEY = "alidade/scene";
