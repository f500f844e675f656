import { z } from "zod";
import type { Parameter } from "../catalog/operation.js";
import { parseAmount } from "../core/units.js";
import { invalid, type LayerText, Quantity } from "./call.js";
import { takesUnit } from "./scalars.js";

export const perFeatureSchema = z.strictObject({
  field: z.string().min(1).optional(),
  expression: z.string().min(1).optional(),
  unit: z.string().optional(),
});

export const isPerFeature = (given: unknown): boolean => typeof given === "object" && !Array.isArray(given);

/** A value that each feature supplies: `{"field": "width", "unit": "m"}` or `{"expression": "…"}`. */
export function bindPerFeature(parameter: Parameter, given: unknown, texts: LayerText[]): unknown {
  const { field, expression, unit } = perFeatureSchema.safeParse(given).data ?? {};
  if (!field === !expression) throw invalid(parameter, 'a value per feature is {"field": …} or {"expression": …}.');
  const text = expression ?? `"${field?.replaceAll('"', '""')}"`;
  texts.push(field ? { parameter, text: field, language: "column" } : { parameter, text, language: "expression" });
  if (!takesUnit(parameter) || parameter.role === "metres") {
    if (unit) throw invalid(parameter, "this value takes no unit. Leave it out.");
    return { $expression: text };
  }
  const dimension = parameter.role === "area" ? "area" : "length";
  const amount = parseAmount(unit ? `1 ${unit}` : 1, dimension);
  if (typeof amount === "string") throw invalid(parameter, amount);
  return new Quantity(parameter, amount, dimension, false, text);
}
