import { type Bench, type Dataset, isVector, quoteName } from "../../datasets/dataset.js";
import { copyVector, fieldNamed } from "../../datasets/working-copy.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import { type Job, mainInput } from "../job.js";

type Result = Dataset<VectorFacts>;

const ID_COLUMN = "alidade_feature_id";

/** RFC 7946's winding, with no digit dropped and no shape cut. GDAL offers it only within ±180°. */
function winding({ extent }: VectorFacts): string[] {
  if (!extent || extent.some((edge, at) => Math.abs(edge) > (at % 2 ? 90 : 180))) return [];
  return ["RFC7946=YES", "WRAPDATELINE=NO", "COORDINATE_PRECISION=15"];
}

/** Where rows are merged or multiplied, an id no longer names one feature, and stays a property. */
async function withIds(bench: Bench, job: Job, result: Result): Promise<{ path?: string; column?: string }> {
  const main = mainInput(job)?.original;
  const ids = main && isVector(main) ? main.facts.ids : undefined;
  const field = ids && fieldNamed(result.facts.fields, ids.column);
  if (!ids || !field || field.nulls > 0) return {};
  const held = await bench.qgis.call("distinct_values", { source: result.source, column: field.name });
  if (held.length !== result.facts.rows) return {};
  if (!ids.isProperty) return { column: field.name };
  // GDAL takes the id's column out of the properties, so it is given a second.
  const { source, facts } = await copyVector(bench, result, [], []);
  const [table, type] = [quoteName(facts.layer), field.type === "String" ? "TEXT" : "INTEGER"];
  const statements = [
    `ALTER TABLE ${table} ADD COLUMN ${ID_COLUMN} ${type}`,
    `UPDATE ${table} SET ${ID_COLUMN} = ${quoteName(field.name)}`,
  ];
  await bench.qgis.call("edit_table", { source, statements });
  return { path: source.path, column: ID_COLUMN };
}

/** The file to convert to GeoJSON, and ogr2ogr's options for it. */
export async function forGeoJson(bench: Bench, job: Job, result: Result): Promise<{ path: string; options: string[] }> {
  const { path = result.source.path, column } = await withIds(bench, job, result);
  const settings = [...winding(result.facts), ...(column ? [`ID_FIELD=${column}`] : [])];
  return { path, options: settings.flatMap((setting) => ["-lco", setting]) };
}
