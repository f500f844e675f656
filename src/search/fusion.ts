import { type Engine, type Evidence, enginesOf } from "./evidence.js";
import type { Match } from "./facets/narrowing.js";
import type { Group } from "./groups.js";
import { WEIGHTS } from "./weights.js";

/** More than words can give, so that an operation asked for by its id comes first. */
const ID_BONUS = 1000;
const LONGEST_NAME = 80;

function nameBonus(group: Group, name: string): number {
  if (group.some(({ id }) => id === name)) return ID_BONUS;
  const ending = `:${name.toLowerCase()}`;
  return group.some(({ id }) => id.endsWith(ending)) ? WEIGHTS.nameWithoutProvider : 0;
}

/** One score a group: the weighted sum of the rankers' scores, and how often the entry is wanted. */
export function fuse(
  groups: readonly Group[],
  evidence: Evidence,
  engines: Engine[] = enginesOf(evidence),
): Float32Array {
  const fused = new Float32Array(groups.map(([head]) => WEIGHTS.usage[head.usage ?? "occasional"]));
  for (const engine of engines) {
    const weight = WEIGHTS.rankers[engine] * (WEIGHTS.byRankerCount[engines.length - 1] ?? 1);
    const scores = evidence.scores[engine] ?? [];
    for (let at = 0; at < scores.length; at++) fused[at] = (fused[at] as number) + weight * (scores[at] as number);
  }
  const { name } = evidence.query;
  if (name.length > LONGEST_NAME) return fused;
  for (const [at, group] of groups.entries()) fused[at] = (fused[at] as number) + nameBonus(group, name);
  return fused;
}

/** The best `count` matches, best first, with ties in order of id. `family` only ever costs points. */
export function best(matches: readonly Match[], scores: Float32Array, count: number, family?: string): Match[] {
  const top: { match: Match; score: number }[] = [];
  for (const match of matches) {
    const families: readonly string[] | undefined = match.lead.facets.family;
    const familyCost = family && !families?.includes(family) ? WEIGHTS.otherFamily : 0;
    const score = (scores[match.group] as number) - match.cost - familyCost;
    let at = top.length;
    while (at > 0 && score > (top[at - 1]?.score as number)) at--;
    if (at >= count) continue;
    top.splice(at, 0, { match, score });
    if (top.length > count) top.pop();
  }
  return top.map(({ match }) => match);
}
