import { z } from "zod";
import { entryFacetsSchema } from "../catalog/entry.js";
import { DATA_KINDS } from "../core/facets.js";

const texts = z.record(z.string(), z.string());
const toolNames = z.array(z.string().min(1));
const seconds = z.number().positive().max(86_400);

/** Facets as a search states them (`inputs: ["point"], produces: "table"`), or as a catalogue entry does. */
const { shape } = entryFacetsSchema;
const oneOrMore = <Item extends z.ZodType>(list: z.ZodOptional<z.ZodArray<Item>>) =>
  z.union([list.unwrap().element, list.unwrap()]).optional();

export const statedFacetsSchema = z.strictObject({
  inputs: z.array(z.union([z.enum(DATA_KINDS), shape.inputs.unwrap().element])).optional(),
  produces: oneOrMore(shape.produces),
  cardinality: oneOrMore(shape.cardinality),
  changes: oneOrMore(shape.changes),
  grid: oneOrMore(shape.grid),
  reach: oneOrMore(shape.reach),
  family: oneOrMore(shape.family),
});

export const retrySchema = z.strictObject({
  attempts: z.int().min(1).max(20).default(3).describe("Tries in all, the first included."),
  delay_ms: z.number().min(0).max(60_000).default(200).describe("The first wait; later ones grow."),
});

export const breakerSchema = z.strictObject({
  failures: z.int().min(1).default(5).describe("Failures in a row after which calls are refused at once."),
  rest_seconds: seconds.default(30).describe("How long they are refused before one is let through."),
});

export const serverSchema = z.strictObject({
  type: z.enum(["stdio", "http", "streamable-http", "streamableHttp", "sse"]).optional(),
  command: z.string().min(1).optional().describe("A program that speaks MCP on stdio."),
  args: z.array(z.string()).optional(),
  env: texts.optional().describe("Added to a minimal environment. Values are treated as secrets."),
  cwd: z.string().optional().describe("Relative to this file. Default: this file's folder."),
  url: z.string().optional().describe("An MCP endpoint, http or https."),
  headers: texts.optional().describe("Sent with each request. Values are treated as secrets."),
  disabled: z.boolean().optional(),
  description: z.string().optional().describe("Ignored; some clients keep one."),
  autoApprove: toolNames.optional().describe("Ignored; some clients keep one."),
  alwaysAllow: toolNames.optional().describe("Ignored; some clients keep one."),
  facets: z
    .record(z.string(), statedFacetsSchema)
    .optional()
    .describe("By tool name. Absent facets never drop a tool."),
  approval: toolNames.optional().describe("Tools that answer `blocked` until resumed. * matches any text."),
  repeatable: toolNames.optional().describe("Tools that are safe to call again after a failure. * matches any text."),
  timeout_seconds: seconds.default(60).describe("The longest that one call may take."),
  connect_seconds: seconds.default(10).describe("The longest that starting and listing may take."),
  retry: retrySchema.prefault({}),
  breaker: breakerSchema.prefault({}),
});

export const qgisMcpSchema = z.strictObject({
  host: z.string().min(1).optional(),
  port: z.int().min(1).max(65_535).optional(),
  token: z.string().optional(),
  framing: z.enum(["raw", "length"]).optional().describe("length: each message follows its size in four bytes."),
});

export type StatedFacets = z.input<typeof statedFacetsSchema>;
export type ServerSettings = z.output<typeof serverSchema>;
