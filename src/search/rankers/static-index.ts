import { CholeskyDecomposition, Matrix } from "ml-matrix";
import { addTo, DIMENSIONS, dot, unit, zeros } from "../models/vectors.js";
import { type StaticIndex, whiten } from "./static.js";

/** Added to each variance, as a share of their mean, so that directions with few samples are not blown up. */
const SHRINKAGE = 0.5;
const MIN_VARIANCE = 1e-4;
/** Enough to estimate the covariance; a larger catalogue is sampled evenly. */
const MAX_SAMPLES = 10_000;

/** Samples are taken a block at a time, one row a dimension, which keeps the work inside the processor's cache. */
function covariance(samples: readonly Float32Array[]): Matrix {
  const sums = new Matrix(DIMENSIONS, DIMENSIONS);
  for (let start = 0; start < samples.length; start += DIMENSIONS) {
    const block = new Float32Array(DIMENSIONS * DIMENSIONS);
    for (const [at, sample] of samples.slice(start, start + DIMENSIONS).entries()) {
      for (let i = 0; i < DIMENSIONS; i++) block[i * DIMENSIONS + at] = sample[i] as number;
    }
    for (let i = 0; i < DIMENSIONS; i++) {
      const row = block.subarray(i * DIMENSIONS, (i + 1) * DIMENSIONS);
      for (let j = 0; j <= i; j++) {
        const sum = sums.get(i, j) + dot(row, block, j * DIMENSIONS);
        sums.set(i, j, sum).set(j, i, sum);
      }
    }
  }
  return sums.div(samples.length || 1);
}

function spreadOf(deviations: readonly Float32Array[]): Float32Array {
  const within = covariance(deviations);
  const ridge = Math.max(MIN_VARIANCE, (SHRINKAGE * within.trace()) / DIMENSIONS);
  const factored = new CholeskyDecomposition(within.add(Matrix.eye(DIMENSIONS, DIMENSIONS, ridge)));
  return Float32Array.from(factored.lowerTriangularMatrix.to1DArray());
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
  const space = { mean, spread: spreadOf(deviations) };
  const centroids = new Float32Array(passages.length * DIMENSIONS);
  for (const [group, groupMean] of groupMeans.entries()) centroids.set(whiten(space, groupMean), group * DIMENSIONS);
  return { ...space, centroids };
}
