import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import type { Tool } from "../api/tool.js";
import type { AlidadeError } from "../core/errors.js";
import type { Check } from "../core/findings.js";
import type { Outcome } from "../plan/manifest.js";
import { jsonBytes } from "../run/rows/table.js";

/** An agent pays for each byte that it reads. What a reply over MCP leaves out is decided here, and nowhere else. */
type Reply = { checks?: Check[]; steps?: Outcome[] };

const FULL_REPLY_STEPS = 12;
/** Clients cap a reply near 25,000 tokens. */
const MOST_BYTES = 80_000;

function withFailedChecks<Part extends Reply>(part: Part): Part {
  if (!Array.isArray(part.checks)) return part;
  const checks = part.checks.filter(({ passed }) => !passed);
  return { ...part, checks, checks_passed: part.checks.length - checks.length };
}

/** What went well in a long plan is left to its manifest. */
function abridged(step: Outcome): Outcome {
  const { id, status, reused, operation, confirm, needs, values, checks, checks_passed, error } = step;
  const files = Object.entries(step.outputs ?? {}).map(([name, { table: _, text: __, ...file }]) => [name, file]);
  const outputs = step.outputs && Object.fromEntries(files);
  return { id, status, reused, operation, confirm, needs, outputs, values, checks, checks_passed, error };
}

function lean(reply: Reply): Reply {
  const steps = Array.isArray(reply.steps) ? reply.steps.map(withFailedChecks) : undefined;
  const shown = { ...withFailedChecks(reply), steps };
  const isLong = steps && (steps.length > FULL_REPLY_STEPS || jsonBytes(shown) > MOST_BYTES);
  return isLong && steps[0]?.status ? { ...shown, steps: steps.map(abridged) } : shown;
}

export const asText = (value: unknown): CallToolResult["content"] => [{ type: "text", text: JSON.stringify(value) }];

export function replyWith({ explains }: Tool, result: object): CallToolResult {
  const whole = explains && jsonBytes(result) <= MOST_BYTES;
  const shown = JSON.parse(JSON.stringify(whole ? result : lean(result)));
  return { content: asText(shown), structuredContent: shown };
}

/** Some clients hold structuredContent to the output schema even on an error, so an error is text alone. */
export function replyWithError(error: AlidadeError): CallToolResult {
  return { isError: true, content: asText({ ...error.toJSON(), details: lean(error.details) }) };
}

type Property = { type?: unknown; enum?: unknown };

/** Only what every reply of a tool has, by name and type. The HTTP API's OpenAPI document has the rest. */
export function outline(schema: Record<string, unknown>): { type: "object" } {
  const { properties, required = [] } = schema as { properties: Record<string, Property>; required?: string[] };
  const fields = required.map((name) => [name, { type: properties[name]?.type, enum: properties[name]?.enum }]);
  return { type: "object", ...{ properties: Object.fromEntries(fields), required } };
}
