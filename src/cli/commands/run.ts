import type { Command } from "commander";
import { callTool } from "../../api/tool.js";
import { TOOLS } from "../../api/tools/index.js";
import { renderChecks, renderLineage, renderRun } from "../render/run.js";
import type { Session } from "../session.js";
import { confirm, isInteractive, UsageError } from "../terminal.js";
import { addToolCommand } from "../tool-command.js";

/** `NAME=value`, where a value that starts like a JSON list or object is read as one. */
function parsePair(pair: string): [string, unknown] {
  const [, name, text] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (name === undefined || text === undefined)
    throw new UsageError("INVALID_ARGUMENT", `${pair} is not NAME=value, as in DISTANCE="50 m".`);
  try {
    return [name, /^\s*[[{]/.test(text) ? JSON.parse(text) : text];
  } catch {
    return [name, text];
  }
}

/** A name given twice makes a list. */
export function pairsToArguments(pairs: string[]): Record<string, unknown> {
  const args = new Map<string, unknown>();
  for (const [name, value] of pairs.map(parsePair))
    args.set(name, args.has(name) ? [args.get(name), value].flat() : value);
  return Object.fromEntries(args);
}

/** At a terminal, puts each blocked call's question to the user. Anything but `ok` in the end is a failure. */
export async function askWhileBlocked<Reply extends { status: string; question?: string; resume_token?: string }>(
  first: Reply,
  { engine, context, bar, json }: Session,
): Promise<{ result: Reply; failed: boolean }> {
  let result = first;
  while (result.status === "blocked" && isInteractive() && !json) {
    bar.stop();
    const approved = await confirm(result.question ?? "Go on?");
    result = (await callTool(engine, TOOLS.resume, { resume_token: result.resume_token, approved }, context)) as Reply;
  }
  return { result, failed: result.status !== "ok" };
}

export function addRunCommands(program: Command): void {
  addToolCommand(program, {
    tool: TOOLS.runOperation,
    usage: "run <operation> [pairs...]",
    adapt: ({ pairs, arguments: args, ...rest }) => ({
      ...rest,
      arguments: { ...(args as object), ...pairsToArguments(pairs as string[]) },
    }),
    finish: askWhileBlocked,
    render: renderRun,
  }).addHelpText("after", '\nExample:\n  alidade run native:buffer INPUT=wells.gpkg DISTANCE="50 m" OUTPUT=zones.gpkg');
  addToolCommand(program, {
    tool: TOOLS.resume,
    usage: "resume <resume_token>",
    finish: async (result, session) =>
      result.status === "declined" ? { result, failed: false } : askWhileBlocked(result, session),
    render: renderRun,
  }).option("--no-approved", "Decline: nothing changes.");
  addToolCommand(program, {
    tool: TOOLS.explainRun,
    usage: "explain [run]",
    render: (run) =>
      run.methods
        ? [run.methods.trimEnd()]
        : [
            `${run.kind} ${run.request.operation ?? ""}, started ${run.started_at}`,
            ...renderRun(run),
            run.progress && `${Math.round(run.progress.percent)}%: ${run.progress.message}`,
            run.error && `error ${run.error.code}: ${run.error.message}`,
            ...(run.checks ? ["Checks:", ...renderChecks(run.checks)] : []),
            ...(run.steps ?? []).flatMap(({ id, checks }) =>
              checks?.length ? [`Checks of ${id}:`, ...renderChecks(checks)] : [],
            ),
            ...(run.steps && run.mermaid ? ["Graph, in Mermaid:", run.mermaid] : []),
            ...(run.lineage ? ["Lineage:", ...renderLineage(run.lineage)] : []),
          ],
  });
  addToolCommand(program, { tool: TOOLS.cancelRun, usage: "cancel <run>", render: ({ message }) => [message] });
}
