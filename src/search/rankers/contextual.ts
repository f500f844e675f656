import { addTo, DIMENSIONS, dot, unit, zeros } from "../models/vectors.js";

/** How far a group's best passage outweighs its others. */
const SHARPNESS = 10;
/** How many groups have their passages compared one by one. The rest are too far behind for it to matter. */
const SHORTLIST = 64;

/** Every passage's own vector. Group `g` has the rows from `starts[g]` up to `starts[g + 1]`. */
export interface ContextualIndex {
  starts: Uint32Array;
  vectors: Int8Array;
  lengths: Float32Array;
  /** For each group, the mean of its passages' unit vectors. */
  means: Float32Array;
  /** The direction of the catalogue as a whole: what its subject sounds like. */
  subject: Float32Array;
}

/** Apart from `dot`, which slows down for every ranker once it has seen two kinds of array. */
function dotWithBytes(vector: Float32Array, matrix: Int8Array, offset = 0): number {
  let even = 0;
  let odd = 0;
  for (let i = 0, at = offset; i < vector.length; i += 2, at += 2) {
    even += (vector[i] as number) * (matrix[at] as number);
    odd += (vector[i + 1] as number) * (matrix[at + 1] as number);
  }
  return even + odd;
}

export function buildContextualIndex(
  passages: readonly string[][],
  vectorOf: (text: string) => Int8Array,
): ContextualIndex {
  const total = passages.reduce((sum, texts) => sum + texts.length, 0);
  const starts = new Uint32Array(passages.length + 1);
  const vectors = new Int8Array(total * DIMENSIONS);
  const lengths = new Float32Array(total);
  const means = new Float32Array(passages.length * DIMENSIONS);
  const sum = zeros();
  let row = 0;
  for (const [group, texts] of passages.entries()) {
    const mean = means.subarray(group * DIMENSIONS, (group + 1) * DIMENSIONS);
    for (const vector of texts.map(vectorOf)) {
      const length = Math.sqrt(dotWithBytes(new Float32Array(vector), vector)) || 1;
      addTo(mean, vector, 1 / length / texts.length);
      vectors.set(vector, row * DIMENSIONS);
      lengths[row++] = length;
    }
    addTo(sum, mean, texts.length);
    starts[group + 1] = row;
  }
  return { starts, vectors, lengths, means, subject: unit(sum) };
}

/**
 * A soft maximum of the cosines with each group's passages: one close passage is good, and several are better. Groups
 * that are far behind, by this and by `elsewhere`, get the lower bound that their mean passage gives (Jensen's).
 */
export function contextualScores(index: ContextualIndex, query: Float32Array, elsewhere: Float32Array): Float32Array {
  const { starts, vectors, lengths, means } = index;
  const scores = new Float32Array(starts.length - 1);
  const promise = new Float32Array(scores.length);
  for (let group = 0; group < scores.length; group++) {
    const passages = (starts[group + 1] as number) - (starts[group] as number);
    scores[group] = dot(query, means, group * DIMENSIONS) + Math.log(passages || 1) / SHARPNESS;
    promise[group] = (scores[group] as number) + (elsewhere[group] as number);
  }
  const least = promise.toSorted().at(-SHORTLIST) ?? Number.NEGATIVE_INFINITY;
  for (let group = 0; group < scores.length; group++) {
    if ((promise[group] as number) < least) continue;
    let sum = 0;
    for (let row = starts[group] as number; row < (starts[group + 1] as number); row++) {
      const cosine = dotWithBytes(query, vectors, row * DIMENSIONS) / (lengths[row] as number);
      sum += Math.exp(SHARPNESS * cosine);
    }
    scores[group] = Math.log(sum || 1) / SHARPNESS;
  }
  return scores;
}
