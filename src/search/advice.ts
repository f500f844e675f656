import type { Catalog } from "../catalog/catalog.js";
import type { Lacking } from "../catalog/entry.js";
import { quoted, type Warning } from "../core/errors.js";
import { plural } from "../core/text.js";
import type { Match } from "./facets/narrowing.js";
import type { NarrowingFacet, SearchResult } from "./schema.js";

/** The sentences that tell a caller how to read a result, and what to do next. */
const QUESTIONS: Record<NarrowingFacet, string> = {
  inputs: "What datasets are in hand?",
  produces: "What should come back?",
  cardinality: "How many rows should the result have, against the input's?",
  changes: "Should the geometry change, the attributes, both or neither?",
  grid: "Should the result keep the input's cells?",
  reach: "Does a result cell depend on that cell, its neighbourhood, or cells far away?",
};

export const CHOOSE_HINT = "These are all the operations that fit. The order is a hint: choose by `distinguishes`.";
export const UNSURE_HINT = "The rankers do not agree on a strong match. It may be that no operation does this job.";
export const STEPS_HINT = "The request holds several jobs: `steps` has candidates for each.";

export function rankedHint(shown: number, survivors: number, narrowBy?: NarrowingFacet): string {
  const next = narrowBy ? ` If none is right, declare \`${narrowBy}\` and search again.` : "";
  return `The best ${shown} of ${survivors} that fit. Choose by \`distinguishes\`.${next}`;
}

export function noneHint([first]: NonNullable<SearchResult["relax"]>): string {
  return first?.survivors
    ? `No operation fits these facets. Relax \`${first.facet}\`, which leaves ${plural(first.survivors, "operation")}.`
    : "No operation fits these facets, nor all but one of them. Relax them: declare `inputs` or `produces` alone.";
}

export function narrowingQuestion(facet?: NarrowingFacet): string {
  const reword = "describe what should happen to the data in other words";
  return facet
    ? `${QUESTIONS[facet]} Declare \`${facet}\`, or ${reword}.`
    : `Is this a job on map data? If so, ${reword}.`;
}

export function doubtWarning(rankerCount: number): Warning {
  const caution = "It may be that no operation does this job: read `distinguishes` before running one.";
  return rankerCount > 1
    ? { code: "RANKERS_DISAGREE", message: `The rankers do not agree on a strong match. ${caution}` }
    : { code: "WEAK_MATCH", message: `Few of the words match. ${caution}` };
}

export function mistakenFacetWarning({ lead, excludedBy }: Match): Warning {
  return {
    code: "FACET_MISMATCH",
    message: `${lead.id} comes first: it matches the words far better than any that fits, but fails \`${excludedBy}\`. Check that facet.`,
  };
}

export function lackingWarning({ title, closest = [], gap, elsewhere }: Lacking, catalog: Catalog): Warning {
  const here = closest.filter((id) => catalog.find(id) && !catalog.find(id)?.withheld);
  const nearest = here.length > 0 ? [`Closest: ${here.join(", ")}.`, gap] : ["Nothing here comes close."];
  const message = [`No operation here does this: ${title}.`, ...nearest, elsewhere].filter(Boolean).join(" ");
  return { code: "NO_SUCH_OPERATION", message };
}

export function unknownMethodWarning(method: string, closest?: Match): Warning {
  const nearest = closest ? ` Closest by the other words: ${closest.lead.id}, which may be another method.` : "";
  return { code: "NO_SUCH_OPERATION", message: `No operation here is known as ${quoted(method, 40)}.${nearest}` };
}
