import { z } from "zod";
import { AlidadeError, asAlidadeError } from "../../core/errors.js";
import { findingSchema } from "../../plan/format.js";
import { hasProvider, openProvider } from "../../plan/planner/choice.js";
import type { PlannerHost } from "../../plan/planner/host.js";
import { usageSchema } from "../../plan/planner/provider.js";
import { questionSchema, workflowRequestSchema } from "../../plan/planner/request.js";
import type { Engine } from "../engine.js";
import { callTool, defineTool, type ToolContext } from "../tool.js";
import { describeDatasetTool, describeOperationTool, searchOperationsTool } from "./discover.js";
import { planReplySchema, startPlan } from "./plans.js";

const strings = z.array(z.string());

const workflowReplySchema = planReplySchema.extend({
  status: z.enum(["planned", "needs_clarification", ...planReplySchema.shape.status.options]),
  run: planReplySchema.shape.run.optional(),
  questions: z.array(questionSchema).optional(),
  plan: z.record(z.string(), z.unknown()).optional().describe("Valid, and ready for execute_plan."),
  inputs: strings.optional().describe("The files that the plan reads."),
  outputs: z
    .union([strings, planReplySchema.shape.outputs.unwrap()])
    .optional()
    .describe("When planned: the paths that it will write. Once run: as execute_plan gives them."),
  assumptions: strings.optional().describe("What the model chose and the prompt did not say."),
  warnings: z.array(findingSchema).optional(),
  usage: usageSchema,
});

export type WorkflowReply = z.infer<typeof workflowReplySchema>;

const hostOver = (engine: Engine, { signal, patienceMs }: ToolContext): PlannerHost => ({
  plans: engine,
  search: (request) => callTool(engine, searchOperationsTool, request, { patienceMs }),
  describeOperation: (operation) => callTool(engine, describeOperationTool, { operation }),
  describeDataset: (path) => callTool(engine, describeDatasetTool, { path }, { signal }),
});

/** Progress within a part of the whole, since it must never go backwards. */
const portion = (context: ToolContext, from: number, to: number): ToolContext => ({
  ...context,
  onProgress: ({ percent, message }) =>
    context.onProgress?.({ percent: from + (percent * (to - from)) / 100, message }),
});

export const planWorkflowTool = defineTool({
  name: "plan_workflow",
  title: "Plan from plain language",
  description:
    "For a client with no model of its own: has the configured model turn a prompt into a valid plan, and runs it if " +
    "`execute` is set. The prompt, file names, columns and a few rows go to that provider. `needs_clarification`: " +
    "call again with the same prompt and `answers`. `blocked` and `running` are as for execute_plan.",
  input: workflowRequestSchema,
  output: workflowReplySchema,
  effect: "writes",
  reachesOut: () => true,
  isAvailable: hasProvider,
  async run(engine, request, context) {
    const started = Date.now();
    const [provider, { Planner }] = await Promise.all([openProvider(), import("../../plan/planner/planner.js")]);
    const { usage } = provider;
    let plan: Record<string, unknown> | undefined;
    try {
      const planning = portion(context, 0, request.execute ? 30 : 100);
      const result = await new Planner(hostOver(engine, context), provider, request, planning).plan();
      if (result.status !== "planned" || !request.execute) return { ...result, usage };
      const { inputs, assumptions } = result;
      plan = result.plan;
      const patienceMs = context.patienceMs && Math.max(1, context.patienceMs - (Date.now() - started));
      const reply = await startPlan(engine, { plan }, { ...portion(context, 30, 100), patienceMs });
      return { plan, inputs, assumptions, ...reply, usage };
    } catch (error) {
      const { code, message, details } = asAlidadeError(error);
      throw new AlidadeError(code, message, { ...details, plan, usage });
    }
  },
});
