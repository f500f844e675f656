import { z } from "zod";
import { DATA_KINDS } from "../core/facets.js";

/** The generated half of an entry: what QGIS's registry says of an algorithm, with none of its prose. */
export const parameterFactsSchema = z.strictObject({
  name: z.string().min(1),
  type: z.string().describe("QGIS's name for the parameter type, such as source, distance or rasterDestination."),
  optional: z.boolean().optional(),
  default: z.unknown().optional(),
  options: z.array(z.string()).optional().describe("Enum labels, in QGIS's order."),
  by_label: z.boolean().optional().describe("QGIS takes this enum by label, not by index."),
  per_feature: z.boolean().optional().describe("It can take its value from each feature."),
  multiple: z.boolean().optional(),
  integer: z.boolean().optional(),
  min: z.number().optional(),
  max: z.number().optional(),
  parent: z.string().optional().describe("The layer parameter that this one refers to."),
  kinds: z.array(z.enum(DATA_KINDS)).optional().describe("The data kinds that a layer parameter takes or gives."),
  field_type: z.enum(["numeric", "string", "datetime", "binary", "boolean"]).optional(),
  extension: z.string().optional().describe("The usual extension of a destination."),
  other_extensions: z.array(z.string()).optional().describe("Those of the other formats that it can be written in."),
  folder: z.boolean().optional(),
  dialect: z.enum(["raster", "pointcloud"]).optional().describe("Absent: a QGIS expression."),
});

export const algorithmFactsSchema = z.strictObject({
  id: z.string(),
  group: z.string(),
  deprecated: z.boolean().optional(),
  parameters: z.array(parameterFactsSchema),
  outputs: z.array(z.strictObject({ name: z.string(), type: z.string() })),
});

export const factsFileSchema = z.strictObject({
  version: z.literal(1),
  engine: z.string(),
  algorithms: z.array(algorithmFactsSchema),
});

export type ParameterFacts = z.infer<typeof parameterFactsSchema>;
export type AlgorithmFacts = z.infer<typeof algorithmFactsSchema>;
export type FactsFile = z.infer<typeof factsFileSchema>;
