import type { z } from "zod";
import { AlidadeError, quoted, suggest } from "./errors.js";

/** The keys that the object at `path` accepts, looking through optional and default wrappers. */
function keysAt(schema: z.ZodType, path: PropertyKey[]): string[] {
  const def = schema.def as {
    innerType?: z.ZodType;
    element?: z.ZodType;
    valueType?: z.ZodType;
    shape?: Record<PropertyKey, z.ZodType>;
  };
  if (def.innerType) return keysAt(def.innerType, path);
  const [first, ...rest] = path;
  if (first === undefined) return Object.keys(def.shape ?? {});
  const inner = def.shape?.[first] ?? def.element ?? def.valueType;
  return inner ? keysAt(inner, rest) : [];
}

export function explainIssue(schema: z.ZodType, issue: z.core.$ZodIssue): string {
  const where = issue.path.length > 0 ? `${issue.path.map(String).join(".")}: ` : "";
  if (issue.code === "unrecognized_keys") {
    const [key = ""] = issue.keys;
    return `${where}${quoted(key)} is not known. ${suggest(key, keysAt(schema, issue.path))}`;
  }
  if (issue.code === "invalid_value")
    return `${where}${quoted(issue.input)} is not allowed. ${suggest(String(issue.input), issue.values.map(String))}`;
  return issue.code === "invalid_type" && issue.input === undefined
    ? `${where}is missing.`
    : `${where}${issue.message}.`;
}

/** Parses `value`, or fails with each fault and, for a misspelt name, the near one. */
export function parseStrictly<S extends z.ZodType>(
  schema: S,
  value: unknown,
  what: string,
  code?: string,
): z.output<S> {
  const parsed = schema.safeParse(value, { reportInput: true });
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  const misnamed = issues.some((issue) => issue.code === "unrecognized_keys");
  const faults = issues.slice(0, 5).map((issue) => explainIssue(schema, issue));
  throw new AlidadeError(code ?? (misnamed ? "UNKNOWN_ARGUMENT" : "INVALID_ARGUMENT"), `${what}: ${faults.join(" ")}`);
}
