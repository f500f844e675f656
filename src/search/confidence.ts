import { type Evidence, enginesOf } from "./evidence.js";
import type { Match } from "./facets/narrowing.js";
import { WEIGHTS } from "./weights.js";

export type Confidence = "sound" | "doubtful" | "lost";

/**
 * How strongly the rankers back one entry together. A fused score is high only where they agree and each finds a close
 * match, which tells unanswerable requests apart far better than the overlap of their top ranks, at any depth.
 */
export function support(evidence: Evidence, fused: Float32Array, survivors: readonly Match[]): number {
  const anywhere = fused.reduce((most, score) => Math.max(most, score), 0);
  const surviving = survivors.reduce((most, { group }) => Math.max(most, fused[group] as number), 0);
  const { onSubject, unknownWords } = WEIGHTS.support;
  return (anywhere + surviving) / 2 + onSubject * evidence.onSubject - unknownWords * evidence.query.unknownShare;
}

export function confidenceIn(evidence: Evidence, fused: Float32Array, survivors: readonly Match[]): Confidence {
  if (evidence.query.wordCount === 0) return "lost";
  const { doubtful, lost } = WEIGHTS.support.floors[enginesOf(evidence).at(-1) ?? "bm25"];
  const level = support(evidence, fused, survivors);
  if (level < lost) return "lost";
  return level < doubtful ? "doubtful" : "sound";
}
