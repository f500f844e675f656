import { quoteName } from "../../datasets/dataset.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import type { Job } from "../job.js";

/**
 * The date columns to write as ISO text. GDAL would write 2021/03/14 in a CSV; and a shapefile has no type for times,
 * so those that we read from a table's text go back to being text.
 */
export function datesAsText(job: Job, { fields }: VectorFacts, driver: string): string[] {
  if (driver === "CSV") return fields.filter(({ type }) => /^Date/.test(type)).map(({ name }) => name);
  if (driver !== "ESRI Shapefile") return [];
  const fromTable = job.inputs.some(
    ({ original: { changes, facts } }) =>
      changes.includes("parsed") && facts.type === "vector" && facts.fields.some(({ type }) => type === "DateTime"),
  );
  return fields.filter(({ type }) => fromTable && type === "DateTime").map(({ name }) => name);
}

/** ogr2ogr options that give these columns of a GeoPackage as the text that it stores. */
export function selectAsText({ fields, layer, geometry_column }: VectorFacts, names: string[]): string[] {
  if (names.length === 0) return [];
  const columns = [geometry_column, ...fields.map(({ name }) => name)]
    .filter(Boolean)
    .map((name) =>
      names.includes(name) ? `replace(${quoteName(name)}, '.000', '') AS ${quoteName(name)}` : quoteName(name),
    );
  return ["-sql", `SELECT ${columns.join(", ")} FROM ${quoteName(layer)}`];
}
