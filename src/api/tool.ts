import { z } from "zod";
import { asAlidadeError } from "../core/errors.js";
import { parseStrictly } from "../core/parse.js";
import type { Waiting } from "../jobs/jobs.js";
import type { Engine } from "./engine.js";

/** Clients give a call 60 s, so a server hands back a handle before that. */
export const SERVER_PATIENCE_MS = 45_000;

export type ToolContext = Waiting;

/** An action, defined once. MCP, HTTP, the command line and the library are all derived from this. */
export interface Tool<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodObject = z.ZodObject> {
  name: string;
  title: string;
  description: string;
  input: Input;
  output: Output;
  /** `reads` changes nothing; `stops` ends work; `writes` creates files, and replaces one only when told to. */
  effect: "reads" | "stops" | "writes";
  /** Absent: always listed. */
  isAvailable?(engine: Engine): boolean;
  run(engine: Engine, input: z.output<Input>, context: ToolContext): Promise<z.input<Output>>;
}

export function defineTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  tool: Tool<Input, Output>,
): Tool<Input, Output> {
  return tool;
}

/** Checks the arguments and runs the tool. Whatever goes wrong is thrown as an AlidadeError. */
export async function callTool<Input extends z.ZodObject, Output extends z.ZodObject>(
  engine: Engine,
  tool: Tool<Input, Output>,
  args: unknown,
  context: ToolContext = {},
): Promise<z.input<Output>> {
  try {
    // Some clients send null for what they mean to leave out.
    const isRecord = typeof args === "object" && args !== null && !Array.isArray(args);
    const given = isRecord
      ? Object.fromEntries(Object.entries(args).filter(([, value]) => value !== null))
      : (args ?? {});
    return await tool.run(engine, parseStrictly(tool.input, given, tool.name), context);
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
    },
  });
  return { ...published, type: "object" };
}
