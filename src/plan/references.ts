import type { Operation, Parameter } from "../catalog/operation.js";
import { isRecord, STEP_ID } from "./format.js";

/** `$step`, `$step.NAME`, or either with a path's options after it: `$step|layername=roads`. */
export class Reference {
  constructor(
    readonly text: string,
    readonly argument: string,
    readonly step: string,
    readonly name: string | undefined,
    readonly options: string,
  ) {}
}

const REFERENCE = new RegExp(`^\\$(${STEP_ID.source})(?:\\.([\\w.-]+))?(\\|\\w+=.*)?$`, "u");
const QGIS_FUNCTION = /^\$(area|length|perimeter|geometry|x|y|z|id|currentfeature|scale)$/i;
const EXPRESSION_KEYS = ["expression", "input"];

type Place = "expression" | "text" | "value";

function placeOf(parameter: Parameter | undefined): Place {
  if (parameter?.type === "expression" || parameter?.role === "expression") return "expression";
  return !parameter || ["string", "field", "matrix"].includes(parameter.type) ? "text" : "value";
}

function readText(text: string, argument: string, place: Place, ids: readonly string[]): Reference | string {
  if (text.startsWith("$$") && REFERENCE.test(text.slice(1))) return text.slice(1);
  const [, step, name, options = ""] = REFERENCE.exec(text) ?? [];
  if (step === undefined || (place === "expression" && QGIS_FUNCTION.test(text))) return text;
  // Where text is expected, $USD and $9.99 are text; $stat.MEAN is a slip for a step's name.
  const meant = ids.includes(step) || place === "value" || (name !== undefined && /^\D/.test(step));
  return meant ? new Reference(text, argument, step, name, options) : text;
}

/** A step's arguments with a `Reference` in place of each text that is one. `operation` tells text from paths. */
export function markReferences(
  args: Record<string, unknown>,
  ids: readonly string[],
  operation: Operation | undefined,
): Record<string, unknown> {
  const mark = (value: unknown, argument: string, place: Place): unknown => {
    if (typeof value === "string") return readText(value, argument, place, ids);
    if (Array.isArray(value)) return value.map((item) => mark(item, argument, place));
    if (!isRecord(value)) return value;
    const inner = (key: string): Place => (operation && EXPRESSION_KEYS.includes(key) ? "expression" : "text");
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mark(item, argument, inner(key))]));
  };
  const parameter = (name: string): Parameter | undefined => operation?.parameters.find((one) => one.name === name);
  return Object.fromEntries(
    Object.entries(args).map(([name, value]) => [name, mark(value, name, placeOf(parameter(name)))]),
  );
}

/** Marked arguments with each reference replaced. */
export function replaceReferences(
  marked: Record<string, unknown>,
  replace: (reference: Reference) => unknown,
): Record<string, unknown> {
  const visit = (value: unknown): unknown => {
    if (value instanceof Reference) return replace(value);
    if (Array.isArray(value)) return value.map(visit);
    return isRecord(value) ? Object.fromEntries(Object.entries(value).map(([key, item]) => [key, visit(item)])) : value;
  };
  return visit(marked) as Record<string, unknown>;
}

export function referencesIn(value: unknown): Reference[] {
  if (value instanceof Reference) return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(referencesIn) : [];
}
