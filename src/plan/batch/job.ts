import { z } from "zod";
import { asAlidadeError } from "../../core/errors.js";
import { parseStrictly } from "../../core/parse.js";
import { fingerprint, isRecord } from "../format.js";

const record = z.record(z.string(), z.unknown());
const overwrite = z.boolean().optional();
const operationJobSchema = z.strictObject({ operation: z.string(), arguments: record.default({}), overwrite });
const planJobSchema = z.strictObject({ plan: record, overwrite });

export type OperationJob = z.infer<typeof operationJobSchema>;
export type BatchJob = OperationJob | z.infer<typeof planJobSchema>;

export const STATUSES = ["ok", "skipped", "blocked", "failed", "not_run"] as const;

export const jobResultSchema = z.object({
  status: z.enum(STATUSES),
  outputs: z.array(z.string()).optional(),
  values: record.optional(),
  manifest: z.string().optional(),
  warnings: z.array(z.object({ code: z.string(), message: z.string() })).optional(),
  question: z.string().optional().describe("When blocked: what would have to be agreed to."),
  error: z.object({ code: z.string(), message: z.string() }).optional(),
  worker: z.string().optional().describe("On a queue: the host and process that took the job."),
});

export type JobResult = z.infer<typeof jobResultSchema>;

/** A job's place in its batch, with the job or the reason that there is none. */
export interface Entry {
  /** From 1: its line in the file, or its place in the list. */
  line: number;
  /** The file that a template was filled in with. */
  input?: string;
  job?: BatchJob;
  result?: JobResult;
}

export type Runnable = Entry & { job: BatchJob };

export function parseJob(value: unknown): BatchJob {
  const schema = isRecord(value) && "plan" in value ? planJobSchema : operationJobSchema;
  return parseStrictly(schema, value, 'A job is {"operation", "arguments"} or {"plan"}', "INVALID_JOB");
}

export function failure(thrown: unknown): JobResult {
  const { code, message } = asAlidadeError(thrown);
  return { status: "failed", error: { code, message } };
}

/** Stands in for a run's id in the name of an unnamed output, so that a second run finds it again. */
export const outputKey = (job: OperationJob, copy = 1): string =>
  fingerprint([job.operation, job.arguments]).slice(0, 12) + (copy > 1 ? `_${copy}` : "");

export function operationsOf(job: BatchJob): string[] {
  if ("operation" in job) return [job.operation];
  const steps: unknown[] = Array.isArray(job.plan.steps) ? job.plan.steps : [];
  return steps.flatMap((step) => (isRecord(step) && typeof step.operation === "string" ? step.operation : []));
}
