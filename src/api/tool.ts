import { z } from "zod";
import { asAlidadeError } from "../core/errors.js";
import { refuseDeepNesting } from "../core/nesting.js";
import { parseStrictly } from "../core/parse.js";
import type { Waiting } from "../run/jobs/jobs.js";
import { recover } from "../workspace/commit.js";
import type { Engine } from "./engine.js";

/** Clients give a call 60 s, so a server hands back a handle before that. */
export const SERVER_PATIENCE_MS = 45_000;

export type ToolContext = Waiting;

/** For a tool whose answer is a picture. MCP then gives text and the image, and no structured content to hide it. */
export interface Display<Input, Result> {
  /** An MCP Apps page, which is sent `meta`. */
  panel: { uri: string; name: string; html(): Promise<string> };
  run(
    engine: Engine,
    input: Input,
    context: ToolContext,
  ): Promise<{ result: Result; png: string; meta: Record<string, unknown> }>;
}

/** An action, defined once. MCP, HTTP, the command line and the library are all derived from this. */
export interface Tool<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject> {
  name: string;
  title: string;
  description: string;
  input: Input;
  output: Output;
  /**
   * `reads` changes nothing; `shows` changes only what the user sees; `stops` ends work; `writes` creates files, and
   * replaces one only when told to.
   */
  effect: "reads" | "shows" | "stops" | "writes";
  /** Whether a call may reach anything but the workspace. Absent: it may if an outside source that it could use is set. */
  reachesOut?(engine: Engine): boolean;
  /** It reads no dataset, so it does not wait for a commit that is under way. */
  needsNoData?: true;
  /** It is there to give detail, so its reply over MCP keeps the checks that passed. */
  explains?: true;
  display?: Display<z.output<Input>, z.input<Output>>;
  /** Absent: always listed. */
  isAvailable?(engine: Engine): boolean;
  run(engine: Engine, input: z.output<Input>, context: ToolContext): Promise<z.input<Output>>;
}

export function defineTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  tool: Tool<Input, Output>,
): Tool<Input, Output> {
  return tool;
}

export function mayReachOut(engine: Engine, tool: Tool): boolean {
  if (tool.reachesOut) return tool.reachesOut(engine);
  const kinds = engine.sources.health().map(({ kind }) => kind);
  // Merely to list a server's tools is to contact it. A function or a plugin acts only when it is run.
  const foreignCode = kinds.includes("function") || engine.settings.plugins.length > 0;
  return kinds.includes("mcp") || (tool.effect !== "reads" && foreignCode);
}

export function checkedInput<Input extends z.ZodObject>(
  tool: Pick<Tool<Input>, "name" | "input">,
  args: unknown,
): z.output<Input> {
  refuseDeepNesting(args, `${tool.name}: an argument`, "INVALID_ARGUMENT");
  // Some clients send null for what they mean to leave out.
  const isRecord = typeof args === "object" && args !== null && !Array.isArray(args);
  const given = isRecord
    ? Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null))
    : (args ?? {});
  return parseStrictly(tool.input, given, tool.name);
}

/** Checks the arguments and runs the tool. Whatever goes wrong is thrown as an AlidadeError. */
export async function callTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  engine: Engine,
  tool: Tool<Input, Output>,
  args: unknown,
  context: ToolContext = {},
): Promise<z.input<Output>> {
  try {
    const input = checkedInput(tool, args);
    if (!tool.needsNoData) await recover(engine.workspace);
    return await tool.run(engine, input, context);
  } catch (error) {
    throw asAlidadeError(error);
  }
}

/** JSON Schema as strict clients want it: flat, with no named dialect, no references and no `const`. */
export function publishedSchema(schema: z.ZodType): { type: "object" } & Record<string, unknown> {
  const { $schema: _, ...published } = z.toJSONSchema(schema, {
    io: "input",
    override: ({ jsonSchema }) => {
      if (jsonSchema.const !== undefined) jsonSchema.enum = [jsonSchema.const];
      delete jsonSchema.const;
      delete jsonSchema.propertyNames;
      for (const bound of ["minimum", "maximum"] as const)
        if (Math.abs(jsonSchema[bound] ?? 0) === Number.MAX_SAFE_INTEGER) delete jsonSchema[bound];
    },
  });
  return { ...published, type: "object" };
}
