import { z } from "zod";
import { formatDatasetRef } from "../../arguments/dataset-ref.js";
import { blockedFields } from "../../run/jobs/approvals.js";
import { newRunId } from "../../run/jobs/history.js";
import type { JobResult } from "../../run/jobs/jobs.js";
import { questionAbout } from "../../run/operations.js";
import { runReportSchema } from "../../run/result.js";
import type { RunControl } from "../../run/stages.js";
import type { Engine } from "../engine.js";
import { defineTool, type ToolContext } from "../tool.js";

export const runRequestSchema = z.strictObject({
  operation: z.string().describe("An id from search_operations."),
  arguments: z
    .record(z.string(), z.unknown())
    .default({})
    .describe(
      'By the names that describe_operation gives. Paths are relative to the workspace; distances take a unit ("500 m").',
    ),
  overwrite: z.boolean().optional().describe("Replace existing outputs without asking. Inputs are never replaced."),
});

/** The fields of any reply that may pause or outlast its call. */
export const jobFields = {
  status: z.enum(["ok", "blocked", "running"]),
  run: z.string().describe("The id for explain_run and cancel_run."),
  progress: z.object({ percent: z.number(), message: z.string() }).optional(),
  ...blockedFields,
};

export const runReplySchema = runReportSchema.partial().extend(jobFields);
export type RunRequest = z.output<typeof runRequestSchema>;
export type RunReply = z.infer<typeof runReplySchema>;

async function runOrAsk(
  engine: Engine,
  request: RunRequest,
  control: RunControl,
  approved: boolean,
): Promise<JobResult> {
  const { operations, approvals } = engine;
  await operations.ready([request.operation]);
  const call = operations.prepare(request.operation, request.arguments, control.id);
  const at_stake = approved ? [] : await call.atStake(request.overwrite);
  if (at_stake.length === 0) return { status: "ok", ...(await call.run(control, request.overwrite)) };
  const outputs = Object.fromEntries(call.targets.map(({ parameter, ref }) => [parameter.name, formatDatasetRef(ref)]));
  const paths = [...call.inputs, ...call.targets.map(({ ref }) => ref.path)];
  return {
    status: "blocked",
    question: questionAbout(at_stake),
    at_stake,
    ...approvals.issue("operation", { ...request, arguments: { ...request.arguments, ...outputs } }, paths),
  };
}

/** Starts an operation as a job. `approved` says that its overwrites and gates have been agreed to. */
export async function startOperation(
  engine: Engine,
  request: RunRequest,
  context: ToolContext,
  approved = false,
): Promise<RunReply> {
  const { jobs } = engine;
  const job =
    (approved ? undefined : jobs.twin("operation", request)) ??
    jobs.start(newRunId(), "operation", request, (control) => runOrAsk(engine, request, control, approved));
  return jobs.follow(job, context);
}

export const runOperationTool = defineTool({
  name: "run_operation",
  title: "Run one operation",
  description:
    "Runs one operation on real QGIS, checks the result, and writes a provenance manifest beside each output. Units, " +
    "CRSs and invalid shapes are handled and recorded; read `warnings` before trusting a number. `blocked` means an " +
    "existing file would be replaced, or the tool is gated: ask the user, then call resume. `running` means it goes on: call explain_run.",
  input: runRequestSchema,
  output: runReplySchema,
  effect: "writes",
  run: startOperation,
});
