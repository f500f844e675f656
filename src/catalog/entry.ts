import { z } from "zod";
import { CARDINALITIES, CHANGES, DATA_KINDS, FAMILIES, GRIDS, REACHES, RESULT_KINDS } from "../core/facets.js";
import { CLOUD_RULES } from "./cloud-rules.js";
import { FEATURE_ROLES, FEATURE_RULES } from "./feature-rules.js";
import { reportSchema } from "./report-rules.js";
import { sizesSchema } from "./size-notes.js";

/** The written half of an entry. catalog-entry-spec.md explains each field; schemas/ is generated from here. */
const text = z.string().min(1);
const texts = z.array(text);
const name = z.string().min(1);
const operationId = z.string().regex(/^[\w.-]+:[^\s$]\S*( \S+)*$/);
const argumentsSchema = z.record(z.string(), z.unknown());
const some = <T extends z.ZodType>(item: T) => z.array(item).min(1);

const placeSchema = z.strictObject({
  accepts: some(z.enum(DATA_KINDS)),
  optional: z.boolean().optional(),
  many: z.boolean().optional(),
});

export const entryFacetsSchema = z.strictObject({
  inputs: z.array(placeSchema).optional(),
  produces: some(z.enum([...RESULT_KINDS, "as_input"])).optional(),
  cardinality: some(z.enum(CARDINALITIES)).optional(),
  changes: some(z.enum(CHANGES)).optional(),
  grid: some(z.enum(GRIDS)).optional(),
  reach: some(z.enum(REACHES)).optional(),
  family: some(z.enum(FAMILIES)).optional(),
});

export const PARAMETER_ROLES = [
  "length",
  "area",
  "metres",
  "square_metres",
  "map_units",
  "coordinate",
  "height_scale",
  ...FEATURE_ROLES,
  "expression",
  "sql_where",
  "numpy_formula",
  "raster_formula",
  "mapcalc_formula",
  "creation_options",
  "resampling",
  "nodata",
  "data_type",
  "seed",
  "in_place",
  "classes",
  "cell_values",
  "grid",
  "file_text",
  "spatial_sql",
] as const;

/** What a number is, where no role says so. */
export const DIMENSIONS = [
  "count",
  "ratio",
  "angle",
  "cells",
  "value",
  "height",
  "time",
  "speed",
  "code",
  "page",
  "other",
] as const;

/** The ways in which `catalog verify --twins` stores the same ground. */
export const TWIN_FORMS = [
  "degrees",
  "feet",
  "mercator",
  "across_180",
  "south_up",
  "rotated",
  "oblong",
  "masked",
  "packed",
  "fid",
  "nulls",
  "z_and_m",
] as const;

const parameterNotesSchema = z.strictObject({
  note: text.optional(),
  role: z.enum(PARAMETER_ROLES).optional(),
  dimension: z.enum(DIMENSIONS).optional(),
  sizes: sizesSchema.optional(),
  whole: z.union([z.boolean(), z.literal("codes")]).optional(),
  of: name.optional(),
  when: z.record(z.string(), z.string()).optional(),
  kinds: some(z.enum(DATA_KINDS)).optional(),
  default: z.unknown().optional(),
  required: z.boolean().optional(),
  withheld: text.optional(),
});

