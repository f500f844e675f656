import { canServeAs, type DataKind, kindsAgree } from "../core/facets.js";

/** The plain ways from one kind of data to another, the plainest first. Search, plans and runs all name these. */
export const CONVERSIONS: readonly [from: DataKind, to: DataKind, operation: string][] = [
  ["raster", "polygon", "gdal:polygonize"],
  ["raster", "line", "grass:r.to.vect"],
  ["raster", "line", "gdal:contour"],
  ["raster", "point", "native:pixelstopoints"],
  ["table", "point", "native:createpointslayerfromtable"],
  ["polygon", "line", "native:polygonstolines"],
  ["polygon", "point", "native:centroids"],
  ["polygon", "point", "native:pointonsurface"],
  ["line", "polygon", "native:polygonize"],
  ["line", "point", "native:extractvertices"],
  ["line", "point", "native:pointsalonglines"],
  ["point", "line", "native:pointstopath"],
  ["point", "polygon", "qgis:minimumboundinggeometry"],
  ["point", "polygon", "native:buffer"],
  ["line", "polygon", "native:buffer"],
  ["vector", "raster", "gdal:rasterize"],
  ["vector", "table", "native:dropgeometries"],
  ["pointcloud", "raster", "pdal:exportraster"],
  ["pointcloud", "point", "pdal:exportvector"],
  ["mesh", "raster", "native:meshrasterize"],
  ["mesh", "point", "native:exportmeshvertices"],
  ["mesh", "polygon", "native:exportmeshfaces"],
];

/** The operations that turn data of the kind held into any of those wanted. */
export function convertersOf(held: DataKind, wanted: readonly DataKind[]): string[] {
  const apt = CONVERSIONS.filter(([from, to]) => kindsAgree(held, from) && wanted.some((one) => canServeAs(to, one)));
  return [...new Set(apt.map(([, , operation]) => operation))];
}
