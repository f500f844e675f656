import { readFileSync } from "node:fs";
import { z } from "zod";
import { AlidadeError, messageOf } from "../../src/core/errors.js";
import { packagePath } from "../../src/core/package.js";
import { decodeText } from "../../src/core/text.js";
import { searchRequestSchema } from "../../src/search/schema.js";

const labelledRequestSchema = z.object({
  id: z.string().default(""),
  kind: z.enum(["answerable", "off_domain", "near_domain"]).default("answerable"),
  query: z.string().trim().min(1),
  facets: searchRequestSchema.omit({ query: true, limit: true }).default({}),
  accepted: z.array(z.string()).default([]),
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

/** Every third tuning request took no part in fitting the weights. */
export const isHeldOut = (request: LabelledRequest): boolean => Number(request.id.slice(1)) % 3 === 0;

export type RequestSets = Record<"test" | "forum" | "scenario", LabelledRequest[]>;

export function requestSets(): RequestSets {
  const read = (name: string) => readRequests(packagePath("benchmarks", "requests", name));
  return { test: read("requests.jsonl"), forum: read("tuning-forum.jsonl"), scenario: read("tuning-scenario.jsonl") };
}
