import { createInterface } from "node:readline/promises";
import type { Command } from "commander";
import { callTool } from "../../api/tool.js";
import { TOOLS } from "../../api/tools/index.js";
import type { WorkflowReply } from "../../api/tools/plan-workflow.js";
import type { OperationStep } from "../../plan/format.js";
import { chooseProviderByKey } from "../../plan/planner/choice.js";
import type { Question } from "../../plan/planner/request.js";
import { renderRun } from "../render/run.js";
import { type Session, withSession } from "../session.js";
import { confirm, isInteractive, type Line, say, table, UsageError, warningLines } from "../terminal.js";
import { parseJson } from "../tool-command.js";
import { askWhileBlocked } from "./run.js";

type RunReply = Parameters<typeof renderRun>[0];

const questionLines = ({ question, options = [] }: Question): string[] => [
  question,
  ...options.map((option, index) => `  ${String.fromCharCode(97 + index)}) ${option}`),
];

function planLines({ plan, inputs = [], outputs, assumptions = [], warnings, usage }: WorkflowReply): Line[] {
  return [
    ...((plan?.steps ?? []) as OperationStep[]).flatMap((step, index) => [
      `${index + 1}. ${step.id} (${step.operation}): ${step.description}`,
      ...table(
        Object.entries(step.arguments).map(([name, value]) => [name, JSON.stringify(value)]),
        "     ",
      ),
    ]),
    ...table(
      [
        ...inputs.map((path) => ["reads", path]),
        ...(Array.isArray(outputs) ? outputs : []).map((path) => ["writes", path]),
        ...assumptions.map((text) => ["assumes", text]),
        ["tokens", `${usage.input_tokens} in, ${usage.output_tokens} out (${usage.model})`],
      ],
      "",
    ),
    ...warningLines(warnings),
  ];
}

function render(reply: WorkflowReply): Line[] {
  if (reply.status === "planned") return [...planLines(reply), "Nothing was run. To plan and run, add --execute."];
  if (!reply.questions) return [...planLines(reply), ...renderRun(reply as RunReply)];
  const again = `To go on, ask again with --answers '{"question": "answer"}'.`;
  return [...reply.questions.flatMap(questionLines), again, ...planLines(reply)];
}

async function typedAnswer(question: Question): Promise<string> {
  say(...questionLines(question));
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const typed = (await terminal.question("> ").catch(() => "")).trim();
  terminal.close();
  if (!typed) throw new UsageError("CANCELLED", "No answer was given, so nothing was planned.");
  return (/^[a-z]$/.test(typed) && question.options?.[typed.charCodeAt(0) - 97]) || typed;
}

async function converse(session: Session, prompt: string, given: unknown, execute?: boolean): Promise<void> {
  const { engine, context, bar, json, show } = session;
  const attended = isInteractive() && !json;
  const ask = (answers: unknown): Promise<WorkflowReply> =>
    callTool(engine, TOOLS.planWorkflow, { prompt, answers, execute }, context);
  let reply = await ask(given);
  const answers = new Map(Object.entries(given ?? {}));
  while (attended && reply.questions) {
    bar.stop();
    for (const question of reply.questions) answers.set(question.question, await typedAnswer(question));
    const { usage: before } = reply;
    reply = await ask(Object.fromEntries(answers));
    for (const count of ["requests", "input_tokens", "output_tokens"] as const) reply.usage[count] += before[count];
  }
  if (attended && reply.status === "planned") {
    show(reply, () => planLines(reply));
    if (!(await confirm("Run this plan?"))) return;
    const started = await callTool(engine, TOOLS.executePlan, { plan: reply.plan }, context);
    const { result, failed } = await askWhileBlocked(started, session);
    if (failed) process.exitCode = 1;
    return show(result, () => renderRun(result));
  }
  const { result, failed } = await askWhileBlocked(reply, session);
  if (failed && result.status !== "planned") process.exitCode = 1;
  const whole = { ...reply, ...result };
  show(whole, () => render(whole));
}

export function addAskCommand(program: Command): void {
  const command = program
    .command("ask <prompt...>")
    .summary("Plan from plain language, with a model provider")
    .description(
      "Has a model turn your words into a checked plan. At a terminal it asks what is unclear, shows the plan and " +
        "offers to run it. Your words, file names, columns and a few rows go to the provider.",
    )
    .option("--execute", "run the plan without showing it first; it still asks before it replaces a file")
    .option("--answers <json>", 'answers to earlier questions: {"question": "answer"}');
  command.action((words: string[], { answers, execute }: { answers?: string; execute?: boolean }) => {
    const given = answers === undefined ? undefined : parseJson(answers, "--answers");
    chooseProviderByKey();
    return withSession(command, (session) => converse(session, words.join(" "), given, execute));
  });
}
