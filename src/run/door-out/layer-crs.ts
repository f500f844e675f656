import type { Bench, Dataset } from "../../datasets/dataset.js";
import { kindOf } from "../../datasets/dataset.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import type { Job } from "../job.js";
import { withRole } from "../job.js";
import type { Output } from "./output.js";

/** ogr2ogr options that take a result from the working CRS to the one it is expected in. */
export function crsOptions(job: Job, { result: { facts }, expected }: Output<VectorFacts>): string[] {
  const working = job.frame.byRegion ? job.frame.home : job.frame.working;
  if (!expected || kindOf(facts) === "table") return [];
  const neverMoved = job.rules.crs === "own" && facts.crs?.id === expected.id;
  if (job.asked || !working || working.id === expected.id || neverMoved) {
    // GRASS and GDAL's tools reword or drop a CRS; QGIS's own algorithms are held to theirs by the checks.
    const relabel = !facts.crs || !job.operation.engine.keepsCrs || withRole(job, "in_place").length > 0;
    return relabel && facts.crs?.id !== expected.id ? ["-a_srs", expected.id] : [];
  }
  return ["-s_srs", working.id, "-t_srs", expected.id, ...(expected.geographic ? ["-wrapdateline"] : [])];
}

export async function returnCoordinateColumns(
  bench: Bench,
  job: Job,
  { facts, source }: Dataset<VectorFacts>,
  from: string,
  to: string,
): Promise<void> {
  const has = (name: string | undefined): boolean => facts.fields.some((field) => field.name === name);
  const pairs = (job.rules.coordinate_columns ?? []).filter(([x, y]) => has(x) && has(y));
  if (pairs.length > 0) await bench.qgis.call("transform_columns", { source, pairs, from_crs: from, to_crs: to });
}
