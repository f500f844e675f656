import { addTo, DIMENSIONS, unit, zeros } from "../models/vectors.js";

/** How far a group's best passage outweighs its others. */
const SHARPNESS = 10;

/** Every passage's own vector. Group `g` has the rows from `starts[g]` up to `starts[g + 1]`. */
export interface ContextualIndex {
  starts: Uint32Array;
  vectors: Int8Array;
  lengths: Float32Array;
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
  const sum = zeros();
  let row = 0;
  for (const [group, texts] of passages.entries()) {
    for (const vector of texts.map(vectorOf)) {
      const length = Math.sqrt(dotWithBytes(new Float32Array(vector), vector)) || 1;
      addTo(sum, vector, 1 / length);
      vectors.set(vector, row * DIMENSIONS);
      lengths[row++] = length;
    }
    starts[group + 1] = row;
  }
  return { starts, vectors, lengths, subject: unit(sum) };
}

/** A soft maximum of the cosines with each group's passages: one close passage is good, and several are better. */
export function contextualScores({ starts, vectors, lengths }: ContextualIndex, query: Float32Array): Float32Array {
  const scores = new Float32Array(starts.length - 1);
  for (let group = 0; group < scores.length; group++) {
    let sum = 0;
    for (let row = starts[group] as number; row < (starts[group + 1] as number); row++) {
      const cosine = dotWithBytes(query, vectors, row * DIMENSIONS) / (lengths[row] as number);
      sum += Math.exp(SHARPNESS * cosine);
    }
    scores[group] = Math.log(sum || 1) / SHARPNESS;
  }
  return scores;
}
