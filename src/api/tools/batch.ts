import { z } from "zod";
import { AlidadeError } from "../../core/errors.js";
import { refuseDeepNesting } from "../../core/nesting.js";
import { runBatch } from "../../plan/batch/batch.js";
import { type Entry, failure } from "../../plan/batch/job.js";
import { MAX_JOBS, readList } from "../../plan/batch/read.js";
import { batchReportSchema } from "../../plan/batch/report.js";
import { newRunId } from "../../run/jobs/history.js";
import type { Engine } from "../engine.js";
import { defineTool, type ToolContext } from "../tool.js";
import { jobFields } from "./run-operation.js";

const batchRequestSchema = z.strictObject({
  jobs: z
    .array(z.unknown())
    .optional()
    .describe(`Each is {"operation", "arguments"} or {"plan"}; at most ${MAX_JOBS}. They run in any order.`),
  template: z
    .record(z.string(), z.unknown())
    .optional()
    .describe("Instead of jobs: one job, in whose texts {path}, {dir}, {name} and {stem} stand for each file's."),
  each: z.string().min(1).optional().describe("With template: a glob of files in the workspace, such as tiles/*.tif."),
  overwrite: z.boolean().optional().describe("Replace outputs that are out of date. Inputs are never replaced."),
});

const batchReplySchema = batchReportSchema
  .partial()
  .extend({ status: jobFields.status, run: jobFields.run, progress: jobFields.progress });

export type BatchReply = z.infer<typeof batchReplySchema>;

/** A job from a file has not been through a tool's checks. */
function failedIfDeep({ job, ...entry }: Entry): Entry {
  try {
    refuseDeepNesting(job, "The job", "INVALID_JOB");
    return { ...entry, job };
  } catch (error) {
    return { ...entry, result: failure(error) };
  }
}

/** Starts a batch as a job. `request` is what its record says was asked. */
export function startBatch(
  engine: Engine,
  request: Record<string, unknown>,
  entries: Entry[],
  options: Parameters<typeof runBatch>[3],
  context: ToolContext,
): Promise<BatchReply> {
  const { jobs } = engine;
  const job =
    jobs.twin("batch", request) ??
    jobs.start(newRunId(), "batch", request, async (control) => ({
      status: "ok",
      ...(await runBatch(engine, entries.map(failedIfDeep), control, options)),
    }));
  return jobs.follow(job, context);
}

async function entriesOf({ workspace }: Engine, request: z.infer<typeof batchRequestSchema>): Promise<Entry[]> {
  const { jobs, template, each } = request;
  if (jobs && !template && !each) return readList(jobs);
  if (jobs || !template || !each)
    throw new AlidadeError("INVALID_ARGUMENT", "batch: give either jobs, or template together with each.");
  const { expandTemplate } = await import("../../plan/batch/template.js");
  return expandTemplate(workspace, template, each);
}

/** Served over HTTP only. It is kept out of MCP's list, which stays small. */
export const batchTool = defineTool({
  name: "batch",
  title: "Run many jobs",
  description:
    "Runs many operations or plans on all local workers, goes on past any that fails, and skips what is done and " +
    "unchanged. `ok` means that the batch ran to its end: read `all_done` and `jobs`. `running`: call explain_run.",
  input: batchRequestSchema,
  output: batchReplySchema,
  effect: "writes",
  run: async (engine, request, context) =>
    startBatch(engine, request, await entriesOf(engine, request), { overwrite: request.overwrite }, context),
});
