import type { z } from "zod";
import { exportPlan } from "../plan/export.js";
import { recover } from "../workspace/commit.js";
import type { Engine } from "./engine.js";
import { type Replay, replayOutput, reportOutput, type Verification, verifyOutput } from "./provenance.js";
import { callTool, type Tool, type ToolContext } from "./tool.js";
import { TOOLS } from "./tools/index.js";

type Tools = typeof TOOLS;
export type ToolInput<Name extends keyof Tools> = z.input<Tools[Name]["input"]>;
export type ToolResult<Name extends keyof Tools> = z.input<Tools[Name]["output"]>;

type ToolMethods = {
  [Name in keyof Tools]: Record<never, never> extends ToolInput<Name>
    ? (input?: ToolInput<Name>, context?: ToolContext) => Promise<ToolResult<Name>>
    : (input: ToolInput<Name>, context?: ToolContext) => Promise<ToolResult<Name>>;
};

/** Each tool as a method that takes and gives what the tool does. A failure is thrown as an AlidadeError. */
export interface AlidadeMethods extends ToolMethods {
  verify(path: string): Promise<Verification>;
  replay(path: string, context?: ToolContext): Promise<Replay>;
  /** An output's whole lineage, as a page of Markdown. */
  report(path: string): Promise<string>;
  /** A shell script that repeats the plan whose manifest this is. */
  exportPlan(manifest: string): string;
  /** Downloads and builds the search model, if that has not been done. */
  prepareSearch(): Promise<void>;
  /** Cancels running work and ends the QGIS workers. */
  close(): Promise<void>;
}

export function alidadeOver(engine: Engine): AlidadeMethods {
  const methods = Object.entries(TOOLS).map(([name, tool]) => [
    name,
    (input: unknown, context?: ToolContext) => callTool(engine, tool as Tool, input, context),
  ]);
  return {
    ...(Object.fromEntries(methods) as ToolMethods),
    verify: (path) => recover(engine.workspace).then(() => verifyOutput(engine, path)),
    replay: (path, context) => recover(engine.workspace).then(() => replayOutput(engine, path, context)),
    report: (path) => recover(engine.workspace).then(() => reportOutput(engine, path)),
    exportPlan: (manifest) => exportPlan(engine, manifest),
    prepareSearch: () => engine.prepareSearch(),
    close: () => engine.close(),
  };
}
