import { z } from "zod";
import type { DatasetRef } from "../arguments/dataset-ref.js";
import { AlidadeError } from "../core/errors.js";
import { DATA_KINDS } from "../core/facets.js";
import { sortFindings } from "../core/findings.js";
import { warningSchema } from "../provenance/manifest.js";
import { type Bench, type Dataset, kindOf } from "./dataset.js";
import { degreesFault } from "./earth.js";
import { workspaceFilesSchema } from "./listing.js";
import { openDataset } from "./open.js";

const SAMPLE_ROWS = 5;
const MOST_LISTED = 100;
const record = z.record(z.string(), z.unknown());

export const datasetDescriptionSchema = z.looseObject({
  path: z.string().optional(),
  kind: z.enum(DATA_KINDS).optional().describe("The value to declare in search_operations' inputs."),
  layers: z.array(z.looseObject({ name: z.string(), kind: z.string().optional() })).optional(),
  crs: z.string().nullable().optional(),
  crs_name: z.string().optional(),
  units: z.string().optional(),
  extent: z.array(z.number()).nullable().optional().describe("xmin, ymin, xmax, ymax."),
  rows: z.number().optional(),
  fields: z.array(z.object({ name: z.string(), type: z.string(), nulls: z.number() })).optional(),
  sample_rows: z.array(record).optional(),
  bands: z.array(record).optional(),
  files: workspaceFilesSchema.optional().describe("With no path: the datasets in the workspace."),
  notes: z.array(z.string()).optional(),
  warnings: z.array(warningSchema),
});

export type DatasetDescription = z.infer<typeof datasetDescriptionSchema>;

const shortened = (value: unknown): unknown => {
  const text = typeof value === "object" && value !== null ? JSON.stringify(value) : value;
  return typeof text === "string" && text.length > 80 ? `${text.slice(0, 80)}…` : value;
};

async function particulars({ qgis }: Bench, { facts, source }: Dataset): Promise<Partial<DatasetDescription>> {
  switch (facts.type) {
    case "vector":
      return {
        rows: facts.rows,
        geometry_types: facts.geometry_types,
        rows_without_geometry: facts.without_geometry,
        invalid_geometries: facts.invalid,
        fields: facts.fields.slice(0, 3 * MOST_LISTED),
        sample_rows: (await qgis.call("sample_rows", { source, rows: SAMPLE_ROWS })).map((row) =>
          Object.fromEntries(
            Object.entries(row)
              .slice(0, 40)
              .map(([name, value]) => [name, shortened(value)]),
          ),
        ),
      };
    case "raster":
      return {
        width: facts.width,
        height: facts.height,
        cell_size: [facts.transform[1], Math.abs(facts.transform[5])],
        band_count: facts.bands.length,
        bands: facts.bands
          .slice(0, MOST_LISTED / 2)
          .map(({ type, nodata, scale, offset, min, max, mean, valid, distinct, label }, index) => {
            return {
              band: index + 1,
              date: label.date || undefined,
              type,
              nodata,
              scale,
              offset,
              min,
              max,
              mean,
              valid_cells: valid,
              values: distinct ?? undefined,
            };
          }),
      };
    case "pointcloud":
      return { points: facts.points };
    default:
      return { faces: facts.faces, dataset_groups: facts.groups };
  }
}

async function describeLayer(bench: Bench, ref: DatasetRef): Promise<DatasetDescription> {
  const dataset = await openDataset(bench, ref);
  const { facts, label, findings } = dataset;
  const kind = kindOf(facts);
  const { notes, warnings } = sortFindings(findings);
  const fault = degreesFault(facts);
  if (fault) warnings.push({ code: "COORDINATES_OUT_OF_RANGE", message: `${label} ${fault}` });
  if (!facts.crs && kind !== "table")
    warnings.push({
      code: "CRS_MISSING",
      message: `${label} has no CRS. Declare one by adding |crs=EPSG:… to its path.`,
    });
  return {
    path: label,
    kind,
    layers:
      facts.type === "vector"
        ? facts.layers.slice(0, MOST_LISTED).map((name) => (name === facts.layer ? { name, kind } : { name }))
        : undefined,
    crs: facts.crs?.id ?? null,
    crs_name: facts.crs?.name,
    units: facts.crs?.unit,
    extent: facts.extent?.every(Number.isFinite) ? facts.extent : null,
    ...(await particulars(bench, dataset)),
    notes,
    warnings,
  };
}

/** One dataset; or, for a container whose layer is not named, each of its layers in brief. */
export async function describeDataset(bench: Bench, ref: DatasetRef): Promise<DatasetDescription> {
  try {
    return await describeLayer(bench, ref);
  } catch (error) {
    if (!(error instanceof AlidadeError) || error.code !== "LAYER_NOT_NAMED") throw error;
    const layers: NonNullable<DatasetDescription["layers"]> = [];
    for (const name of (error.details.layers as string[]).slice(0, MOST_LISTED)) {
      const one = await describeLayer(bench, { ...ref, layername: name }).catch(() => undefined);
      layers.push({ name, path: one?.path, kind: one?.kind, crs: one?.crs, rows: one?.rows });
    }
    const kinds = new Set(layers.map(({ kind }) => kind as DatasetDescription["kind"]));
    return {
      path: ref.path,
      kind: kinds.size === 1 ? [...kinds][0] : undefined,
      layers,
      warnings: [{ code: error.code, message: error.message }],
    };
  }
}
