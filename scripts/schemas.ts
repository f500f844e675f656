import { z } from "zod";
import { entryFileSchema } from "../src/catalog/entry.js";
import { factsFileSchema } from "../src/catalog/facts.js";
import { planSchema } from "../src/plan/format.js";
import { planManifestSchema } from "../src/plan/manifest.js";
import { manifestSchema } from "../src/provenance/manifest.js";
import { runRecordSchema } from "../src/run/jobs/history.js";
import { settingsSchema } from "../src/sources/settings.js";

const SOURCES: Record<string, z.ZodType> = {
  "catalog-entries": entryFileSchema,
  "catalog-facts": factsFileSchema,
  config: settingsSchema,
  manifest: manifestSchema,
  plan: planSchema,
  "plan-manifest": planManifestSchema,
  run: runRecordSchema,
};

/** The text of each file in schemas/, by file name. */
export function publishedSchemas(): [name: string, text: string][] {
  return Object.entries(SOURCES).map(([name, schema]) => [
    `${name}.schema.json`,
    `${JSON.stringify({ title: `alidade ${name}`, ...z.toJSONSchema(schema, { io: "input" }) }, null, 2)}\n`,
  ]);
}
