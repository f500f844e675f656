import type { DataKind } from "../core/facets.js";
import type { Finding } from "../core/findings.js";
import type { Limits } from "../core/limits.js";
import type { DatasetFacts, Source } from "../worker/file-methods.js";
import type { CrsFacts } from "../worker/place-facts.js";
import type { RasterFacts } from "../worker/raster-facts.js";
import type { VectorFacts } from "../worker/vector-facts.js";
import type { Scratch } from "../workspace/scratch.js";
import type { Workspace } from "../workspace/workspace.js";
import type { Recall } from "./recall.js";

/** Something done to a dataset, on a copy, on its way to an engine or back. Manifests list these. */
export type Change =
  | "parsed"
  | "crs_declared"
  | "reprojected"
  | "densified"
  | "shifted"
  | "turned"
  | "ranked"
  | "band_picked"
  | "measured_on_ellipsoid"
  | "repaired"
  | "nodata_declared"
  | "unscaled"
  | "retyped"
  | "aligned"
  | "resampled"
  | "cells_restated"
  | "heights_converted"
  | "rows_left_out"
  | "shapes_mended"
  | "columns_mended";

/** A dataset as a worker can read it now: the user's file, or a working copy that stands for it. */
export interface Dataset<Facts extends DatasetFacts = DatasetFacts> {
  /** As the caller named it. */
  readonly label: string;
  readonly source: Source;
  readonly facts: Facts;
  readonly changes: readonly Change[];
}

/** A step's answer for one dataset. With no `dataset`, it stays as it is. */
export interface Changed<Facts extends DatasetFacts = DatasetFacts> {
  dataset?: Dataset<Facts>;
  findings?: Finding[];
}

/** What reading and preparing data has to work with. */
export interface Bench {
  readonly workspace: Workspace;
  readonly qgis: Recall;
  readonly scratch: Scratch;
  readonly limits: Limits;
  readonly signal: AbortSignal;
}

export const crsName = (crs: CrsFacts): string => (crs.id.length < 120 ? crs.id : crs.name);
export const isVector = (dataset: Dataset): dataset is Dataset<VectorFacts> => dataset.facts.type === "vector";
export const isRaster = (dataset: Dataset): dataset is Dataset<RasterFacts> => dataset.facts.type === "raster";

const GEOMETRIES: [RegExp, DataKind][] = [
  [/Point/, "point"],
  [/Polygon|Surface|TIN|Triangle/, "polygon"],
  [/Line|Curve|Circular/, "line"],
];

/** The `inputs` facet value for a dataset. */
export function kindOf(facts: DatasetFacts): DataKind {
  if (facts.type !== "vector") return facts.type;
  const noShapes =
    facts.rows > 0 && facts.without_geometry === facts.rows && /Unknown/.test(facts.geometry_types[0] ?? "");
  if (facts.geometry_types.length === 0 || noShapes) return "table";
  const kinds = new Set(facts.geometry_types.map((type) => GEOMETRIES.find(([name]) => name.test(type))?.[1]));
  return (kinds.size === 1 && [...kinds][0]) || "vector";
}

export const mayBeInvalid = ({ geometry_types }: VectorFacts): boolean =>
  geometry_types.some((type) => !type.includes("Point"));

/** The column names that QGIS shows, which include a GeoPackage's key. */
export function columnsOf({ fields, fid_column }: VectorFacts): string[] {
  const names = fields.map((field) => field.name);
  return fid_column && !names.includes(fid_column) ? [fid_column, ...names] : names;
}

export const isNumericField = (type: string): boolean => /^(Integer|Integer64|Real)$/.test(type);
export const quoteName = (name: string): string => `"${name.replaceAll('"', '""')}"`;
