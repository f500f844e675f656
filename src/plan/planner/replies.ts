import { z } from "zod";
import { messageOf } from "../../core/errors.js";
import { DATA_KINDS, RESULT_KINDS } from "../../core/facets.js";
import { explainIssue } from "../../core/parse.js";
import type { Finding } from "../format.js";

// Strict structured output takes neither optional keys nor open objects, hence nulls, and arguments as JSON text.
const questions = z.array(z.strictObject({ question: z.string(), options: z.array(z.string()) }));

export const outlineSchema = z.strictObject({
  questions,
  datasets: z.array(z.string()),
  steps: z.array(
    z.strictObject({
      query: z.string(),
      inputs: z.array(z.enum(DATA_KINDS)),
      produces: z.enum(RESULT_KINDS).nullable(),
    }),
  ),
});

export const draftSchema = z.strictObject({
  questions,
  steps: z.array(
    z.strictObject({ id: z.string(), operation: z.string(), description: z.string(), arguments_json: z.string() }),
  ),
  assumptions: z.array(z.string()),
});

export type Outline = z.infer<typeof outlineSchema>;
export type Draft = z.infer<typeof draftSchema>;
export type Checked<T> = { value: T } | { errors: Finding[] };

export function wireSchema(schema: z.ZodType): Record<string, unknown> {
  const { $schema: _, ...rest } = z.toJSONSchema(schema);
  return rest;
}

export const badReply = (message: string, step: string | null = null): Finding => ({
  code: "PLANNER_BAD_REPLY",
  step,
  message,
});

/** Not every server holds its model to the schema, and some models put their JSON in a code fence. */
export function readReply<S extends z.ZodType>(schema: S, text: string): Checked<z.output<S>> {
  let json: unknown;
  try {
    json = JSON.parse(text.trim().replace(/^```(?:json)?|```$/g, ""));
  } catch (error) {
    return { errors: [badReply(`The reply is not JSON: ${messageOf(error)}`)] };
  }
  const parsed = schema.safeParse(json, { reportInput: true });
  if (parsed.success) return { value: parsed.data };
  return { errors: parsed.error.issues.map((issue) => badReply(explainIssue(schema, issue))) };
}

/** A draft in the form that execute_plan takes. It holds steps alone, so the model has nowhere to put a consent. */
export function planOf(draft: Draft): Checked<Record<string, unknown>> {
  const errors: Finding[] = [];
  const steps = draft.steps.map(({ arguments_json, ...step }) => {
    try {
      return { ...step, arguments: JSON.parse(arguments_json) as unknown };
    } catch (error) {
      errors.push(badReply(`arguments_json is not JSON: ${messageOf(error)}`, step.id));
      return step;
    }
  });
  return errors.length > 0 ? { errors } : { value: { version: 1, steps } };
}
