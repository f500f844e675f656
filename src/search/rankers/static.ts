import { addTo, DIMENSIONS, dot, unit, zeros } from "../../models/vectors.js";

/** The static table's space, adapted to one catalogue. */
export interface StaticIndex {
  mean: Float32Array;
  /** A square matrix, by rows. */
  whitening: Float32Array;
  /** One unit vector a group, in the whitened space. */
  centroids: Float32Array;
}

function times(matrix: Float32Array, vector: Float32Array): Float32Array {
  const product = new Float32Array(matrix.length / DIMENSIONS);
  for (let row = 0; row < product.length; row++) product[row] = dot(vector, matrix, row * DIMENSIONS);
  return product;
}

export function whiten({ mean, whitening }: Omit<StaticIndex, "centroids">, vector: Float32Array): Float32Array {
  return unit(times(whitening, addTo(addTo(zeros(), vector), mean, -1)));
}

/** The cosine of the query with each group. */
export function staticScores(index: StaticIndex, query: Float32Array): Float32Array {
  return times(index.centroids, whiten(index, query));
}
