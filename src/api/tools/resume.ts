import { z } from "zod";
import { AlidadeError } from "../../core/errors.js";
import type { Engine } from "../engine.js";
import { defineTool, type ToolContext } from "../tool.js";
import { planReplySchema, resumePlan } from "./plans.js";
import { jobFields, runReplySchema, runRequestSchema, startOperation } from "./run-operation.js";

const resumeReplySchema = runReplySchema.extend({
  ...planReplySchema.shape,
  status: z.enum([...jobFields.status.options, "declined"]),
  run: jobFields.run.optional(),
});

type Resumer = (
  engine: Engine,
  request: Record<string, unknown>,
  context: ToolContext,
) => Promise<z.input<typeof resumeReplySchema>>;

/** How each kind of blocked call goes on once it is approved. */
const RESUMERS: Record<string, Resumer> = {
  operation: (engine, request, context) => startOperation(engine, runRequestSchema.parse(request), context, true),
  plan: resumePlan,
};

export const resumeTool = defineTool({
  name: "resume",
  title: "Answer a blocked call",
  description:
    "Gives the user's answer to a call that came back `blocked`. Approved, it carries on and replies as that call " +
    "would have; declined, nothing changes. A token works once, for an hour, and only while the files are unchanged.",
  input: z.strictObject({
    resume_token: z.string(),
    approved: z.boolean().describe("The user's answer to the blocked call's question."),
  }),
  output: resumeReplySchema,
  effect: "writes",
  async run(engine, { resume_token, approved }, context) {
    const pending = engine.approvals.take(resume_token);
    if (!approved) return { status: "declined" as const, summary: "Declined. Nothing more was done." };
    engine.approvals.requireCurrent(pending);
    const resumer = Object.hasOwn(RESUMERS, pending.kind) ? RESUMERS[pending.kind] : undefined;
    if (!resumer)
      throw new AlidadeError(
        "RESUME_TOKEN_INVALID",
        `This release cannot resume a ${pending.kind}. Make the call again.`,
      );
    return resumer(engine, pending.request, context);
  },
});
