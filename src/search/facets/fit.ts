import type { EntryFacets } from "../../catalog/entry.js";
import { DATA_KINDS, type DataKind, type Facets, kindsAgree, type ResultKind } from "../../core/facets.js";
import type { NarrowingFacet } from "../schema.js";
import { WEIGHTS } from "../weights.js";
import { inputsMatch, takes, takesCoordinates, typicalPlaces } from "./inputs.js";

export const EXCLUDED = Number.POSITIVE_INFINITY;

/** What `as_input` stands for, given the datasets in hand. */
function mainInputKinds(entry: EntryFacets, held: readonly DataKind[] = []): ResultKind[] {
  const place = entry.inputs?.[0];
  const possible = DATA_KINDS.filter((kind) => kind !== "vector" && (!place || takes(place, kind)));
  const inHand = possible.filter((kind) => held.some((one) => kindsAgree(one, kind)));
  if (place && takesCoordinates(place) && inHand.includes("table")) inHand.push("point");
  return inHand.length > 0 ? inHand : possible;
}

/** Whether the caller holds nothing that this facet could compare the result with: no raster, or no dataset at all. */
export function lacksSubject(facet: NarrowingFacet, { inputs }: Facets): boolean {
  if (!inputs) return false;
  if (facet === "grid" || facet === "reach") return !inputs.includes("raster");
  return (facet === "cardinality" || facet === "changes") && inputs.length === 0;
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
 * declares or for a facet that does not apply to it, and EXCLUDED for the rest.
 */
export function facetCost(entry: EntryFacets, facet: NarrowingFacet, declared: Facets): number {
  const { inputs, produces } = declared;
  const wanted = declared[facet];
  if (wanted === undefined) return 0;
  if (facet === "inputs" && inputs) {
    if (!entry.inputs) return WEIGHTS.loose.inputs;
    if (!inputsMatch(inputs, entry.inputs)) return EXCLUDED;
    return inputsMatch(inputs, typicalPlaces(entry.inputs)) ? 0 : WEIGHTS.loose.inputs;
  }
  if (facet === "produces" && produces) {
    if (!entry.produces) return WEIGHTS.loose.produces;
    const position = resultKinds(entry, inputs).findIndex((kinds) => kinds.some((kind) => kindsAgree(kind, produces)));
    return costOfPosition(position, WEIGHTS.loose.produces);
  }
  if (lacksSubject(facet, declared) && inputsMatch(inputs ?? [], entry.inputs ?? [])) return WEIGHTS.loose.other;
  const values: readonly unknown[] | undefined = entry[facet];
  return values ? costOfPosition(values.indexOf(wanted), WEIGHTS.loose.other) : WEIGHTS.loose.other;
}