const rulesSchema = z.strictObject({
  main_input: name.optional(),
  main_output: name.optional(),
  measures: z.enum(["nothing", "arguments", "area", "nearness", "planar", "planar_or_degrees", "ellipsoid"]).optional(),
  each_feature: z.union([z.boolean(), z.strictObject({ unless: z.array(name) })]).optional(),
  measures_when: z.record(z.string(), z.union([z.string(), texts, z.literal(true)])).optional(),
  piecewise: z.boolean().optional(),
  parts_apart: name.optional(),
  by_vertex: z.boolean().optional(),
  stand_in: z.enum(["ground_proximity"]).optional(),
  ground_columns: z.record(z.string(), z.enum(["area", "length", "width", "height", "ends", "positions"])).optional(),
  cell_table: z
    .strictObject({ codes: name, values: name.optional(), key: name, area: some(name), mean: name.optional() })
    .optional(),
  code_column: name.optional(),
  in_input_type: z.enum(["always", "arguments"]).optional(),
  classes_from: z
    .strictObject({ limits: z.array(name).optional(), ends: name.optional(), rest: name.optional() })
    .optional(),
  any_direction: z.boolean().optional(),
  all_bands: z.boolean().optional(),
  random: z.boolean().optional(),
  planar_outputs: z.array(name).optional(),
  spot: z.array(name).length(2).optional(),
  position_rasters: z.array(name).optional(),
  terrain: z.boolean().optional(),
  coordinate_columns: z.array(z.array(name).min(1).max(2)).optional(),
  unit_columns: z.array(name).optional(),
  square_cells: z.boolean().optional(),
  crs: z.enum(["ignored", "own"]).optional(),
  sets_crs: name.optional(),
  same_grid: z.boolean().optional(),
  raw_values: z.boolean().optional(),
  keeps_values: z.boolean().optional(),
  harmless_errors: texts.optional(),
  chart: z.boolean().optional(),
  series: z.enum(["combined", "listed"]).optional(),
  writes_index: z.boolean().optional(),
  needs: texts.optional(),
  value_bounds: z.record(z.string(), z.strictObject({ within: z.number(), otherwise: text })).optional(),
  continuous: z.boolean().optional(),
  may_be_empty: z.boolean().optional(),
  zonal: z
    .strictObject({
      zones: name,
      raster: name,
      prefix: name.optional(),
      weighted: z
        .record(z.string(), z.enum(["mean", "variance", "stdev", "sample_variance", "sample_stdev"]))
        .optional(),
    })
    .optional(),
  report: reportSchema.optional(),
  ...FEATURE_RULES,
  ...CLOUD_RULES,
});

const callSchema = z.strictObject({ operation: operationId, arguments: argumentsSchema });

export const entrySchema = z.strictObject({
  id: operationId,
  title: text.max(80),
  summary: text,
  distinguishes: text.max(200),
  use_when: texts.optional(),
  verbs: texts.optional(),
  known_as: z.record(z.string(), texts).optional(),
  requests: some(text),
  pitfalls: texts.optional(),
  usage: z.enum(["everyday", "occasional", "specialist"]).optional(),
  facets: entryFacetsSchema,
  folded_into: operationId.optional(),
  safer: z.boolean().optional(),
  withheld: z.strictObject({ reason: text, use_instead: z.array(operationId).optional() }).optional(),
  parameters: z.record(z.string(), parameterNotesSchema).optional(),
  rules: rulesSchema.optional(),
  example: z.strictObject({ before: z.array(callSchema).optional(), arguments: argumentsSchema }).optional(),
  unverified: text.optional(),
  twins_differ: z.array(z.strictObject({ forms: some(z.enum(TWIN_FORMS)).optional(), reason: text })).optional(),
  preset: z.strictObject({ of: operationId, arguments: argumentsSchema }).optional(),
  draft: z.boolean().optional(),
});

/** Other words for an entry that exists. Nothing here changes how it runs. */
const overrideSchema = entrySchema
  .pick({
    title: true,
    summary: true,
    distinguishes: true,
    use_when: true,
    verbs: true,
    known_as: true,
    requests: true,
    pitfalls: true,
    usage: true,
  })
  .partial()
  .extend({ id: operationId });

/** A job that no operation does. Search ranks it with the entries, to say so rather than offer a look-alike. */
const lackingSchema = entrySchema.pick({ id: true, title: true, summary: true, requests: true }).extend({
  known_as: texts.optional(),
  closest: z.array(operationId).optional(),
  gap: text.optional(),
  elsewhere: text,
});

export const entryFileSchema = z.strictObject({
  version: z.literal(1),
  entries: z.array(entrySchema).optional(),
  overrides: z.array(overrideSchema).optional(),
  lacking: z.array(lackingSchema).optional(),
});

export type Entry = z.infer<typeof entrySchema> & {
  /** Which list of the settings keeps it from running. It is then withheld too. */
  barred_by?: "allow" | "deny";
};
export type Lacking = z.infer<typeof lackingSchema>;
export type Override = z.infer<typeof overrideSchema>;
export type EntryFacets = z.infer<typeof entryFacetsSchema>;
export type Place = z.infer<typeof placeSchema>;
export type ParameterNotes = z.infer<typeof parameterNotesSchema>;
export type ParameterRole = (typeof PARAMETER_ROLES)[number];
export type Rules = z.infer<typeof rulesSchema>;
