import type { WorkflowReply } from "../../src/api/tools/plan-workflow.js";
import type { OperationStep } from "../../src/plan/format.js";
import type { Question } from "../../src/plan/planner/request.js";
import { call } from "./api.js";
import { bullets, button, byId, type Child, facts, fill, h, messageOf, note, quiet } from "./dom.js";
import { RunView } from "./run.js";

const NO_PROVIDER =
  "This needs a model provider. Set ALIDADE_PLANNER=anthropic and ANTHROPIC_API_KEY, or ALIDADE_PLANNER=openai " +
  "and its variables, and start alidade serve again. Search works without one.";

type Answers = Record<string, string>;

function questionField({ question, options = [] }: Question): { element: HTMLElement; input: HTMLInputElement } {
  const input = h("input", { type: "text", required: true, autocomplete: "off" });
  const choices = options.map((option) => button(option, () => Object.assign(input, { value: option }).focus()));
  const chips = h("div", { className: "chips" }, ...choices);
  return { input, element: h("div", { className: "field" }, h("label", {}, question, input), chips) };
}

function questionForm(questions: Question[], send: (answers: Answers) => void): HTMLElement {
  const fields = questions.map((one) => ({ ...one, ...questionField(one) }));
  const submit = h("button", { type: "submit", className: "primary" }, "Answer");
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    send(Object.fromEntries(fields.map(({ question, input }) => [question, input.value])));
  };
  return h("form", { onsubmit }, ...fields.map(({ element }) => element), submit);
}

function planReview({ plan, inputs = [], outputs = [], assumptions = [], warnings = [] }: WorkflowReply): Child[] {
  const steps = ((plan?.steps ?? []) as OperationStep[]).map((step) =>
    h("li", {}, step.description, quiet(`${step.id}: ${step.operation}`), facts(step.arguments)),
  );
  const run = new RunView();
  return [
    h("ol", {}, ...steps),
    facts({ Reads: inputs.join(", ") || "nothing", Writes: (outputs as string[]).join(", ") || "no named file" }),
    assumptions.length > 0 && note("info", h("strong", {}, "The model assumed"), bullets(assumptions)),
    ...warnings.map(({ message }) => note("warning", message)),
    button("Run this plan", () => run.follow(() => call("execute_plan", { plan })), "primary"),
    run.element,
  ];
}

/** Plans one prompt into `turn`. Nothing runs until the user has seen the plan and said so. */
async function planInto(turn: HTMLElement, prompt: string, answers: Answers): Promise<void> {
  const show = (...children: Child[]): void => {
    fill(turn, h("p", { className: "title" }, prompt), facts(answers), ...children);
    turn.scrollIntoView({ block: "nearest" });
  };
  show(h("progress", { ariaLabel: "Planning" }));
  try {
    const reply = await call<WorkflowReply>("plan_workflow", { prompt, answers });
    const { questions, usage } = reply;
    const goOn = (more: Answers): unknown => planInto(turn, prompt, { ...answers, ...more });
    show(
      ...(questions ? [questionForm(questions, goOn)] : planReview(reply)),
      quiet(`${usage.model}: ${usage.input_tokens} tokens in, ${usage.output_tokens} out`),
    );
    turn.querySelector("input")?.focus();
  } catch (error) {
    const again = button("Try again", () => planInto(turn, prompt, answers));
    show(note("error", messageOf(error)), again);
  }
}

export function startChat(hasProvider: boolean): void {
  if (!hasProvider) {
    fill(byId("ask"), note("info", NO_PROVIDER));
    return;
  }
  const turns = h("ul", { className: "cards", ariaLive: "polite" });
  const input = h("input", { type: "text", required: true, autocomplete: "off" });
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    planInto(turns.appendChild(h("li", { className: "run" })), input.value, {});
    input.value = "";
  };
  const form = h(
    "form",
    { onsubmit },
    h("label", {}, "Describe the whole job", input),
    quiet("Your words, file names, columns and a few rows go to the model provider. Each request starts afresh."),
    h("button", { type: "submit", className: "primary" }, "Plan"),
  );
  fill(byId("ask"), turns, form);
}
