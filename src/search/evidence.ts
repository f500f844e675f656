import { dot, meanDirection } from "./models/vectors.js";
import type { Bm25Ranker } from "./rankers/bm25.js";
import { type ContextualIndex, contextualScores } from "./rankers/contextual.js";
import { type StaticIndex, staticScores } from "./rankers/static.js";
import type { Query } from "./text/query.js";
import { WEIGHTS } from "./weights.js";

/** The rankers of every query. `multilingual` joins them for one that is not in English. */
export const ENGINES = ["bm25", "static", "contextual"] as const;
export const ALL_ENGINES = [...ENGINES, "multilingual"] as const;
export type Engine = (typeof ALL_ENGINES)[number];
export type VectorEngine = Exclude<Engine, "bm25">;

export interface Rankers {
  bm25: Bm25Ranker;
  static?: StaticIndex;
  contextual?: ContextualIndex;
  multilingual?: ContextualIndex;
}

/** A request, or one step of it, as the rankers take it. */
export interface Reading {
  written: string;
  query: Query;
  /** The vectors of its passages, by the ranker that reads them. */
  vectors: Partial<Record<VectorEngine, Int8Array[]>>;
}

/** What the words say about every searched group, before any facet is looked at. */
export interface Evidence {
  written: string;
  query: Query;
  scores: Partial<Record<Engine, Float32Array>>;
  /** The contextual cosine of the query with the catalogue as a whole. */
  onSubject: number;
}

/** Something of a whole request, and the same of each of its steps if it has several. */
export interface Parts<Part> {
  whole: Part;
  steps: Part[];
}

export const mapParts = <From, To>({ whole, steps }: Parts<From>, change: (part: From) => To): Parts<To> => ({
  whole: change(whole),
  steps: steps.map(change),
});

export function gatherEvidence(rankers: Rankers, { written, query, vectors }: Reading): Evidence {
  const bm25 = rankers.bm25.score(query.terms);
  const asCosines = bm25.map((score) => (score * WEIGHTS.rankers.bm25) / WEIGHTS.rankers.contextual);
  const evidence: Evidence = { written, query, scores: { bm25 }, onSubject: 0 };
  if (rankers.static && vectors.static) {
    evidence.scores.static = staticScores(rankers.static, meanDirection(vectors.static));
  }
  if (rankers.contextual && vectors.contextual) {
    const direction = meanDirection(vectors.contextual);
    evidence.scores.contextual = contextualScores(rankers.contextual, direction, asCosines);
    evidence.onSubject = dot(direction, rankers.contextual.subject);
  }
  if (rankers.multilingual && vectors.multilingual) {
    evidence.scores.multilingual = contextualScores(
      rankers.multilingual,
      meanDirection(vectors.multilingual),
      asCosines,
    );
  }
  return evidence;
}

export const enginesOf = ({ scores }: Evidence): Engine[] => ALL_ENGINES.filter((engine) => scores[engine]);
