import type { Entry } from "../../catalog/entry.js";
import type { Facets } from "../../core/facets.js";
import { memoOf } from "../../core/memo.js";
import type { Group } from "../groups.js";
import { NARROWING_FACETS, type NarrowingFacet } from "../schema.js";
import { EXCLUDED, facetCost, lacksSubject } from "./fit.js";

const MAX_REMEMBERED_COSTS = 256;
const MAX_REMEMBERED_COUNTS = 20_000;

/** A group that fits, or that fails one facet only. */
export interface Match {
  group: number;
  /** The member to name: the safer one or else the head, unless only another fits. */
  lead: Entry;
  /** For loose fits, summed over the facets that it passes. */
  cost: number;
  excludedBy?: NarrowingFacet;
}

export class Narrowing {
  readonly groups: readonly Group[];
  readonly #entries: readonly Entry[];
  readonly #costs = memoOf<Float32Array>(MAX_REMEMBERED_COSTS);
  readonly #counts = memoOf<number>(MAX_REMEMBERED_COUNTS);

  constructor(groups: readonly Group[]) {
    this.groups = groups;
    this.#entries = groups.flat();
  }

  narrow(declared: Facets): { survivors: Match[]; nearMisses: Match[] } {
    const facets = NARROWING_FACETS.filter((facet) => declared[facet] !== undefined);
    const costs = facets.map((facet) => this.#costsOf(facet, declared));
    const survivors: Match[] = [];
    const nearMisses: Match[] = [];
    let row = 0;
    for (let group = 0; group < this.groups.length; group++) {
      const members = this.groups[group] as Group;
      let best: Match | undefined;
      for (const member of members) {
        const match = matchOf(group, member.withheld ? members[0] : member, facets, costs, row++);
        if (match && (!best || (best.excludedBy && !match.excludedBy))) best = match;
        else if (match && best && member.safer && match.excludedBy === best.excludedBy) best.lead = match.lead;
      }
      if (best) (best.excludedBy ? nearMisses : survivors).push(best);
    }
    return { survivors, nearMisses };
  }

  /** How many groups survive. */
  count(declared: Facets): number {
    const { inputs, produces, cardinality, changes, grid, reach } = declared;
    const key = `${inputs} ${produces} ${cardinality} ${changes} ${grid} ${reach}`;
    return this.#counts.memo(key, { context: () => this.#count(declared) });
  }

  #count(declared: Facets): number {
    const facets = NARROWING_FACETS.filter((facet) => declared[facet] !== undefined);
    const costs = facets.map((facet) => this.#costsOf(facet, declared));
    let count = 0;
    let row = 0;
    for (const members of this.groups) {
      let fits = false;
      for (const end = row + members.length; row < end; row++) fits ||= passes(costs, row);
      if (fits) count++;
    }
    return count;
  }

  /** One cost an entry. Callers repeat few combinations, so each is worked out once. */
  #costsOf(facet: NarrowingFacet, declared: Facets): Float32Array {
    const dependsOnInputs = facet === "inputs" || facet === "produces" || lacksSubject(facet, declared);
    const held = dependsOnInputs ? declared.inputs?.toSorted() : undefined;
    const key = `${facet} ${held} ${facet === "inputs" ? "" : declared[facet]}`;
    const workOut = () => new Float32Array(this.#entries.map((entry) => facetCost(entry.facets, facet, declared)));
    return this.#costs.memo(key, { context: workOut });
  }
}

function passes(costs: readonly Float32Array[], row: number): boolean {
  for (let at = 0; at < costs.length; at++) if (costs[at]?.[row] === EXCLUDED) return false;
  return true;
}

function matchOf(
  group: number,
  lead: Entry,
  facets: readonly NarrowingFacet[],
  costs: readonly Float32Array[],
  row: number,
): Match | undefined {
  let cost = 0;
  let excludedBy: NarrowingFacet | undefined;
  for (let at = 0; at < facets.length; at++) {
    const one = costs[at]?.[row] as number;
    if (one !== EXCLUDED) cost += one;
    else if (excludedBy) return undefined;
    else excludedBy = facets[at];
  }
  return { group, lead, cost, excludedBy };
}
