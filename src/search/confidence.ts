import { type Evidence, enginesOf } from "./evidence.js";
import type { Match } from "./facets/narrowing.js";
import { WEIGHTS } from "./weights.js";

const WORDS_FOR_FULL_BM25 = 3;

export type Confidence = "sound" | "doubtful" | "lost";

/**
 * How strongly the rankers back one entry together. A fused score is high only where they agree and each finds a close
 * match, which tells unanswerable requests apart far better than the overlap of their top ranks, at any depth.
 */
function support(evidence: Evidence, fused: Float32Array, survivors: readonly Match[]): number {
  let anywhere = 0;
  for (let at = 0; at < fused.length; at++) anywhere = Math.max(anywhere, fused[at] as number);
  const surviving = survivors.reduce((most, { group }) => Math.max(most, fused[group] as number), 0);
  const { onSubject, unknownWords } = WEIGHTS.support;
  return (anywhere + surviving) / 2 + onSubject * evidence.onSubject - unknownWords * evidence.query.unknownShare;
}

export function confidenceIn(evidence: Evidence, fused: Float32Array, survivors: readonly Match[]): Confidence {
  const { wordCount } = evidence.query;
  if (wordCount === 0) return "lost";
  const bestRanker = enginesOf(evidence).at(-1) ?? "bm25";
  const { doubtful, lost } = WEIGHTS.support.floors[bestRanker];
  // A cosine can be high for one word, but BM25 needs several to add up.
  const expected = bestRanker === "bm25" ? Math.min(1, wordCount / WORDS_FOR_FULL_BM25) : 1;
  const level = support(evidence, fused, survivors) / expected;
  if (level < lost) return "lost";
  return level < doubtful ? "doubtful" : "sound";
}
