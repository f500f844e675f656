import { DIMENSIONS, dot, unit, zeros } from "../models/vectors.js";

/** The static table's space, adapted to one catalogue. */
export interface StaticIndex {
  mean: Float32Array;
  /** The lower Cholesky factor of the covariance to whiten by, by rows. */
  spread: Float32Array;
  /** One unit vector a group, in the whitened space. */
  centroids: Float32Array;
}

export function whiten({ mean, spread }: Omit<StaticIndex, "centroids">, vector: Float32Array): Float32Array {
  // Forward substitution. The parts not yet solved are zero, so it does no harm that `dot` reads a few.
  const solved = zeros();
  for (let i = 0; i < DIMENSIONS; i++) {
    const rest = (vector[i] as number) - (mean[i] as number) - dot(solved, spread, i * DIMENSIONS, i);
    solved[i] = rest / (spread[i * DIMENSIONS + i] as number);
  }
  return unit(solved);
}

/** The cosine of the query with each group. */
export function staticScores(index: StaticIndex, query: Float32Array): Float32Array {
  const whitened = whiten(index, query);
  const scores = new Float32Array(index.centroids.length / DIMENSIONS);
  for (let group = 0; group < scores.length; group++)
    scores[group] = dot(whitened, index.centroids, group * DIMENSIONS);
  return scores;
}
