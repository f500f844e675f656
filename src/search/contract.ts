import type { Catalog } from "../catalog/catalog.js";
import type { Entry } from "../catalog/entry.js";
import type { DataKind, Facets } from "../core/facets.js";
import { answer } from "./answer.js";
import { gatherEvidence } from "./evidence.js";
import { EXCLUDED, facetCost, resultKinds } from "./facets/fit.js";
import { Narrowing } from "./facets/narrowing.js";
import { groupsOf, searchedGroups } from "./groups.js";
import { Bm25Ranker } from "./rankers/bm25.js";
import { NARROWING_FACETS, type SearchResult } from "./schema.js";
import { readQuery } from "./text/query.js";

export interface ContractFault {
  id: string;
  path: string[];
  message: string;
}

/** What a caller who wants this very entry would declare: the most typical value of each facet. */
export function ownFacets({ facets }: Entry): Facets {
  const inputs = facets.inputs?.filter((place) => !place.optional).map((place) => place.accepts[0] as DataKind);
  return {
    inputs,
    produces: resultKinds(facets, inputs)[0]?.[0],
    cardinality: facets.cardinality?.[0],
    changes: facets.changes?.[0],
    grid: facets.grid?.[0],
    reach: facets.reach?.[0],
    family: facets.family?.[0],
  };
}

/** Every id that a result puts before the caller, in any place. */
export function deliveredIds({ candidates = [], near_misses = [], guesses = {}, steps = [] }: SearchResult): string[] {
  const shown = [
    ...candidates,
    ...near_misses,
    ...Object.values(guesses).flat(),
    ...steps.flatMap((step) => step.candidates),
  ];
  return shown.flatMap(({ id, alternatives }) => [id, ...alternatives]);
}

/**
 * The contract of each of `entries` within `catalog`: its own facets never drop it, and its example request reaches
 * the caller. It asks nothing of rank, and runs on BM25 alone, so that it means the same on every machine.
 */
export async function contractFaults(catalog: Catalog, entries: readonly Entry[]): Promise<ContractFault[]> {
  const { buildBm25Index } = await import("./rankers/bm25-index.js");
  const narrowing = new Narrowing(groupsOf(catalog));
  const bm25 = new Bm25Ranker(buildBm25Index(searchedGroups(catalog)));
  return entries.flatMap((entry): ContractFault[] => {
    const { id, facets, requests } = entry;
    const declared = ownFacets(entry);
    const dropping = NARROWING_FACETS.find((facet) => facetCost(facets, facet, declared) === EXCLUDED);
    if (dropping) {
      return [
        { id, path: ["facets", dropping], message: "drops the entry itself. Declare what it really takes and gives." },
      ];
    }
    if (facets.produces?.includes("as_input") && facets.inputs?.length === 0) {
      return [
        { id, path: ["facets", "produces"], message: "has as_input, but the entry takes no dataset. Name the kind." },
      ];
    }
    const query = requests[0] ?? "";
    const whole = gatherEvidence({ bm25 }, { written: query, query: readQuery(query, bm25), vectors: {} });
    const result = answer(catalog, narrowing, { query, ...declared }, { whole, steps: [] });
    if (deliveredIds(result).includes(id)) return [];
    const message =
      `begins with a request that does not bring the entry back: ${result.survivors} operations fit its facets, and ` +
      "others match the words better. Use words that set this job apart, or declare more facets.";
    return [{ id, path: ["requests"], message }];
  });
}
