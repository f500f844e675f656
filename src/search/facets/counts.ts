import { CARDINALITIES, CHANGES, DATA_KINDS, type Facets, GRIDS, REACHES, RESULT_KINDS } from "../../core/facets.js";
import { NARROWING_FACETS, type NarrowingFacet, type SearchResult } from "../schema.js";
import type { Narrowing } from "./narrowing.js";

const VALUES = { produces: RESULT_KINDS, cardinality: CARDINALITIES, changes: CHANGES, grid: GRIDS, reach: REACHES };

/** For each facet, the survivors that each value would leave beside the other declared facets. */
export type FacetCounts = Record<NarrowingFacet, Record<string, number>>;

/** For `inputs`, a kind counts the survivors with one more dataset of that kind, and `none` those with no dataset. */
function valueCounts(narrowing: Narrowing, declared: Facets, facet: NarrowingFacet): Record<string, number> {
  const choices: [name: string, value: unknown][] =
    facet === "inputs"
      ? [...DATA_KINDS.map((kind): [string, unknown] => [kind, [...(declared.inputs ?? []), kind]]), ["none", []]]
      : VALUES[facet].map((value) => [value, value]);
  return Object.fromEntries(choices.map(([name, value]) => [name, narrowing.count({ ...declared, [facet]: value })]));
}

export function facetCounts(narrowing: Narrowing, declared: Facets): FacetCounts {
  const counts = NARROWING_FACETS.map((facet) => [facet, valueCounts(narrowing, declared, facet)]);
  return Object.fromEntries(counts);
}

/** The survivors to expect after declaring a facet, if callers pick values as often as entries have them. */
function expectedSurvivors(counts: Record<string, number>): number {
  const sizes = Object.values(counts);
  return sizes.reduce((sum, size) => sum + size * size, 0) / sizes.reduce((sum, size) => sum + size, 0);
}

/** The undeclared facet that would cut most, if any would cut. */
export function narrowBy(narrowing: Narrowing, declared: Facets, survivors: number): SearchResult["narrow_by"] {
  const [best] = NARROWING_FACETS.filter((facet) => declared[facet] === undefined)
    .map((facet) => ({ facet, counts: valueCounts(narrowing, declared, facet) }))
    .filter(({ counts }) => expectedSurvivors(counts) < survivors)
    .sort((a, b) => expectedSurvivors(a.counts) - expectedSurvivors(b.counts));
  return best && { ...best, counts: Object.fromEntries(Object.entries(best.counts).filter(([, count]) => count > 0)) };
}

/** What withdrawing each declared facet would leave, most first. */
export function relaxations(narrowing: Narrowing, declared: Facets): NonNullable<SearchResult["relax"]> {
  return NARROWING_FACETS.filter((facet) => declared[facet] !== undefined)
    .map((facet) => ({ facet, survivors: narrowing.count({ ...declared, [facet]: undefined }) }))
    .sort((a, b) => b.survivors - a.survivors);
}
