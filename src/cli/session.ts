import type { Command } from "commander";
import { Engine, type EngineOptions } from "../api/engine.js";
import type { ToolContext } from "../api/tool.js";
import { cancelled } from "../run/jobs/jobs.js";
import { type Line, ProgressBar, print, printJson } from "./terminal.js";

export interface GlobalOptions {
  workspace?: string;
  config?: string;
  catalog?: string[];
  json?: boolean;
}

/** What a command has to work with. */
export interface Session {
  engine: Engine;
  json: boolean;
  bar: ProgressBar;
  /** Drives the bar, and aborts on Ctrl-C. */
  context: ToolContext & { signal: AbortSignal };
  /** Prints a result: as JSON, or as the lines given. */
  show(result: unknown, lines: () => Line[]): void;
}

/** Opens an engine for one command, and closes it however the command ends. */
export async function withSession(
  command: Command,
  work: (session: Session) => Promise<void>,
  overrides: EngineOptions = {},
): Promise<void> {
  const { workspace, config, catalog, json = false } = command.optsWithGlobals<GlobalOptions>();
  const bar = new ProgressBar();
  const stop = new AbortController();
  const interrupt = (): void => stop.abort(cancelled());
  const engine = await Engine.open({ workspace, config, catalogs: catalog, ...overrides });
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
  const show = (result: unknown, lines: () => Line[]): void => {
    bar.stop();
    if (json) printJson(result);
    else print(lines());
  };
  try {
    await work({ engine, json, bar, show, context: { signal: stop.signal, onProgress: bar.update } });
  } finally {
    bar.stop();
    await engine.close();
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
  }
}
