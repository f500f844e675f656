import type { EntryFacets } from "../../catalog/entry.js";
import { DATA_KINDS, type DataKind, type Facets, kindsAgree, type ResultKind } from "../../core/facets.js";
import type { NarrowingFacet } from "../schema.js";
import { WEIGHTS } from "../weights.js";
import { inputsMatch, takes } from "./inputs.js";

export const EXCLUDED = Number.POSITIVE_INFINITY;

/** What `as_input` stands for, given the datasets in hand. */
function mainInputKinds(entry: EntryFacets, held: readonly DataKind[] = []): ResultKind[] {
  const place = entry.inputs?.[0];
  const possible = DATA_KINDS.filter((kind) => kind !== "vector" && (!place || takes(place, kind)));
  const inHand = possible.filter((kind) => held.some((one) => kindsAgree(one, kind)));
  return inHand.length > 0 ? inHand : possible;
}

/** For each value of the entry's `produces`, most typical first, the kinds that it can be. */
export function resultKinds(entry: EntryFacets, held?: readonly DataKind[]): ResultKind[][] {
  return (entry.produces ?? []).map((kind) => (kind === "as_input" ? mainInputKinds(entry, held) : [kind]));
}

function costOfPosition(position: number, loose: number): number {
  if (position < 0) return EXCLUDED;
  return position === 0 ? 0 : loose;
}

/**
 * What one declared facet costs an entry's score: nothing for its most typical value, a little for another that it
 * declares or for a facet that it leaves out, and EXCLUDED for the rest.
 */
export function facetCost(entry: EntryFacets, facet: NarrowingFacet, declared: Facets): number {
  const { inputs, produces } = declared;
  const wanted = declared[facet];
  if (wanted === undefined) return 0;
  if (facet === "inputs" && inputs) {
    if (!entry.inputs) return WEIGHTS.loose.inputs;
    if (!inputsMatch(inputs, entry.inputs)) return EXCLUDED;
    const required = entry.inputs.filter((place) => !place.optional);
    return inputsMatch(inputs, required) ? 0 : WEIGHTS.loose.inputs;
  }
  if (facet === "produces" && produces) {
    if (!entry.produces) return WEIGHTS.loose.produces;
    const position = resultKinds(entry, inputs).findIndex((kinds) => kinds.some((kind) => kindsAgree(kind, produces)));
    return costOfPosition(position, WEIGHTS.loose.produces);
  }
  const values: readonly unknown[] | undefined = entry[facet];
  return values ? costOfPosition(values.indexOf(wanted), WEIGHTS.loose.other) : WEIGHTS.loose.other;
}
