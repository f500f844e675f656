import { z } from "zod";
import { plural } from "../core/text.js";
import { type Dataset, isRaster, isVector } from "../datasets/dataset.js";
import { checkSchema, crsDecisionsSchema, repairSchema, warningSchema } from "../provenance/manifest.js";
import type { Finished } from "./finish/index.js";
import { crsName, type Run } from "./run.js";

export const outputSchema = z.looseObject({
  path: z.string(),
  kind: z.string().describe("point, line, polygon, vector, table, raster, pointcloud, file or folder."),
  manifest: z.string(),
  layer: z.string().optional(),
  crs: z.string().optional(),
  rows: z.number().optional(),
  nulls: z.record(z.string(), z.number()).optional().describe("Null values, for each column that has any."),
  cells: z.looseObject({ width: z.number(), height: z.number(), valid: z.number() }).optional(),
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
  checks: z.array(checkSchema),
  warnings: z.array(warningSchema),
});

export type OutputReport = z.infer<typeof outputSchema>;
export type RunReport = z.infer<typeof runReportSchema>;

export function measurements(result: Dataset | undefined): Partial<OutputReport> {
  const crs = result?.facts.crs ? { crs: crsName(result.facts.crs) } : {};
  if (result && isVector(result)) {
    const nulls = result.facts.fields.filter((field) => field.nulls > 0).slice(0, 50);
    return {
      ...crs,
      rows: result.facts.rows,
      nulls: Object.fromEntries(nulls.map((field) => [field.name, field.nulls])),
    };
  }
  if (!result || !isRaster(result)) return crs;
  const { width, height, bands } = result.facts;
  const { valid = 0, min, max, mean } = bands[0] ?? {};
  return { ...crs, cells: { width, height, valid, min, max, mean } };
}

/** One line: what went in, what came out, and what was done on the way. */
export function summarise(run: Run, finished: Finished[]): string {
  const size = (data: Dataset | undefined): string => {
    if (data && isVector(data)) return ` (${plural(data.facts.rows, "row")})`;
    return data && isRaster(data) ? ` (${data.facts.width} x ${data.facts.height} cells)` : "";
  };
  const inputs = run.data.slice(0, 5).map(({ original }) => original.label + size(original));
  const outputs = finished.map(({ target, result }) => target.ref.path + size(result));
  const repaired = run.repairs.reduce((sum, repair) => sum + repair.count, 0);
  const inMetres = run.rules.measures && !run.warnings.some(({ code }) => code === "UNITS_NOT_METRES");
  return [
    `${inputs.join(", ") || "No input"} to ${outputs.join(", ") || "values"}.`,
    inMetres && "Lengths are in metres, areas in square metres.",
    repaired > 0 && `${plural(repaired, "repair")}.`,
    `${run.checks.filter((check) => check.passed).length} of ${plural(run.checks.length, "check")} passed.`,
  ]
    .filter(Boolean)
    .join(" ");
}
