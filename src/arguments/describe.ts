import { z } from "zod";
import type { Catalog } from "../catalog/catalog.js";
import { acceptedKinds, destinationKind, isDataset, operationOf, type Parameter } from "../catalog/operation.js";
import { acceptedExtensions } from "./destination.js";
import { isArea, takesUnit } from "./scalars.js";
import { isStructured, STRUCTURED } from "./structured.js";

const record = z.record(z.string(), z.unknown());
const strings = z.array(z.string());

export const operationDescriptionSchema = z.looseObject({
  id: z.string(),
  title: z.string(),
  summary: z.string(),
  distinguishes: z.string(),
  use_when: strings,
  known_as: z.record(z.string(), strings),
  facets: record,
  alternatives: strings,
  parameters: record.describe("A JSON Schema of run_operation's arguments."),
  withheld_parameters: z.record(z.string(), z.string()),
  outputs: z.array(z.object({ name: z.string(), kind: z.string(), main: z.boolean().optional() })),
  pitfalls: strings,
  example: z
    .object({ operation: z.string(), arguments: record, before: z.array(record).optional() })
    .optional()
    .describe("A call that runs as it stands on the sample data, which `alidade demo --data DIR` copies."),
  withheld: z.object({ reason: z.string(), use_instead: strings.optional() }).optional(),
  unverified: z.string().optional(),
  draft: z.boolean().optional().describe("Drafted from QGIS's registry, and not yet reviewed."),
  preset: z.object({ of: z.string(), arguments: record }).optional().describe("The arguments that are fixed."),
  requires_approval: z.boolean().optional(),
});

export type OperationDescription = z.infer<typeof operationDescriptionSchema>;
type Schema = Record<string, unknown> & { description?: string };

const text = (description: string): Schema => ({ type: "string", description });
const listOf = ({ description, ...items }: Schema): Schema => ({ type: "array", items, description });

const TEXT_FORMS: Record<string, string> = {
  crs: "A CRS, such as EPSG:32633.",
  point: '"x,y" in the main input\'s CRS, or "x,y [EPSG:4326]".',
  extent: '"xmin,xmax,ymin,ymax [EPSG:…]", or the path of a dataset whose bounds to take.',
  expression: "A QGIS expression: \"column\" in double quotes, 'text' in single.",
  file: "The path of a file in the workspace.",
  geometry: "A shape as WKT.",
  color: "A colour, such as #336699.",
};

function valueSchema(parameter: Parameter): Schema {
  const { type, options, multiple, integer, min, max, parent } = parameter;
  const several = (schema: Schema): Schema => (multiple || type === "multilayer" ? listOf(schema) : schema);
  const destination = destinationKind(parameter);
  if (isStructured(type)) {
    const { $schema: _, ...schema } = z.toJSONSchema(STRUCTURED[type], { io: "input" });
    return schema;
  }
  if (destination) {
    const formats =
      acceptedExtensions(parameter, destination)?.join(" ") ?? (parameter.extension ? `.${parameter.extension}` : "");
    return { ...text(`Path of the ${destination} to write${formats ? ` (${formats})` : ""}.`), "x-role": "output" };
  }
  if (isDataset(parameter)) {
    return {
      ...several(text(`Path of ${acceptedKinds(parameter)?.join(" or ") ?? "any"} data in the workspace.`)),
      "x-role": "input",
    };
  }
  if (takesUnit(parameter)) {
    const bare = parameter.role?.endsWith("metres")
      ? parameter.role.replace("_", " ")
      : "the layer's units, and is refused on degrees";
    return {
      type: ["string", "number"],
      description: `With a unit, as in "${isArea(parameter) ? "2 ha" : "500 m"}"; a bare number is in ${bare}.`,
    };
  }
  if (options) return several({ enum: options, description: "A label, or its index from 0." });
  if (type === "field")
    return several(
      text(`A ${parameter.field_type ? `${parameter.field_type} ` : ""}column of ${parent ?? "the input"}.`),
    );
  if (type === "band")
    return several({ type: "integer", minimum: 1, description: `A band of ${parent ?? "the raster"}.` });
  if (type === "boolean") return { type: "boolean" };
  if (type === "range") return { type: "array", items: { type: "number" }, minItems: 2, maxItems: 2 };
  if (["number", "scale", "duration", "distance", "area"].includes(type))
    return several({ type: integer ? "integer" : "number", minimum: min, maximum: max });
  return several({ type: "string", description: parameter.dialect ? undefined : TEXT_FORMS[type] });
}

function parameterSchema(parameter: Parameter): Schema {
  const schema = valueSchema(parameter);
  const perFeature =
    parameter.per_feature &&
    `Per feature: {"field": NAME} or {"expression": TEXT}${takesUnit(parameter) ? ', with "unit"' : ""}.`;
  const label = (index: unknown): unknown => parameter.options?.[Number(index)] ?? index;
  const fallback = parameter.default ?? undefined;
  const labelled =
    parameter.multiple && parameter.options && fallback !== undefined ? [fallback].flat().map(label) : label(fallback);
  return {
    ...schema,
    ...(perFeature && schema.type ? { type: [schema.type, "object"].flat() } : {}),
    description: [parameter.note, schema.description, perFeature].filter(Boolean).join(" ") || undefined,
    default: labelled,
  };
}

export function describeOperation(catalog: Catalog, id: string): OperationDescription {
  const { entry, parameters, values, mainOutput } = operationOf(catalog, id);
  const open = parameters.filter((parameter) => !parameter.withheld);
  const preferred = entry.folded_into ?? id;
  const files = open.flatMap((parameter) => {
    const kind = destinationKind(parameter);
    return kind ? [{ name: parameter.name, kind, ...(parameter === mainOutput ? { main: true } : {}) }] : [];
  });
  return {
    id,
    title: entry.title,
    summary: entry.summary,
    distinguishes: entry.distinguishes,
    withheld: entry.withheld,
    unverified: entry.unverified,
    draft: entry.draft,
    preset: entry.preset,
    use_when: entry.use_when ?? [],
    known_as: entry.known_as ?? {},
    facets: entry.facets,
    alternatives: [preferred, ...catalog.alternatives(preferred)].filter((other) => other !== id),
    parameters: JSON.parse(
      JSON.stringify({
        type: "object",
        properties: Object.fromEntries(open.map((parameter) => [parameter.name, parameterSchema(parameter)])),
        required: open.filter((parameter) => parameter.required).map(({ name }) => name),
        additionalProperties: false,
      }),
    ),
    withheld_parameters: Object.fromEntries(
      parameters.flatMap(({ name, withheld }) => (withheld ? [[name, withheld]] : [])),
    ),
    outputs: [...files, ...values.map(({ name, type }) => ({ name, kind: type.replace(/^output/, "").toLowerCase() }))],
    pitfalls: [...(entry.pitfalls ?? []), ...(catalog.find(entry.preset?.of ?? "")?.pitfalls ?? [])],
    example: entry.example && { operation: id, ...entry.example },
  };
}
