import { type Evidence, enginesOf } from "./evidence.js";
import type { Match } from "./facets/narrowing.js";
import type { Group } from "./groups.js";
import type { Query } from "./text/query.js";
import { WEIGHTS } from "./weights.js";

/** More than words can give, so that an operation asked for by its id comes first. */
const ID_BONUS = 1000;
const LONGEST_NAME = 40;

const usagePriors = new WeakMap<readonly Group[], Float32Array>();

function nameBonus(group: Group, name: string): number {
  const ending = `:${name.toLowerCase()}`;
  if (group.some(({ id }) => id === name)) return ID_BONUS;
  return group.some(({ id }) => id.endsWith(ending)) ? WEIGHTS.nameWithoutProvider : 0;
}

/** What each group scores before the rankers speak: how often it is wanted, and whether the query is its name. */
export function priorsOf(groups: readonly Group[], { name }: Query): Float32Array {
  let byUsage = usagePriors.get(groups);
  if (!byUsage) {
    byUsage = new Float32Array(groups.map(([head]) => WEIGHTS.usage[head.usage ?? "occasional"]));
    usagePriors.set(groups, byUsage);
  }
  const mayBeName = name.length <= LONGEST_NAME || /^[\w.-]+:/.test(name);
  return mayBeName ? byUsage.map((prior, at) => prior + nameBonus(groups[at] as Group, name)) : byUsage;
}

/** One score for each group from the `first` on: its prior and the weighted sum of the rankers' scores. */
export function fuse(priors: Float32Array, evidence: Evidence, engines = enginesOf(evidence), first = 0): Float32Array {
  const fused = priors.slice();
  for (const engine of engines) {
    const weight = WEIGHTS.rankers[engine] * (WEIGHTS.byRankerCount[engines.length - 1] ?? 1);
    const scores = evidence.scores[engine] ?? [];
    for (let at = 0; at < fused.length; at++) fused[at] = (fused[at] as number) + weight * (scores[first + at] ?? 0);
  }
  return fused;
}

/** A match's score once its loose fits are paid for. `family` only ever costs points. */
export function scoreOf(match: Match, scores: Float32Array, family?: string): number {
  const families: readonly string[] | undefined = match.lead.facets.family;
  const familyCost = family && !families?.includes(family) ? WEIGHTS.otherFamily : 0;
  return (scores[match.group] as number) - match.cost - familyCost;
}

/** The best `count` matches, best first, with ties in order of id. */
export function best(matches: readonly Match[], scores: Float32Array, count: number, family?: string): Match[] {
  const top: { match: Match; score: number }[] = [];
  for (const match of matches) {
    const score = scoreOf(match, scores, family);
    let at = top.length;
    while (at > 0 && score > (top[at - 1]?.score as number)) at--;
    if (at >= count) continue;
    top.splice(at, 0, { match, score });
    if (top.length > count) top.pop();
  }
  return top.map(({ match }) => match);
}
