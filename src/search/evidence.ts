import { dot, meanDirection } from "./models/vectors.js";
import type { Bm25Ranker } from "./rankers/bm25.js";
import { type ContextualIndex, contextualScores } from "./rankers/contextual.js";
import { type StaticIndex, staticScores } from "./rankers/static.js";
import type { Query } from "./text/query.js";

export const ENGINES = ["bm25", "static", "contextual"] as const;
export type Engine = (typeof ENGINES)[number];

export interface Rankers {
  bm25: Bm25Ranker;
  static?: StaticIndex;
  contextual?: ContextualIndex;
}

/** The vectors of a query's passages, by the ranker that reads them. */
export type QueryVectors = Partial<Record<Exclude<Engine, "bm25">, Int8Array[]>>;

/** What the words say about every group, before any facet is looked at. */
export interface Evidence {
  query: Query;
  scores: Partial<Record<Engine, Float32Array>>;
  /** The contextual cosine of the query with the catalogue as a whole. */
  onSubject: number;
}

export function gatherEvidence(rankers: Rankers, query: Query, vectors: QueryVectors = {}): Evidence {
  const evidence: Evidence = { query, scores: { bm25: rankers.bm25.score(query.terms) }, onSubject: 0 };
  if (rankers.static && vectors.static) {
    evidence.scores.static = staticScores(rankers.static, meanDirection(vectors.static));
  }
  if (rankers.contextual && vectors.contextual) {
    const direction = meanDirection(vectors.contextual);
    evidence.scores.contextual = contextualScores(rankers.contextual, direction);
    evidence.onSubject = dot(direction, rankers.contextual.subject);
  }
  return evidence;
}

export const enginesOf = ({ scores }: Evidence): Engine[] => ENGINES.filter((engine) => scores[engine]);
