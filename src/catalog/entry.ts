import { z } from "zod";
import { CARDINALITIES, CHANGES, DATA_KINDS, FAMILIES, GRIDS, REACHES, RESULT_KINDS } from "../core/facets.js";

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
  "map_units",
  "coordinate",
  "height_scale",
  "field",
  "new_field",
  "expression",
  "sql_where",
  "numpy_formula",
  "raster_formula",
  "mapcalc_formula",
  "creation_options",
  "resampling",
  "nodata",
  "data_type",
  "geometry_column",
  "seed",
  "in_place",
  "classes",
  "file_text",
  "file_names",
  "spatial_sql",
] as const;

const parameterNotesSchema = z.strictObject({
  note: text.optional(),
  role: z.enum(PARAMETER_ROLES).optional(),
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
  measures: z.enum(["planar", "planar_or_degrees", "ellipsoid"]).optional(),
  planar_outputs: z.array(name).optional(),
  terrain: z.boolean().optional(),
  coordinate_columns: z.array(z.array(name).length(2)).optional(),
  unit_columns: z.array(name).optional(),
  path_columns: z.array(name).optional(),
  square_cells: z.boolean().optional(),
  crs: z.enum(["ignored", "own"]).optional(),
  sets_crs: name.optional(),
  geometry: z.enum(["untouched", "as_given"]).optional(),
  same_grid: z.boolean().optional(),
  raw_values: z.boolean().optional(),
  keeps_values: z.boolean().optional(),
  overlap: z.array(name).length(2).optional(),
  count_columns: z.array(name).optional(),
  harmless_errors: texts.optional(),
  blank_columns: texts.optional(),
  writes_index: z.boolean().optional(),
  needs: texts.optional(),
  value_bounds: z.record(z.string(), z.strictObject({ within: z.number(), otherwise: text })).optional(),
  continuous: z.boolean().optional(),
  may_be_empty: z.boolean().optional(),
  merge: name.optional(),
  drift: z.boolean().optional(),
  centroid: z.boolean().optional(),
  join: z.strictObject({ left: name, left_key: name, right: name, right_key: name }).optional(),
  spatial_join: z
    .strictObject({ left: name, right: name, predicate: name.optional(), first_match: argumentsSchema.optional() })
    .optional(),
  tally: z.strictObject({ zones: name, items: name }).optional(),
  zonal: z.strictObject({ zones: name, raster: name }).optional(),
  xy: z.strictObject({ table: name, x: name, y: name, crs: name }).optional(),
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
  withheld: z.strictObject({ reason: text, use_instead: z.array(operationId).optional() }).optional(),
  parameters: z.record(z.string(), parameterNotesSchema).optional(),
  rules: rulesSchema.optional(),
  example: z.strictObject({ before: z.array(callSchema).optional(), arguments: argumentsSchema }).optional(),
  unverified: text.optional(),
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

export const entryFileSchema = z.strictObject({
  version: z.literal(1),
  entries: z.array(entrySchema).optional(),
  overrides: z.array(overrideSchema).optional(),
});

export type Entry = z.infer<typeof entrySchema> & {
  /** Which list of the settings keeps it from running. It is then withheld too. */
  barred_by?: "allow" | "deny";
};
export type Override = z.infer<typeof overrideSchema>;
export type EntryFacets = z.infer<typeof entryFacetsSchema>;
export type Place = z.infer<typeof placeSchema>;
export type ParameterNotes = z.infer<typeof parameterNotesSchema>;
export type ParameterRole = (typeof PARAMETER_ROLES)[number];
export type Rules = z.infer<typeof rulesSchema>;
