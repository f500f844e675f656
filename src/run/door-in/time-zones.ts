import { AlidadeError } from "../../core/errors.js";
import type { Finding } from "../../core/findings.js";
import { warning } from "../../core/findings.js";
import { listSome } from "../../core/text.js";
import type { Bench, Dataset } from "../../datasets/dataset.js";
import { quoteName } from "../../datasets/dataset.js";
import { copyVector } from "../../datasets/working-copy.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import { GET_REFERENCE } from "../engine/available.js";
import type { Step } from "../job.js";
import { eachInput, vectorsOf } from "../job.js";

const zonedColumns = ({ fields }: VectorFacts): string[] => fields.filter(({ zoned }) => zoned).map(({ name }) => name);

/** A sheet's cell has no time zone, so the times in a GeoPackage of ours are first brought to one. */
export async function timesInUtc(bench: Bench, { source, facts }: Dataset<VectorFacts>): Promise<Finding[]> {
  const zoned = zonedColumns(facts);
  if (zoned.length === 0) return [];
  const statements = zoned
    .map(quoteName)
    .map((column) => `UPDATE ${quoteName(facts.layer)} SET ${column} = strftime('%Y-%m-%dT%H:%M:%f', ${column})`);
  await bench.qgis.call("edit_table", { source, statements });
  return [warning("TIME_ZONE_DROPPED", `A sheet holds no time zone, so ${listSome(zoned)} is written in UTC.`)];
}

/** For an algorithm that writes a workbook itself. */
export const timesForSheets: Step = (bench, job) => {
  const writesSheet = job.targets.some(({ kind, ref }) => kind === "file" && /\.(xlsx|ods)$/i.test(ref.path));
  return eachInput(writesSheet ? vectorsOf(job) : [], async ({ current }) => {
    if (zonedColumns(current.facts).length === 0) return {};
    const dataset = await copyVector(bench, current, "columns_mended", []);
    return { dataset, findings: await timesInUtc(bench, dataset) };
  });
};

/** A QGIS that drops offsets as it reads would compare and write the wrong instants. */
export const requireTimeZones: Step = async ({ qgis }, job) => {
  const zoned = vectorsOf(job).flatMap(({ current }) => zonedColumns(current.facts));
  if (zoned.length === 0 || (await qgis.call("reads_time_zones", {}))) return {};
  throw new AlidadeError(
    "OPERATION_UNAVAILABLE",
    `This QGIS (${qgis.engine.versions.qgis}) drops the time zones in ${listSome(zoned)} as it reads them. ${GET_REFERENCE}`,
  );
};
