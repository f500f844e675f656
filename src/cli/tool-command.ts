import { type Command, Option } from "commander";
import type { z } from "zod";
import { callTool, publishedSchema, type Tool } from "../api/tool.js";
import { AlidadeError } from "../core/errors.js";
import { parseStrictly } from "../core/parse.js";
import { type Session, withSession } from "./session.js";
import { type Line, UsageError } from "./terminal.js";

type Property = { type?: string; description?: string; enum?: string[]; anyOf?: unknown[] };

export interface ToolCommand<Input extends z.ZodObject, Output extends z.ZodObject> {
  tool: Tool<Input, Output>;
  /** Commander's form: `search <query...>`. Each positional is the tool argument of that name. */
  usage: string;
  render(result: z.input<Output>): Line[];
  /** Turns what was typed into the tool's arguments, where that is more than copying. */
  adapt?(typed: Record<string, unknown>): Record<string, unknown>;
  /** Carries a result further before it is shown, and says whether the command failed. */
  finish?(result: z.input<Output>, session: Session): Promise<{ result: z.input<Output>; failed: boolean }>;
}

export function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UsageError("INVALID_ARGUMENT", `${what} is not JSON: ${(error as Error).message}`);
  }
}

function optionFor(name: string, { type, description = "", enum: choices, anyOf }: Property): Option {
  const flag = `--${name.replaceAll("_", "-")}`;
  if (type === "boolean") return new Option(flag, description);
  if (anyOf) return new Option(`${flag} [value]`, description).argParser((text) => parseJson(text, flag));
  const option = new Option(
    `${flag} <${type === "array" ? "a,b" : type === "object" ? "json" : "value"}>`,
    description,
  );
  if (type === "array")
    return option.argParser((text, earlier: string[] = []) => [
      ...earlier,
      ...text.split(",").filter((item) => item && item !== "none"),
    ]);
  if (type === "object") return option.argParser((text) => parseJson(text, flag));
  if (type === "integer" || type === "number") return option.argParser(Number);
  return choices ? option.choices(choices) : option;
}

/** A command made from a tool's own schema: each argument that is not positional becomes a flag. */
export function addToolCommand<Input extends z.ZodObject, Output extends z.ZodObject>(
  parent: Command,
  spec: ToolCommand<Input, Output>,
): Command {
  const { tool } = spec;
  const command = parent.command(spec.usage).summary(tool.title).description(tool.description);
  const positionals = command.registeredArguments.map((argument) => argument.name());
  const properties = Object.entries(publishedSchema(tool.input).properties as Record<string, Property>);
  const flags = properties
    .filter(([name]) => !positionals.includes(name))
    .map(([name, property]) => [name, optionFor(name, property)] as const);
  for (const [, option] of flags) command.addOption(option);
  return command.action(async () => {
    const typed = Object.fromEntries(
      [
        ...positionals.map((name, index) => [name, command.processedArgs[index]]),
        ...flags.map(([name, option]) => [name, command.getOptionValue(option.attributeName())]),
      ].filter(([, value]) => value !== undefined),
    );
    const args = spec.adapt?.(typed) ?? typed;
    try {
      parseStrictly(tool.input, args, command.name());
    } catch (error) {
      throw error instanceof AlidadeError ? new UsageError(error.code, error.message) : error;
    }
    await withSession(command, async (session) => {
      const first = await callTool(session.engine, tool, args, session.context);
      const { result, failed } = (await spec.finish?.(first, session)) ?? { result: first, failed: false };
      session.show(result, () => spec.render(result));
      if (failed) process.exitCode = 1;
    });
  });
}
