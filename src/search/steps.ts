import type { Entry } from "../catalog/entry.js";
import { type DataKind, type Facets, kindsAgree, type ResultKind } from "../core/facets.js";
import { memoOf } from "../core/memo.js";
import type { Evidence } from "./evidence.js";
import { EXCLUDED, facetCost, resultKinds } from "./facets/fit.js";
import { takes } from "./facets/inputs.js";
import type { Match } from "./facets/narrowing.js";
import type { Group } from "./groups.js";
import { Ranking } from "./ranking.js";
import { WEIGHTS } from "./weights.js";

export const MAX_STEPS = 8;
export const CANDIDATES_A_STEP = 3;
const MAX_REMEMBERED_FITS = 128;

const rememberedFits = new WeakMap<readonly Group[], ReturnType<typeof memoOf<Match[]>>>();

const takesAny = ({ facets: { inputs } }: Entry, kinds: readonly ResultKind[]): boolean =>
  !inputs || kinds.some((kind) => inputs.some((place) => takes(place, kind as DataKind)));

function costInChain(entry: Entry, before: ResultKind[] | undefined, { inputs, produces }: Facets): number {
  const { link, end } = WEIGHTS.chain;
  let cost = 0;
  if (before && !takesAny(entry, before)) cost += link;
  if (inputs && inputs.length > 0 && !takesAny(entry, inputs)) cost += end;
  if (facetCost(entry.facets, "produces", { produces }) === EXCLUDED) cost += end;
  return cost;
}

function cheapestMember(members: Group, group: number, costOf: (entry: Entry) => number): Match {
  const inOrder = [...members.filter(({ safer }) => safer), members[0], ...members.filter(({ withheld }) => !withheld)];
  const matches = inOrder.map((lead) => ({ group, lead, cost: costOf(lead) }));
  return matches.reduce((cheapest, match) => (match.cost < cheapest.cost ? match : cheapest));
}

/** Every group, with what it costs at one place in a chain. Few such places recur, so each is worked out once. */
function fitsInChain(groups: readonly Group[], before: ResultKind[] | undefined, ends: Facets): Match[] {
  const memory = rememberedFits.get(groups) ?? memoOf<Match[]>(MAX_REMEMBERED_FITS);
  rememberedFits.set(groups, memory);
  const workOut = (): Match[] =>
    groups.map((members, group) => cheapestMember(members, group, (entry) => costInChain(entry, before, ends)));
  return memory.memo(JSON.stringify([before, ends, WEIGHTS.chain]), { context: workOut });
}

/** What a step hands on: its most typical result, which is what it was given where that depends on the input. */
function resultOf({ facets }: Entry, held: readonly ResultKind[] | undefined): ResultKind[] | undefined {
  const [kinds] = resultKinds(facets, held as DataKind[] | undefined);
  return kinds?.some((kind) => kindsAgree(kind, "vector") || ["raster", "table", "pointcloud"].includes(kind))
    ? kinds
    : held && [...held];
}

/** One ranking for each job of a request, or none if fewer than two of its clauses ask for a job. */
export function rankSteps(groups: readonly Group[], steps: readonly Evidence[], declared: Facets): Ranking[] {
  const isJob = (step: Evidence): boolean =>
    step.query.wordCount > 0 && step.scores.bm25?.some((score) => score > 0) === true;
  const jobs = steps.filter(isJob).slice(0, MAX_STEPS);
  if (jobs.length < 2) return [];
  let before: ResultKind[] | undefined;
  const rankings = jobs.map((job, position) => {
    const isLast = position === jobs.length - 1;
    // The facets describe the whole chain, so they bear only on its ends.
    const ends = { inputs: before ? undefined : declared.inputs, produces: isLast ? declared.produces : undefined };
    const ranking = new Ranking(groups, fitsInChain(groups, before, ends), job, {});
    const [first] = ranking.top(1);
    before = first && resultOf(first.lead, before ?? declared.inputs);
    return ranking;
  });
  // Clauses that all lead to one operation say one job in several ways.
  return new Set(rankings.map((ranking) => ranking.top(1)[0]?.group)).size > 1 ? rankings : [];
}
