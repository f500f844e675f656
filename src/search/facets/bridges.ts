import type { Catalog } from "../../catalog/catalog.js";
import { type DataKind, type Facets, kindsAgree } from "../../core/facets.js";
import type { NearMiss } from "../schema.js";
import { resultKinds } from "./fit.js";
import { inputsMatch } from "./inputs.js";
import type { Match } from "./narrowing.js";

/** The plain way from one kind of data to another. The first that applies is named. */
export const CONVERSIONS: readonly [from: DataKind, to: DataKind, operation: string][] = [
  ["raster", "polygon", "gdal:polygonize"],
  ["raster", "line", "grass:r.to.vect"],
  ["raster", "point", "native:pixelstopoints"],
  ["table", "point", "native:createpointslayerfromtable"],
  ["polygon", "line", "native:polygonstolines"],
  ["polygon", "point", "native:centroids"],
  ["line", "polygon", "native:polygonize"],
  ["line", "point", "native:extractvertices"],
  ["point", "line", "native:pointstopath"],
  ["point", "polygon", "qgis:minimumboundinggeometry"],
  ["vector", "raster", "gdal:rasterize"],
  ["vector", "table", "native:dropgeometries"],
  ["pointcloud", "raster", "pdal:exportraster"],
  ["pointcloud", "point", "pdal:exportvector"],
  ["mesh", "raster", "native:meshrasterize"],
  ["mesh", "point", "native:exportmeshvertices"],
  ["mesh", "polygon", "native:exportmeshfaces"],
];

/** One conversion, of a dataset in hand or of the result, that would let an excluded entry do the job. */
export function bridgeFor({ lead, excludedBy }: Match, declared: Facets, catalog: Catalog): NearMiss["bridge"] {
  const { inputs: held = [], produces = "" } = declared;
  const convertsResult = (from: DataKind, to: DataKind): boolean =>
    kindsAgree(to, produces) && (resultKinds(lead.facets, held)[0] ?? []).some((kind) => kindsAgree(kind, from));
  const convertsInput = (from: DataKind, to: DataKind): boolean =>
    held.some((kind, at) => kindsAgree(kind, from) && inputsMatch(held.with(at, to), lead.facets.inputs ?? []));
  if (excludedBy !== "inputs" && excludedBy !== "produces") return undefined;
  const closesGap = excludedBy === "inputs" ? convertsInput : convertsResult;
  const found = CONVERSIONS.find(([from, to, id]) => id !== lead.id && catalog.find(id) && closesGap(from, to));
  if (!found) return undefined;
  const [from, to, operation] = found;
  return { operation, when: excludedBy === "inputs" ? "before" : "after", converts: `${from} to ${to}` };
}
