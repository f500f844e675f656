import { z } from "zod";
import type { AlgorithmFacts } from "./facts.js";

const name = z.string().min(1);
const names = z.array(name).min(1);

function compiles(source: string): boolean {
  try {
    return Boolean(new RegExp(source));
  } catch {
    return false;
  }
}
const pattern = name.refine(compiles, "It is not a regular expression.");

/** A flag, or an argument's value: `-g` or `units=h`. */
const conditions = { if: names.optional(), unless: names.optional() };
const columnSchema = z.union([name, z.null(), z.strictObject({ name, each: name.optional(), ...conditions })]);

const layoutSchema = z.strictObject({
  output: name.optional(),
  ...conditions,
  keys: names.optional(),
  patterns: z.array(pattern).optional(),
  rows: pattern.optional(),
  separator: name.optional(),
  columns: z.union([z.literal("header"), z.array(columnSchema)]).optional(),
  fill_down: z.boolean().optional(),
  with_text: z.boolean().optional(),
});

/** How to read a file that an engine writes for people. docs/results.md explains each field. */
export const reportSchema = z.array(layoutSchema).min(1);

export type Layout = z.infer<typeof layoutSchema>;

/** The values that are known by name before a run, so that a plan can refer to them. */
export function reportedValues(layouts: readonly Layout[] = []): AlgorithmFacts["outputs"] {
  const found = layouts.flatMap(({ keys = [], patterns = [] }) => [
    ...keys.filter((key) => !key.endsWith("#")),
    ...(patterns.join().match(/(?<=\(\?<)\w+(?=>)/g) ?? []),
  ]);
  return [...new Set(found)].map((value) => ({ name: value, type: "outputNumber" }));
}
