import { z } from "zod";
import { CARDINALITIES, CHANGES, DATA_KINDS, FAMILIES, GRIDS, REACHES, RESULT_KINDS } from "../core/facets.js";

export const MAX_CANDIDATES = 30;
const MAX_INPUTS = 1000;

/** The facets that may drop an entry. `family` is not among them: it only orders. */
export const NARROWING_FACETS = ["inputs", "produces", "cardinality", "changes", "grid", "reach"] as const;
export type NarrowingFacet = (typeof NARROWING_FACETS)[number];

export const searchRequestSchema = z.strictObject({
  query: z
    .string()
    .describe("The job, or a chain of jobs, in plain words. Its name in ArcGIS, PostGIS, GeoPandas or R works too."),
  inputs: z
    .array(z.enum(DATA_KINDS))
    .max(MAX_INPUTS)
    .optional()
    .describe(
      'One item for each dataset in hand, in any order: ["point", "polygon"]. [] means none; "vector" is any geometry.',
    ),
  produces: z
    .enum(RESULT_KINDS)
    .optional()
    .describe("What should come back: a kind of dataset, a number, a map (or chart), or a description of the data."),
  cardinality: z
    .enum(CARDINALITIES)
    .optional()
    .describe("For layers and tables: how many rows the result has, against the main input's."),
  changes: z
    .enum(CHANGES)
    .optional()
    .describe("For layers and tables: what differs from the main input's rows. Picking some rows changes neither."),
  grid: z
    .enum(GRIDS)
    .optional()
    .describe("Raster to raster: whether the input's cells are kept, or the extent, cell size or CRS is new."),
  reach: z
    .enum(REACHES)
    .optional()
    .describe("Raster to raster: one result cell depends on that cell, on its neighbourhood, or on cells far away."),
  family: z
    .string()
    .optional()
    .describe(`A guess at the subject, which orders results and never removes one: ${FAMILIES.join(", ")}.`),
  limit: z
    .int()
    .min(1)
    .optional()
    .describe(`The most candidates to return. The default, and the most that is ever returned, is ${MAX_CANDIDATES}.`),
});

const candidateSchema = z.object({
  id: z.string(),
  title: z.string(),
  distinguishes: z
    .string()
    .optional()
    .describe("What separates it from its neighbours. Past the tenth of a ranked list it may be absent."),
  found_by: z
    .array(z.string())
    .optional()
    .describe("The rankers that put it near the top. Absent where `distinguishes` is."),
  alternatives: z.array(z.string()).describe("Operations that do the same job through another provider."),
  withheld: z
    .object({ reason: z.string(), use_instead: z.array(z.string()).optional() })
    .optional()
    .describe("Present when it cannot be run here."),
  unverified: z.string().optional().describe("Why its example has not been run on the reference QGIS."),
  excluded_by: z.enum(NARROWING_FACETS).optional().describe("A declared facet that it fails, and that seems mistaken."),
});

const nearMissSchema = candidateSchema.extend({
  excluded_by: z.enum(NARROWING_FACETS).describe("The declared facet that it fails."),
  bridge: z
    .object({ operation: z.string(), when: z.enum(["before", "after"]), converts: z.string() })
    .optional()
    .describe("One conversion that closes the gap."),
});

export const searchResultSchema = z.object({
  status: z
    .enum(["choose", "ranked", "unsure", "none"])
    .describe(
      "choose: every survivor is listed. ranked: the best of many. unsure: the rankers disagree. none: no survivor.",
    ),
  survivors: z.int().describe("How many operations fit the declared facets."),
  hint: z.string().describe("How to read this result, and what to do next."),
  candidates: z.array(candidateSchema).optional().describe("Best first. Absent when the status is unsure."),
  narrow_by: z
    .object({ facet: z.enum(NARROWING_FACETS), counts: z.record(z.string(), z.int()) })
    .optional()
    .describe("The undeclared facet that would cut most, with the survivors that each value leaves."),
  guesses: z
    .record(z.string(), z.array(candidateSchema))
    .optional()
    .describe("When unsure, or with RANKERS_DISAGREE: each ranker's best."),
  question: z.string().optional().describe("When unsure: what to settle before searching again."),
  relax: z
    .array(z.object({ facet: z.enum(NARROWING_FACETS), survivors: z.int() }))
    .optional()
    .describe("When nothing survives: how many operations fit without each facet."),
  steps: z
    .array(z.object({ text: z.string(), candidates: z.array(candidateSchema) }))
    .optional()
    .describe("When the request holds several jobs: each in running order, with its best three."),
  near_misses: z.array(nearMissSchema).optional().describe("Good matches that one declared facet excluded."),
  engines: z.array(z.string()).describe("The rankers that answered."),
  warnings: z.array(z.object({ code: z.string(), message: z.string() })),
});

export type SearchRequest = z.infer<typeof searchRequestSchema>;
export type SearchResult = z.infer<typeof searchResultSchema>;
export type Candidate = z.infer<typeof candidateSchema>;
export type NearMiss = z.infer<typeof nearMissSchema>;
export type Step = NonNullable<SearchResult["steps"]>[number];
