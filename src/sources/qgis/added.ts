import { z } from "zod";
import { algorithmFactsSchema } from "../../catalog/facts.js";
import type { Qgis } from "../../worker/protocol.js";

const sourceSchema = z.object({
  kind: z.enum(["input", "step", "value", "expression", "template", "output", "unknown"]),
  value: z.unknown(),
});

const stepSchema = z.object({
  algorithm: z.string(),
  configured: z.boolean(),
  parameters: z.record(z.string(), z.array(sourceSchema)),
});

const addedSchema = z.object({
  facts: algorithmFactsSchema,
  title: z.string(),
  help: z.string(),
  tags: z.array(z.string()),
  labels: z.record(z.string(), z.string()),
  steps: z.array(stepSchema).nullable(),
});

const readingSchema = z.object({ added: z.array(addedSchema), faults: z.array(z.string()) });

/** An algorithm of the user's plugins or models, as a worker has it loaded. */
export type Added = z.infer<typeof addedSchema>;
export type StepSource = z.infer<typeof sourceSchema>;

export async function readAdded(qgis: Qgis): Promise<z.infer<typeof readingSchema>> {
  return readingSchema.parse(await qgis.call("read_registry", { added: true } as never));
}
