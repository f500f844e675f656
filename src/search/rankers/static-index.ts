import { CholeskyDecomposition, inverse, Matrix } from "ml-matrix";
import { addTo, DIMENSIONS, unit, zeros } from "../../models/vectors.js";
import { type StaticIndex, whiten } from "./static.js";

/** Added to each variance, as a share of their mean, so that directions with few samples are not blown up. */
const SHRINKAGE = 0.5;
const MIN_VARIANCE = 1e-4;
/** Enough to estimate the covariance; a larger catalogue is sampled evenly. */
const MAX_SAMPLES = 10_000;

function covariance(samples: readonly Float32Array[]): Matrix {
  const columns = Array.from({ length: DIMENSIONS }, () => new Float32Array(samples.length));
  for (const [at, sample] of samples.entries()) {
    for (let i = 0; i < DIMENSIONS; i++) (columns[i] as Float32Array)[at] = sample[i] as number;
  }
  const result = new Matrix(DIMENSIONS, DIMENSIONS);
  for (const [i, a] of columns.entries()) {
    for (const [j, b] of columns.slice(0, i + 1).entries()) {
      let sum = 0;
      for (let at = 0; at < a.length; at++) sum += (a[at] as number) * (b[at] as number);
      result.set(i, j, sum / (a.length || 1)).set(j, i, sum / (a.length || 1));
    }
  }
  return result;
}

function whiteningFor(deviations: readonly Float32Array[]): Float32Array {
  const spread = covariance(deviations);
  const ridge = Math.max(MIN_VARIANCE, (SHRINKAGE * spread.trace()) / DIMENSIONS);
  const root = new CholeskyDecomposition(spread.add(Matrix.eye(DIMENSIONS, DIMENSIONS, ridge))).lowerTriangularMatrix;
  return Float32Array.from(inverse(root).to1DArray());
}

/**
 * Passages of one group all ask for the same job, so the directions in which they differ (grammar, trade, file format)
 * say nothing about which job is meant. Whitening by that within-group covariance plays them down, as in linear
 * discriminant analysis.
 */
export function buildStaticIndex(passages: readonly string[][], vectorOf: (text: string) => Int8Array): StaticIndex {
  const total = passages.reduce((sum, texts) => sum + texts.length, 0);
  const stride = Math.ceil(total / MAX_SAMPLES);
  const mean = zeros();
  const deviations: Float32Array[] = [];
  const groupMeans = passages.map((texts, group) => {
    const vectors = texts.map((text) => unit(vectorOf(text)));
    const groupMean = vectors.reduce((sum, vector) => addTo(sum, vector, 1 / vectors.length), zeros());
    addTo(mean, groupMean, vectors.length / total);
    if (group % stride === 0) deviations.push(...vectors.map((vector) => addTo(vector, groupMean, -1)));
    return groupMean;
  });
  const space = { mean, whitening: whiteningFor(deviations) };
  const centroids = new Float32Array(passages.length * DIMENSIONS);
  for (const [group, groupMean] of groupMeans.entries()) centroids.set(whiten(space, groupMean), group * DIMENSIONS);
  return { ...space, centroids };
}
