import { isAbsent } from "../../arguments/bind.js";
import { InputRef, type LayerText, standIns } from "../../arguments/call.js";
import { bindValue, formulaDialect } from "../../arguments/value.js";
import type { Catalog } from "../../catalog/catalog.js";
import type { ParameterFacts } from "../../catalog/facts.js";
import {
  buildsCommand,
  destinationKind,
  isDataset,
  type Operation,
  operationOf,
  type Parameter,
} from "../../catalog/operation.js";
import { messageOf, quoted } from "../../core/errors.js";
import { ALLOWED } from "../../run/door-in/expression-functions.js";
import type { Qgis } from "../../worker/protocol.js";
import type { Added, StepSource } from "./added.js";

/** QGIS turns whatever these are given into a number or a switch, so they can name no file and hold no code. */
const INERT = ["number", "distance", "area", "scale", "duration", "boolean", "enum", "band", "range", "color"];
const LAYER_SLOTS = ["source", "vector", "raster", "pointcloud", "mesh", "layer", "multilayer"];

const isInert = (parameter: Parameter): boolean => INERT.includes(parameter.type) && !parameter.by_label;

/** Text that its algorithm takes as no more than a name or a value. */
const isPlainText = (step: Operation, parameter: Parameter): boolean =>
  ["string", "field"].includes(parameter.type) &&
  !buildsCommand(step) &&
  [undefined, "field", "new_field"].includes(parameter.role);

/** Whether our checks of the model's own argument are those that the step's parameter needs. */
function guardsAlike(input: ParameterFacts, step: Operation, parameter: Parameter): boolean {
  if (isInert(parameter)) return !buildsCommand(step) || INERT.includes(input.type);
  if (isPlainText(step, parameter)) return true;
  if (LAYER_SLOTS.includes(parameter.type)) return isDataset(input);
  if (parameter.type === "extent" || parameter.type === "crs") return input.type === parameter.type || isDataset(input);
  if (formulaDialect(parameter) || parameter.dialect) return false;
  if (parameter.type === "expression" || parameter.role === "expression")
    return input.type === "expression" && !input.dialect;
  return ["point", "file"].includes(parameter.type) && input.type === parameter.type;
}

async function expressionFault(qgis: Qgis, text: string): Promise<string | undefined> {
  const { error, functions } = await qgis.call("parse_expression", { text });
  if (error) return `holds an expression that does not parse, ${quoted(text)}`;
  const banned = functions.find((name) => !ALLOWED.has(name));
  return banned && `calls ${banned}() in an expression, which can reach outside the workspace`;
}

async function valueFault(
  qgis: Qgis,
  step: Operation,
  parameter: Parameter,
  value: unknown,
): Promise<string | undefined> {
  if (isInert(parameter) && (!buildsCommand(step) || [value].flat().every((one) => typeof one !== "string")))
    return undefined;
  if (destinationKind(parameter))
    return value === "TEMPORARY_OUTPUT" ? undefined : `writes to the fixed path ${quoted(value)}`;
  if (isDataset(parameter)) return `reads the fixed source ${quoted(value)}; make that an input of the model`;
  const texts: LayerText[] = [];
  try {
    if (standIns(bindValue(step, parameter, value, texts), InputRef).length > 0)
      return `reads the fixed source ${quoted(value)}; make that an input of the model`;
  } catch (error) {
    return `has a value that is refused (${messageOf(error)})`;
  }
  for (const { text } of texts.filter(({ language }) => language === "expression")) {
    const fault = await expressionFault(qgis, text);
    if (fault) return fault;
  }
  return undefined;
}

async function sourceFault(
  qgis: Qgis,
  model: Added,
  step: Operation,
  parameter: Parameter,
  { kind, value }: StepSource,
): Promise<string | undefined> {
  if (kind === "value" && (isAbsent(value) || value === parameter.default)) return undefined;
  if (parameter.withheld) return `is withheld (${parameter.withheld})`;
  if (kind === "value") return valueFault(qgis, step, parameter, value);
  if (kind === "output" && destinationKind(parameter)) return undefined;
  if (parameter.role === "file_names") return "names files after the data";
  const harmless = (isInert(parameter) && !buildsCommand(step)) || isPlainText(step, parameter);
  if (kind === "input") {
    const input = model.facts.parameters.find(({ name }) => name === value);
    if (input && guardsAlike(input, step, parameter)) return undefined;
    return `takes the input ${quoted(value)}, whose type does not let it be checked as ${parameter.type}`;
  }
  if (kind === "expression") {
    const fault = await expressionFault(qgis, String(value));
    if (fault || harmless) return fault;
  }
  if (kind === "step") {
    const makesLayer =
      [...LAYER_SLOTS, "extent", "crs"].includes(parameter.type) &&
      /^output(Vector|Raster|Layer|Multilayer|PointCloud)$/.test(String(value));
    if (harmless || makesLayer || value === "outputNumber") return undefined;
  }
  return "is computed while the model runs, so it cannot be checked";
}

/** Why a model may not run; empty if it may. Its steps bypass the runner, so they are held to the same guards here. */
export async function reviewModel(qgis: Qgis, catalog: Catalog, model: Added): Promise<string[]> {
  const reasons: string[] = [];
  for (const { algorithm, configured, parameters } of model.steps ?? []) {
    const entry = catalog.facts(algorithm) && catalog.find(algorithm);
    const refuse = (why: string): void => void reasons.push(`Its step ${algorithm} ${why}`);
    if (algorithm.startsWith("model:")) refuse("is another model. Put that model's steps in this one.");
    else if (!entry) refuse("is not in the catalogue.");
    else if (entry.withheld && entry.barred_by !== "allow") refuse(`is withheld. ${entry.withheld.reason}`);
    else if (configured) refuse("has a configuration that cannot be checked.");
    else {
      const step = operationOf(catalog, algorithm);
      if (step.parameters.some(({ role }) => role === "in_place")) refuse("changes its input in place.");
      for (const parameter of step.parameters) {
        for (const source of parameters[parameter.name] ?? []) {
          const fault = await sourceFault(qgis, model, step, parameter, source);
          if (fault) refuse(`is unsafe: ${parameter.name} ${fault}.`);
        }
      }
    }
  }
  return [...new Set(reasons)];
}
