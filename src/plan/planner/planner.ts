import type { z } from "zod";
import { formatDatasetRef } from "../../arguments/dataset-ref.js";
import { AlidadeError } from "../../core/errors.js";
import type { Waiting } from "../../run/jobs/jobs.js";
import type { Finding } from "../format.js";
import { checkPlan } from "../validate.js";
import type { PlannerHost } from "./host.js";
import { DRAFT_PROMPT, MOST_STEPS, OUTLINE_PROMPT, sections } from "./prompts.js";
import type { Provider } from "./provider.js";
import {
  badReply,
  type Checked,
  type Draft,
  draftSchema,
  type Outline,
  outlineSchema,
  planOf,
  readReply,
  wireSchema,
} from "./replies.js";
import type { Question, WorkflowRequest } from "./request.js";
import { Shortlist } from "./shortlist.js";
import { Survey } from "./survey.js";

const TRIES = 3;
const MOST_ERRORS = 20;
const MOST_QUESTIONS = 5;

export interface Planned {
  status: "planned";
  plan: Record<string, unknown>;
  inputs: string[];
  outputs: string[];
  assumptions: string[];
  warnings: Finding[];
}

export interface Unclear {
  status: "needs_clarification";
  questions: Question[];
}

const unclear = (questions: Outline["questions"]): Unclear => ({
  status: "needs_clarification",
  questions: questions
    .slice(0, MOST_QUESTIONS)
    .map(({ question, options }) => (options.length > 0 ? { question, options } : { question })),
});

function gaveUp(errors: Finding[], reply: string): AlidadeError {
  const lines = errors.map(({ code, step, message }) => `${step ? `step ${step}, ` : ""}${code}: ${message}`);
  const opening = `The model gave no valid plan in ${TRIES} tries, so nothing was run. Say more exactly what you want, or try another model.`;
  const code = errors.every(({ code }) => code === "PLANNER_BAD_REPLY") ? "PLANNER_BAD_REPLY" : "PLAN_INVALID";
  return new AlidadeError(code, [opening, ...lines].join("\n"), { errors, last_reply: reply.slice(0, 20_000) });
}

/** One request's way to a valid plan: outline it, look each step up, draft, and check. It writes nothing. */
export class Planner {
  readonly #survey: Survey;
  readonly #shortlist: Shortlist;

  constructor(
    readonly host: PlannerHost,
    readonly provider: Provider,
    readonly request: WorkflowRequest,
    readonly waiting: Waiting,
  ) {
    this.#survey = new Survey(host, request);
    this.#shortlist = new Shortlist(host);
  }

  async plan(): Promise<Planned | Unclear> {
    this.#report(0, "Reading the data");
    await this.#survey.openLikeliest();
    this.#report(20, "Splitting the request into steps");
    const outline = await this.#ask<Outline, Outline>(OUTLINE_PROMPT, outlineSchema, undefined, async (value) =>
      value.steps.length > 0 && value.steps.length <= MOST_STEPS
        ? { value }
        : { errors: [badReply(`Give from 1 to ${MOST_STEPS} steps, or a question.`)] },
    );
    if ("status" in outline) return outline;
    this.#report(50, "Finding the operations");
    await this.#survey.open(outline.datasets);
    for (const { query, inputs, produces } of outline.steps)
      await this.#shortlist.search({ query, inputs, produces: produces ?? undefined });
    this.#report(60, "Writing the plan");
    return this.#ask(DRAFT_PROMPT, draftSchema, this.#shortlist, (draft) => this.#check(draft));
  }

  #report(percent: number, message: string): void {
    this.waiting.onProgress?.({ percent, message });
  }

  /** Asks until the model has a question, or a reply that `check` accepts. */
  async #ask<Reply extends Outline | Draft, Result>(
    system: string,
    schema: z.ZodType<Reply>,
    operations: Shortlist | undefined,
    check: (reply: Reply) => Promise<Checked<Result>>,
  ): Promise<Result | Unclear> {
    const { prompt, answers } = this.request;
    let rejected: { reply: string; errors: Finding[] } | undefined;
    for (let tried = 1; ; tried++) {
      const user = sections({ data: this.#survey, operations, request: prompt, answers, rejected });
      const reply = await this.provider.structured({ system, user, signal: this.waiting.signal }, wireSchema(schema));
      const read = readReply(schema, reply);
      if ("value" in read && read.value.questions.length > 0) return unclear(read.value.questions);
      const checked = "value" in read ? await check(read.value) : read;
      if ("value" in checked) return checked.value;
      rejected = { reply, errors: checked.errors.slice(0, MOST_ERRORS) };
      if (tried === TRIES) throw gaveUp(rejected.errors, reply);
    }
  }

  async #check(draft: Draft): Promise<Checked<Planned>> {
    await this.#shortlist.describe(draft.steps.map(({ operation }) => operation));
    const read = planOf(draft);
    if ("errors" in read) return read;
    const plan = read.value;
    const { steps, errors, warnings } = await checkPlan(this.host.plans, plan);
    if (errors.length > 0) return { errors };
    // Read from the checked plan, not from the model's own account of it.
    const inputs = [...new Set(steps.flatMap(({ sources }) => sources))];
    const named = steps.flatMap(({ outputs }) => outputs.filter(({ unnamed }) => !unnamed));
    const outputs = named.map(({ output }) => formatDatasetRef(output.ref));
    return { value: { status: "planned", plan, inputs, outputs, assumptions: draft.assumptions, warnings } };
  }
}
