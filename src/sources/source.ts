import { z } from "zod";

export const sourceHealthSchema = z.looseObject({
  name: z.string(),
  kind: z.enum(["mcp", "function", "catalog"]),
  status: z.enum(["up", "down", "connecting", "idle"]).describe("idle: nothing has needed it yet."),
  operations: z.number().optional(),
  circuit: z.enum(["closed", "open", "half_open"]).optional().describe("open: calls are refused for a while."),
  last_error: z.string().optional(),
  notes: z.array(z.string()).optional(),
});

export type SourceHealth = z.infer<typeof sourceHealthSchema>;

/** A function's id need not name a provider. */
export const providerOf = (id: string): string => (id.includes(":") ? id.slice(0, id.indexOf(":")) : "function");

/** Tells the ids that a catalogue may name although it does not hold them. */
export const outsideIds =
  (servers: object, functions: readonly { id: string }[] = []) =>
  (id: string): boolean =>
    Object.hasOwn(servers, providerOf(id)) || functions.some((one) => one.id === id);
