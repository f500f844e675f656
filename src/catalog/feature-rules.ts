import { z } from "zod";

const name = z.string().min(1);

/** Roles of parameters that speak of a layer's rows and columns. */
export const FEATURE_ROLES = ["field", "new_field", "geometry_column", "file_names"] as const;

/** Rules about rows, columns and shapes. catalog-entry-spec.md explains each. */
export const FEATURE_RULES = {
  path_columns: z.array(name).optional(),
  geometry: z.enum(["untouched", "as_given"]).optional(),
  overlap: z.array(name).length(2).optional(),
  count_columns: z.array(name).optional(),
  blank_columns: z.array(name).optional(),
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
