import { z } from "zod";
import { alwaysMeasures } from "../catalog/operation.js";
import { plural } from "../core/text.js";
import { type Dataset, isRaster, isVector } from "../datasets/dataset.js";
import { measurements } from "../datasets/measurements.js";
import { checkSchema, crsDecisionsSchema, repairSchema, warningSchema } from "../provenance/manifest.js";
import { measuresOf } from "./door-in/measuring.js";
import { dataOf, metresPerUnit, vectorsOf } from "./job.js";
import { tableSchema } from "./rows/table.js";
import type { Attempt } from "./stages.js";

export const outputSchema = z.looseObject({
  path: z.string(),
  kind: z.string().describe("point, line, polygon, vector, table, raster, pointcloud, file or folder."),
  manifest: z.string(),
  layer: z.string().optional(),
  crs: z.string().optional(),
  rows: z.number().optional(),
  nulls: z.record(z.string(), z.number()).optional().describe("Null values, for each column that has any."),
  cells: z.looseObject({ width: z.number(), height: z.number(), valid: z.number() }).optional(),
  table: tableSchema.optional().describe("Its rows, if they are few. read_table gives any other's."),
  text: z.string().optional().describe("A short report that has no form as values or a table."),
});

export const runReportSchema = z.looseObject({
  operation: z.string(),
  summary: z.string(),
  outputs: z.record(z.string(), outputSchema),
  values: z.record(z.string(), z.unknown()),
  manifest: z.string().describe("The main output's manifest, or the run's own if it wrote no file."),
  rows_in: z.record(z.string(), z.number()),
  crs_decisions: crsDecisionsSchema,
  repairs: z.array(repairSchema),
  notes: z.array(z.string()),
  checks: z.array(checkSchema).describe("Over MCP, only those that failed."),
  checks_passed: z.int().optional().describe("Over MCP, in place of the checks that passed."),
  warnings: z.array(warningSchema),
});

export type OutputReport = z.infer<typeof outputSchema>;
export type RunReport = z.infer<typeof runReportSchema>;

/** One line: what an analysis found, what went in, what came out, and what was done on the way. */
function summarise({ job, finished, record }: Attempt): string {
  const { repairs, verification: checks } = record;
  const size = (data: Dataset | undefined): string => {
    if (data && isVector(data)) return ` (${plural(data.facts.rows, "row")})`;
    return data && isRaster(data) ? ` (${data.facts.width} x ${data.facts.height} cells)` : "";
  };
  const inputs = dataOf(job)
    .slice(0, 5)
    .map(({ original }) => original.label + size(original));
  const outputs = finished.map(({ target, result }) => target.ref.path + size(result));
  const repaired = repairs.reduce((sum, repair) => sum + repair.count, 0);
  const { working } = job.frame;
  const unit =
    (metresPerUnit(job.frame) ?? 1) === 1 || measuresOf(job) === "ellipsoid" ? "metres" : `units of ${working?.unit}`;
  return [
    typeof record.values?.summary === "string" && record.values.summary,
    `${inputs.join(", ") || "No input"} to ${outputs.join(", ") || "values"}.`,
    alwaysMeasures(job.rules) &&
      !(job.rules.measures_when && measuresOf(job) === "nothing") &&
      `Lengths are in ${unit}, areas in square ${unit}.`,
    repaired > 0 && `${plural(repaired, "repair")}.`,
    `${checks.filter((check) => check.passed).length} of ${plural(checks.length, "check")} passed.`,
  ]
    .filter(Boolean)
    .join(" ");
}

export function reportOf(attempt: Attempt, outputs: RunReport["outputs"], manifest: string): RunReport {
  const { job, record } = attempt;
  return {
    operation: job.operation.id,
    summary: summarise(attempt),
    outputs,
    values: record.values ?? {},
    manifest,
    rows_in: Object.fromEntries(
      vectorsOf(job).map(({ original }) => [original.label, measurements(original).rows ?? 0]),
    ),
    crs_decisions: record.crs_decisions,
    repairs: record.repairs,
    notes: record.notes,
    checks: record.verification,
    warnings: record.warnings ?? [],
  };
}
