import { z } from "zod";

const name = z.string().min(1);
const names = z.array(name);

/** Roles of parameters that speak of a layer's rows and columns. */
export const FEATURE_ROLES = ["field", "new_field", "geometry_column", "file_names"] as const;

/** Rules about rows, columns and shapes. catalog-entry-spec.md explains each. */
export const FEATURE_RULES = {
  path_columns: names.optional(),
  geometry: z.enum(["untouched", "as_given"]).optional(),
  overlap: names.length(2).optional(),
  reads_near: names.length(2).optional(),
  count_columns: names.optional(),
  blank_columns: names.optional(),
  valid_shapes: z.boolean().optional(),
  one_kind: z.boolean().optional(),
  straightens: z.boolean().optional(),
  amounts: names.optional(),
  takes_nulls: names.optional(),
  marks_rows: name.optional(),
  surface: name.optional(),
  uses_z: name.optional(),
  order: names.optional(),
  summarises: name.optional(),
  totals: name.optional(),
  overwrites: z.strictObject({ columns: names, type: name.optional() }).optional(),
  groups: z.strictObject({ by: name.optional(), when: name.optional() }).optional(),
  filter: z.strictObject({ column: name, operator: name, value: name }).optional(),
  direction: z.strictObject({ column: name, values: names }).optional(),
  fallback: z.strictObject({ column: name, value: name }).optional(),
  network: z.strictObject({ lines: name, points: names, within: name.optional() }).optional(),
  samples: z.strictObject({ layer: name, raster: name, band: name.optional(), fill: name.optional() }).optional(),
  neighbours: z.enum(["by_default", "on_request"]).optional(),
  merge: name.optional(),
  drift: z.boolean().optional(),
  centroid: z.boolean().optional(),
  join: z.strictObject({ left: name, left_key: name, right: name, right_key: name }).optional(),
  tally: z.strictObject({ zones: name, items: name }).optional(),
  xy: z.strictObject({ table: name, x: name, y: name, crs: name }).optional(),
  spatial_join: z
    .strictObject({
      left: name,
      right: name,
      predicate: name.optional(),
      first_match: z.record(z.string(), z.unknown()).optional(),
    })
    .optional(),
};
