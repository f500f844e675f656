import type { Located } from "./place-facts.js";

export type Axis = "z" | "m";

export interface FieldFacts {
  name: string;
  type: string;
  nulls: number;
  /** 0 if it has none. */
  width: number;
  /** It holds times that say what zone they are in. */
  zoned: boolean;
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
  /** What its vertices hold besides x and y. */
  axes: Axis[];
  fields: FieldFacts[];
  /** Of GeoJSON whose features have ids: the column that holds them, and whether the file has it as a property too. */
  ids?: { column: string; isProperty: boolean };
  /** Only for a layer in degrees that spans over 180 of them. */
  longitudes: { west: number; east: number; leaps: number; seams: number; spans_meridian: boolean } | null;
}
