/** The one vocabulary shared by search, entries, dataset descriptions and plan contracts. */
export const GEOMETRY_KINDS = ["point", "line", "polygon"] as const;
export const DATA_KINDS = [...GEOMETRY_KINDS, "vector", "table", "raster", "pointcloud", "mesh"] as const;
export const RESULT_KINDS = [...DATA_KINDS, "number", "map", "description"] as const;
export const CARDINALITIES = ["same_as_input", "fewer", "more", "one"] as const;
export const CHANGES = ["geometry", "attributes", "both", "neither"] as const;
export const GRIDS = ["same", "new"] as const;
export const REACHES = ["cell", "neighbourhood", "far"] as const;
export const FAMILIES = [
  "overlay",
  "proximity",
  "geometry",
  "selection",
  "attributes",
  "statistics",
  "sampling",
  "network",
  "conversion",
  "crs",
  "quality",
  "cartography",
  "terrain",
  "hydrology",
  "imagery",
  "interpolation",
  "pointcloud",
] as const;

export type GeometryKind = (typeof GEOMETRY_KINDS)[number];
export type DataKind = (typeof DATA_KINDS)[number];
export type ResultKind = (typeof RESULT_KINDS)[number];
export type Cardinality = (typeof CARDINALITIES)[number];
export type Changes = (typeof CHANGES)[number];
export type Grid = (typeof GRIDS)[number];
export type Reach = (typeof REACHES)[number];
export type Family = (typeof FAMILIES)[number];

/** What a caller declares about the job. */
export interface Facets {
  inputs?: DataKind[];
  produces?: ResultKind;
  cardinality?: Cardinality;
  changes?: Changes;
  grid?: Grid;
  reach?: Reach;
  family?: string;
}

export function isGeometryKind(kind: string): kind is GeometryKind {
  return (GEOMETRY_KINDS as readonly string[]).includes(kind);
}

export function hasGeometry(kind: string): boolean {
  return kind === "vector" || isGeometryKind(kind);
}

/** Whether two kinds can name the same thing: `vector` stands for any geometry. */
export function kindsAgree(a: string, b: string): boolean {
  return a === b || (a === "vector" && hasGeometry(b)) || (b === "vector" && hasGeometry(a));
}

/** Whether a dataset of kind `held` can go where `wanted` is asked for: a layer also serves as a table. */
export function canServeAs(held: string, wanted: string): boolean {
  return kindsAgree(held, wanted) || (wanted === "table" && hasGeometry(held));
}
