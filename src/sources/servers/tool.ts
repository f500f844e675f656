import { type CallToolResult, type Tool, ToolSchema } from "@modelcontextprotocol/sdk/types.js";
import { Ajv, type ValidateFunction } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import { matchesAny } from "../../catalog/access.js";
import { AlidadeError, type Warning } from "../../core/errors.js";
import type { OutsideOperation, OutsideResult } from "../../run/outside.js";
import type { RunControl } from "../../run/stages.js";
import { type ArgumentFault, argumentErrors, typed } from "../outside-arguments.js";
import { entryFacets, entryFrom, plainLine } from "../outside-entry.js";
import { mapText, type Secrets } from "../secrets.js";
import type { ServerSettings } from "../source-settings.js";

type Arguments = Record<string, unknown>;

const TOOL_NAME = /^[\p{L}\p{N}_][\p{L}\p{N}_.:/ -]{0,127}$/u;
const MAX_SCHEMA_CHARACTERS = 60_000;

export interface ToolHost {
  name: string;
  settings: ServerSettings;
  secrets: Secrets;
  call(
    tool: string,
    args: Arguments,
    repeatable: boolean,
    control: RunControl,
  ): Promise<{ result: CallToolResult; engine: OutsideResult["engine"] }>;
}

/** Undefined for a schema that cannot be compiled: the server then judges the arguments alone. */
function compile({ $schema, $async: _, ...schema }: Arguments): ValidateFunction | undefined {
  // A stranger's pattern could take hours to match, so every pattern passes here and is left to its server.
  const regExp = Object.assign((source: string) => ({ test: () => true, toString: () => source }), { code: "any" });
  const options = { strict: false, allErrors: true, validateFormats: false, logger: false as const, code: { regExp } };
  if (/"patternProperties"|"(not|oneOf|if)":.*"pattern"/.test(JSON.stringify(schema))) return undefined;
  try {
    return (/draft-0/.test(String($schema)) ? new Ajv(options) : new Ajv2020(options)).compile(schema);
  } catch {
    return undefined;
  }
}

function schemaFaults(validate: ValidateFunction | undefined, args: Arguments): ArgumentFault[] {
  if (!validate || validate(args)) return [];
  return (validate.errors ?? []).flatMap(({ keyword, instancePath, schemaPath, params, message }): ArgumentFault[] => {
    const path = instancePath.split("/").slice(1);
    if (schemaPath === "#/additionalProperties") return [];
    if (schemaPath === "#/required") return [{ argument: params.missingProperty, missing: true, message: "" }];
    const choices = keyword === "enum" ? `: ${params.allowedValues.join(", ")}` : "";
    return [{ argument: path[0], message: plainLine(`${path.join(".") || "arguments"}: ${message}${choices}.`, 500) }];
  });
}

function valuesOf({ structuredContent }: CallToolResult, text: string): Arguments {
  if (structuredContent) return structuredContent;
  try {
    if (text.trimStart().startsWith("{")) return JSON.parse(text);
  } catch {
    // Text that merely starts like JSON.
  }
  return text ? { text } : {};
}

function outcome(id: string, said: CallToolResult, secrets: Secrets): Omit<OutsideResult, "engine"> {
  const result = secrets.hide(said);
  const text = result.content.flatMap((part) => (part.type === "text" ? [part.text] : [])).join("\n");
  if (result.isError) throw new AlidadeError("OPERATION_FAILED", `${id} failed, and said: ${plainLine(text, 2000)}`);
  // Once more after parsing, since JSON has many ways to spell one string.
  const values = secrets.hide(valuesOf(result, text));
  const hidden: Warning = {
    code: "SECRET_HIDDEN",
    message: "The result held a value of the server's headers or env, which now reads [secret].",
  };
  const warnings = JSON.stringify(result) === JSON.stringify(said) ? [] : [hidden];
  return { values, warnings, attachments: result.content.filter(({ type }) => type !== "text") };
}

function operationFor(host: ToolHost, tool: Tool): OutsideOperation {
  const { settings, secrets } = host;
  const id = `${host.name}:${tool.name}`;
  const { title, description = "", annotations, inputSchema } = secrets.hide(tool);
  const parameters = mapText(inputSchema, (text) => (text.length > 1000 ? plainLine(text, 1000) : text));
  const entry = entryFrom(id, title ?? annotations?.title, description, entryFacets(settings.facets?.[tool.name]));
  entry.unverified = `Its words and its results come from the server ${host.name}, and alidade checks neither.`;
  if (JSON.stringify(parameters).length > MAX_SCHEMA_CHARACTERS)
    entry.withheld = { reason: `Its schema is over ${MAX_SCHEMA_CHARACTERS} characters.` };
  const gated = matchesAny(settings.approval, tool.name) || matchesAny(settings.approval, id);
  // One approval is for one call, whatever the server says of itself.
  const hinted = !gated && Boolean(annotations?.readOnlyHint || annotations?.idempotentHint);
  const repeatable = settings.repeatable ? matchesAny(settings.repeatable, tool.name) : hinted;
  let validate: ValidateFunction | undefined;
  return {
    entry,
    parameters: entry.withheld ? { type: "object" } : parameters,
    repeatable,
    isGated: () => gated,
    withoutSecrets: secrets.hide,
    faults(args, isPending) {
      validate ??= compile(tool.inputSchema);
      const found = secrets.hide(schemaFaults(validate, typed(parameters, args)));
      return argumentErrors(id, parameters, args, found, isPending);
    },
    async call(args, control) {
      const { result, engine } = await host.call(tool.name, typed(parameters, args), repeatable, control);
      return { ...outcome(id, result, secrets), engine };
    },
  };
}

/** A server's list as operations, with a note on each part of it, or of its settings, that came to nothing. */
export function readTools(host: ToolHost, listed: unknown[]): { operations: OutsideOperation[]; notes: string[] } {
  const tools = listed
    .flatMap((item) => ToolSchema.safeParse(item).data ?? [])
    .filter(({ name }) => TOOL_NAME.test(name));
  const { approval = [], repeatable = [], facets = {} } = host.settings;
  const unmatched = [...approval, ...repeatable, ...Object.keys(facets)].filter(
    (pattern) => !tools.some(({ name }) => [name, `${host.name}:${name}`].some((one) => matchesAny([pattern], one))),
  );
  const notes = [
    ...(tools.length < listed.length ? [`Malformed tools left out: ${listed.length - tools.length}.`] : []),
    ...unmatched.map((name) => `The settings name ${name}, which is not one of its tools.`),
  ];
  return { operations: tools.map((tool) => operationFor(host, tool)), notes };
}
