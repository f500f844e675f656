import { ENGINES } from "./evidence.js";
import type { Match } from "./facets/narrowing.js";
import type { Ranking } from "./ranking.js";
import { WEIGHTS } from "./weights.js";

const WORDS_FOR_FULL_BM25 = 3;

export type Confidence = "sound" | "doubtful" | "lost";

/** How well operations match the words: the mean of the best score anywhere and that of the first candidate. */
export function matchLevel({ fused }: Ranking, first: Match | undefined): number {
  let anywhere = 0;
  for (let at = 0; at < fused.length; at++) anywhere = Math.max(anywhere, fused[at] as number);
  return (anywhere + (first ? (fused[first.group] as number) : anywhere)) / 2;
}

export const floorsOf = ({ evidence: { scores } }: Ranking): { doubtful: number; lost: number } =>
  WEIGHTS.support.floors[ENGINES.findLast((engine) => scores[engine]) ?? "bm25"];

/** Over a whole chain each ranker may favour another of its jobs, so it is enough that they agree on every step. */
function rankersAgree(ranking: Ranking, first: Match, steps: readonly Ranking[]): boolean {
  const agreeOn = (step: Ranking): boolean => step.top(1).every((match) => step.isBacked(match));
  return ranking.isBacked(first) || (steps.length > 0 && steps.every(agreeOn));
}

export function confidenceIn(ranking: Ranking, first: Match | undefined, steps: readonly Ranking[]): Confidence {
  const { query, scores, onSubject } = ranking.evidence;
  if (query.wordCount === 0) return "lost";
  if (first && scores.static && !rankersAgree(ranking, first, steps)) return "lost";
  const { doubtful, lost } = floorsOf(ranking);
  // A cosine can be high for one word, but BM25 needs several to add up.
  const expected = scores.static || scores.contextual ? 1 : Math.min(1, query.wordCount / WORDS_FOR_FULL_BM25);
  const weights = WEIGHTS.support;
  const level =
    (matchLevel(ranking, first) + weights.onSubject * onSubject - weights.unknownWords * query.unknownShare) / expected;
  if (level < lost) return "lost";
  return level < doubtful ? "doubtful" : "sound";
}
