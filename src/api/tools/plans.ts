import type { z } from "zod";
import {
  type Paused,
  type PlanRequest,
  pausedSchema,
  planReportSchema,
  planRequestSchema,
  runPlan,
} from "../../plan/execute.js";
import { nextAttempt } from "../../plan/repair.js";
import { requireValidPlan, validatePlan, validationSchema } from "../../plan/validate.js";
import { newRunId } from "../../run/jobs/history.js";
import type { Engine } from "../engine.js";
import { defineTool, type ToolContext } from "../tool.js";
import { diagnoseTool } from "./diagnose.js";
import { jobFields } from "./run-operation.js";

export const planReplySchema = planReportSchema.partial().extend(jobFields);
export type PlanReply = z.infer<typeof planReplySchema>;

/** Starts a plan as a job. One that is refused is refused before the job, so that it leaves no trace at all. */
export async function startPlan(
  engine: Engine,
  request: PlanRequest,
  context: ToolContext,
  paused?: Paused,
): Promise<PlanReply> {
  const { jobs, workspace } = engine;
  await engine.operations.readyForPlan(request.plan);
  const checked = await requireValidPlan(engine, request.plan);
  const twin = paused ? undefined : jobs.twin("plan", request);
  if (twin) return jobs.follow(twin, context);
  if (request.repair && !paused?.attempt) nextAttempt(workspace, request.repair.previous_manifest);
  const job = jobs.start(newRunId(), "plan", request, (control) =>
    runPlan(engine, request, control, { paused, checked }),
  );
  return jobs.follow(job, context);
}

/** Goes on with a blocked plan, from what was kept with its token. */
export function resumePlan(engine: Engine, kept: Record<string, unknown>, context: ToolContext): Promise<PlanReply> {
  const { paused, ...request } = kept;
  return startPlan(engine, planRequestSchema.parse(request), context, pausedSchema.parse(paused));
}

const validatePlanTool = defineTool({
  name: "validate_plan",
  title: "Check a plan without running it",
  description:
    "Checks a plan of several operations, and reports every fault at once with its step and fix: order, names, " +
    "arguments, paths, kinds of data and contracts. Also says what each step will give and decide. Writes nothing.",
  input: planRequestSchema.pick({ plan: true }),
  output: validationSchema,
  effect: "reads",
  async run(engine, { plan }) {
    await engine.operations.readyForPlan(plan);
    return validatePlan(engine, plan);
  },
});

const executePlanTool = defineTool({
  name: "execute_plan",
  title: "Run a plan",
  description:
    "Validates a plan, then runs its steps in order, each with its checks and manifest, and stops at the first " +
    "failure. Unchanged steps are reused. Read `step_warnings` before trusting a number. After a failure, change " +
    "the plan and pass `repair`. `blocked`: ask the user, then call resume. `running`: call explain_run.",
  input: planRequestSchema,
  output: planReplySchema,
  effect: "writes",
  run: (engine, request, context) => startPlan(engine, request, context),
});

export const PLAN_TOOLS = { validatePlan: validatePlanTool, executePlan: executePlanTool, diagnose: diagnoseTool };
