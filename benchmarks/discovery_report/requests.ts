import { readFileSync } from "node:fs";
import { z } from "zod";
import { AlidadeError, messageOf } from "../../src/core/errors.js";
import { packagePath } from "../../src/core/package.js";
import { decodeText } from "../../src/core/text.js";
import { searchRequestSchema } from "../../src/search/schema.js";

const labelledRequestSchema = z.object({
  id: z.string().default(""),
  kind: z.enum(["answerable", "off_domain", "near_domain", "chain"]).default("answerable"),
  query: z.string().trim().min(1),
  facets: searchRequestSchema.omit({ query: true, limit: true }).default({}),
  accepted: z.array(z.string()).default([]),
  /** For a chain: what is accepted for each of its steps. */
  steps: z.array(z.array(z.string()).min(1)).default([]),
  language: z.string().default("en"),
  labels: z.array(z.object({ best: z.string().nullish(), also: z.array(z.string()).default([]) })).optional(),
});

export type LabelledRequest = z.infer<typeof labelledRequestSchema>;

export function readRequests(file: string): LabelledRequest[] {
  const lines = decodeText(readFileSync(file)).split("\n");
  return lines.flatMap((line, index) => {
    if (!line.trim()) return [];
    try {
      const request = labelledRequestSchema.parse(JSON.parse(line));
      if (isAnswerable(request) && request.accepted.length === 0) throw new Error("`accepted` lists no operation");
      return [request];
    } catch (error) {
      const why = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
      throw new AlidadeError("INVALID_REQUEST_FILE", `${file}:${index + 1}: ${why}`);
    }
  });
}

export const isAnswerable = (request: LabelledRequest): boolean => request.kind === "answerable";

const FILES = {
  test: "requests",
  forum: "tuning-forum",
  scenario: "tuning-scenario",
  names: "test-names",
  lacking: "test-lacking",
  steps: "test-steps",
  languages: "test-languages",
  tuningNames: "tuning-names",
  tuningLacking: "tuning-lacking",
  tuningSteps: "tuning-steps",
  tuningLanguages: "tuning-languages",
};

export type RequestSets = Record<keyof typeof FILES, LabelledRequest[]>;

export function requestSets(): RequestSets {
  const read = (name: string) => readRequests(packagePath("benchmarks", "requests", `${name}.jsonl`));
  return Object.fromEntries(Object.entries(FILES).map(([set, name]) => [set, read(name)])) as RequestSets;
}
