import { z } from "zod";
import { quoted } from "../core/errors.js";
import { CARDINALITIES, GEOMETRY_KINDS } from "../core/facets.js";
import { explainIssue } from "../core/parse.js";
import { sha256 } from "../workspace/hash.js";

export const MAX_STEPS = 50;
const MAX_DEPTH = 12;
export const STEP_ID = /[\p{L}\p{N}_][\p{L}\p{N}_-]{0,63}/u;

const stepId = z
  .string()
  .regex(new RegExp(`^${STEP_ID.source}$`, "u"), "use up to 64 letters, digits, _ or -")
  .describe("Later steps refer to this step as $id.");
const description = z.string().optional().describe("For the reader; it changes nothing.");

export const contractSchema = z.strictObject({
  kind: z.enum(["vector", "raster", "table", "number", "map", "description", "pointcloud", "mesh"]).optional(),
  geometry: z.enum(GEOMETRY_KINDS).optional(),
  cardinality: z
    .enum([...CARDINALITIES, "unknown"])
    .optional()
    .describe("The result's rows against the main input's."),
});

const operationStepSchema = z.strictObject({
  id: stepId,
  operation: z.string(),
  arguments: z
    .record(z.string(), z.unknown())
    .default({})
    .describe("As for run_operation. $id is an earlier step's main output, and $id.NAME a named output or value."),
  output: contractSchema.optional().describe("What the main output must be; the step fails if it is not."),
  description,
});

const confirmStepSchema = z.strictObject({
  id: stepId,
  confirm: z.string().min(1).max(2000).describe("A question for the user. The plan waits here for a yes."),
  description,
});

const envelopeSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(1).default(1),
  name: z.string().optional(),
  description,
  steps: z.array(z.unknown()).min(1),
});

export const planSchema = envelopeSchema.extend({
  steps: z
    .array(z.union([operationStepSchema, confirmStepSchema]))
    .min(1)
    .max(MAX_STEPS),
});

export const findingSchema = z.looseObject({
  code: z.string(),
  step: z.string().nullable().describe("The step's id; null for the plan as a whole."),
  message: z.string(),
});

export type Plan = z.input<typeof planSchema>;
export type Contract = z.infer<typeof contractSchema>;
export type OperationStep = z.infer<typeof operationStepSchema>;
export type Step = OperationStep | z.infer<typeof confirmStepSchema>;
export type Finding = z.infer<typeof findingSchema>;

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** JSON with its keys in order, so that equal values have equal text. */
export const canonicalJson = (value: unknown): string =>
  JSON.stringify(value, (_, item) =>
    isRecord(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  );

export const fingerprint = (value: unknown): string => sha256(canonicalJson(value));

const nestsTooDeep = (value: unknown, depth = 0): boolean =>
  typeof value === "object" &&
  value !== null &&
  (depth > MAX_DEPTH || Object.values(value).some((item) => nestsTooDeep(item, depth + 1)));

/** Some clients send null for what they mean to leave out. */
const withoutNulls = (value: unknown): unknown =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).filter(([, item]) => item !== null)) : value;

function readStep(given: unknown, index: number, errors: Finding[]): Step | undefined {
  const step = withoutNulls(given);
  if (isRecord(step) && step.output) step.output = withoutNulls(step.output);
  const schema =
    isRecord(step) && "confirm" in step && !("operation" in step) ? confirmStepSchema : operationStepSchema;
  const parsed = schema.safeParse(step, { reportInput: true });
  if (parsed.success) return parsed.data;
  const id = isRecord(step) && typeof step.id === "string" ? step.id.slice(0, 64) : `#${index + 1}`;
  for (const issue of parsed.error.issues)
    errors.push({ code: "INVALID_STEP", step: id, message: explainIssue(schema, issue) });
  // What can still be read is checked too, so that one slip does not hide the step's other faults.
  if (!isRecord(step) || typeof step.operation !== "string" || !isRecord(step.arguments)) return undefined;
  return { id, operation: step.operation, arguments: step.arguments };
}

/** A plan's readable steps, the id of every step, and each fault of form. */
export function readPlan(given: unknown): { steps: Step[]; ids: string[]; errors: Finding[] } {
  const errors: Finding[] = [];
  const refuse = (code: string, message: string): ReturnType<typeof readPlan> => ({
    steps: [],
    ids: [],
    errors: [...errors, { code, step: null, message }],
  });
  if (!isRecord(given)) return refuse("INVALID_PLAN", 'A plan is an object: {"steps": [{"id", "operation", …}]}.');
  if (nestsTooDeep(given)) return refuse("INVALID_PLAN", `It nests over ${MAX_DEPTH} deep. No argument needs that.`);
  if ((given.version ?? 1) !== 1)
    return refuse("UNSUPPORTED_VERSION", `This release reads plans of version 1, not ${quoted(given.version)}.`);
  for (const issue of envelopeSchema.safeParse(withoutNulls(given), { reportInput: true }).error?.issues ?? [])
    errors.push({ code: "INVALID_PLAN", step: null, message: explainIssue(envelopeSchema, issue) });
  const listed: unknown[] = Array.isArray(given.steps) ? given.steps : [];
  if (listed.length > MAX_STEPS)
    return refuse("TOO_MANY_STEPS", `It has ${listed.length} steps, and the limit is ${MAX_STEPS}. Split it in parts.`);
  const ids = listed.flatMap((step) => (isRecord(step) && typeof step.id === "string" ? step.id : []));
  for (const id of new Set(ids.filter((one, index) => ids.indexOf(one) !== index)))
    errors.push({ code: "DUPLICATE_STEP_ID", step: id, message: `Two steps are called ${quoted(id)}. Rename one.` });
  return { steps: listed.flatMap((step, index) => readStep(step, index, errors) ?? []), ids, errors };
}
