import type { Vocabulary } from "../text/typos.js";

/** Term `t`'s postings are `groups` and `weights` from `starts[t]` up to `starts[t + 1]`. */
export interface Bm25Index {
  groupCount: number;
  /** One a line, as are `terms`. */
  words: string;
  terms: string;
  starts: Uint32Array;
  groups: Uint32Array;
  weights: Float32Array;
}

export class Bm25Ranker implements Vocabulary {
  readonly words: ReadonlySet<string>;
  /** The idf of a term that one group alone has. Scores are in this unit, so they mean the same in any catalogue. */
  readonly unit: number;
  readonly #index: Bm25Index;
  readonly #positions = new Map<string, number>();

  constructor(index: Bm25Index) {
    this.#index = index;
    this.words = new Set(index.words.split("\n"));
    this.unit = Math.log((Math.max(index.groupCount, 3) + 1) / 1.5);
    for (const term of index.terms.split("\n")) this.#positions.set(term, this.#positions.size);
  }

  has(term: string): boolean {
    return this.#positions.has(term);
  }

  score(terms: ReadonlyMap<string, number>): Float32Array {
    const { groupCount, starts, groups, weights } = this.#index;
    const scores = new Float32Array(groupCount);
    for (const [term, emphasis] of terms) {
      const position = this.#positions.get(term);
      if (position === undefined) continue;
      for (let at = starts[position] as number; at < (starts[position + 1] as number); at++) {
        const group = groups[at] as number;
        scores[group] = (scores[group] as number) + (emphasis * (weights[at] as number)) / this.unit;
      }
    }
    return scores;
  }
}
