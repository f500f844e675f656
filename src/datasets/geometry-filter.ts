import type { GeometryFamily } from "../arguments/dataset-ref.js";
import type { VectorFacts } from "../worker/vector-facts.js";
import type { Bench, Dataset } from "./dataset.js";
import { copyVector } from "./working-copy.js";

/** As in QGIS, a family takes in its multi-part and curved forms. */
const MEMBERS: Record<GeometryFamily, string[]> = {
  Point: ["POINT", "MULTIPOINT"],
  LineString: ["LINESTRING", "MULTILINESTRING", "CIRCULARSTRING", "COMPOUNDCURVE", "MULTICURVE"],
  Polygon: ["POLYGON", "MULTIPOLYGON", "CURVEPOLYGON", "MULTISURFACE"],
  GeometryCollection: ["GEOMETRYCOLLECTION"],
};

/** The rows of a layer whose shapes are of one family. */
export async function onlyFamily(
  bench: Bench,
  dataset: Dataset<VectorFacts>,
  family: GeometryFamily,
): Promise<Dataset<VectorFacts>> {
  const { facts } = dataset;
  const members = MEMBERS[family];
  const kept = facts.geometry_types.filter((type) => members.includes(type.replaceAll(" ", "").toUpperCase()));
  if (kept.length === facts.geometry_types.length && facts.without_geometry === 0) return dataset;
  const layer = facts.layer.replace(/["\\]/g, "\\$&");
  const sql = `SELECT * FROM "${layer}" WHERE OGR_GEOMETRY IN (${members.map((type) => `'${type}'`).join(", ")})`;
  const narrowed = { ...dataset, facts: { ...facts, geometry_types: kept } };
  return copyVector(bench, narrowed, "parsed", ["-dialect", "OGRSQL", "-sql", sql], { shared: true });
}
