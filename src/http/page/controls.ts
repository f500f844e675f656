import { z } from "zod";
import { defineTool } from "../../api/tool.js";
import { acceptedExtensions, defaultExtension, writtenKind } from "../../arguments/destination.js";
import { isArea, takesUnit } from "../../arguments/scalars.js";
import {
  acceptedKinds,
  destinationKind,
  isDataset,
  type Operation,
  operationOf,
  type Parameter,
} from "../../catalog/operation.js";
import { DATA_KINDS } from "../../core/facets.js";

const controlSchema = z.object({
  type: z.string().describe("dataset, output, column, length or area; else QGIS's type."),
  note: z.string().optional(),
  kinds: z.array(z.enum(DATA_KINDS)).optional().describe("The kinds of dataset that fit."),
  of: z.string().optional().describe("The parameter whose dataset has the columns that it may name."),
  numeric: z.boolean().optional(),
  on_ground: z.boolean().optional().describe("Degrees and the layer's own units make no sense for it."),
  extensions: z.array(z.string()).optional().describe("The usual one first."),
  needs_file: z.boolean().optional().describe("The output that is written even if none is named."),
});

export type Control = z.infer<typeof controlSchema>;

function controlOf({ mainInput, mainOutput, values }: Operation, parameter: Parameter): Control {
  const declared = destinationKind(parameter);
  if (declared) {
    const kind = writtenKind(parameter, declared);
    const usual = defaultExtension(parameter, kind);
    const valuesSuffice = parameter.optional && values.length > 0 && kind === "file";
    return {
      type: "output",
      extensions: [...new Set([usual, ...(acceptedExtensions(parameter, kind) ?? [])])],
      needs_file: parameter.name === mainOutput?.name && !valuesSuffice,
    };
  }
  if (isDataset(parameter)) return { type: "dataset", kinds: acceptedKinds(parameter) };
  const of = parameter.parent ?? parameter.of ?? mainInput?.name;
  if (takesUnit(parameter))
    return { type: isArea(parameter) ? "area" : "length", of, on_ground: parameter.role?.endsWith("metres") };
  const namesColumn = parameter.type === "field" || parameter.role === "field";
  return { type: namesColumn ? "column" : parameter.type, of, numeric: parameter.field_type === "numeric" };
}

export const controlsTool = defineTool({
  name: "page/controls",
  title: "Say which control suits each parameter",
  description: "What describe_operation tells an agent in words: the datasets, columns, units and formats that fit.",
  input: z.strictObject({ operation: z.string() }),
  output: z.object({ controls: z.record(z.string(), controlSchema) }),
  effect: "reads",
  needsNoData: true,
  async run({ catalog }, { operation: id }) {
    const operation = operationOf(catalog, catalog.currentId(id));
    const controls = operation.parameters.map((one) => [one.name, { ...controlOf(operation, one), note: one.note }]);
    return { controls: Object.fromEntries(controls) };
  },
});
