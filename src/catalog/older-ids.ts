/** Algorithms that QGIS answers to under another name as well. */
const RENAMED = new Map([
  ["qgis:buildvirtualvector", "gdal:buildvirtualvector"],
  ["qgis:rectanglesovalsdiamondsfixed", "native:rectanglesovalsdiamonds"],
]);

/** The id that QGIS tries when it has no algorithm called `id`. */
export const newerId = (id: string): string =>
  RENAMED.get(id) ?? id.replace(/^qgis:/, "native:").replace(/^grass7:/, "grass:");
