export const DIMENSIONS = 384;

/** Four bits a dimension rank as well as floats, and a vector fits in 192 bytes. */
const LEVELS = 7;

export type Vector = Float32Array | Int8Array;

/** Turns each text into a quantised vector, of which only the direction matters. */
export type Embed = (texts: readonly string[]) => Promise<Int8Array[]>;

/** The dot product of `vector` with the row of `matrix` that begins at `offset`. `length` is rounded up to a multiple of 4. */
export function dot(vector: Float32Array, matrix: Float32Array, offset = 0, length = DIMENSIONS): number {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  for (let i = 0, at = offset; i < length; i += 4, at += 4) {
    a += (vector[i] as number) * (matrix[at] as number);
    b += (vector[i + 1] as number) * (matrix[at + 1] as number);
    c += (vector[i + 2] as number) * (matrix[at + 2] as number);
    d += (vector[i + 3] as number) * (matrix[at + 3] as number);
  }
  return a + b + c + d;
}

export function addTo(sum: Float32Array, matrix: Vector, scale = 1, offset = 0): Float32Array {
  for (let i = 0; i < DIMENSIONS; i++) sum[i] = (sum[i] as number) + scale * (matrix[offset + i] as number);
  return sum;
}

export const zeros = (): Float32Array => new Float32Array(DIMENSIONS);

/** The zero vector stays as it is. */
export function unit(vector: Vector): Float32Array {
  const copy = new Float32Array(vector);
  return addTo(zeros(), copy, 1 / (Math.sqrt(dot(copy, copy)) || 1));
}

/** The direction in which the vectors point on average, each with an equal say. */
export function meanDirection(vectors: readonly Vector[]): Float32Array {
  return unit(vectors.reduce<Float32Array>((sum, vector) => addTo(sum, unit(vector)), zeros()));
}

export function quantise(vector: Float32Array): Int8Array {
  let largest = 0;
  for (let i = 0; i < DIMENSIONS; i++) largest = Math.max(largest, Math.abs(vector[i] as number));
  const levels = new Int8Array(DIMENSIONS);
  for (let i = 0; i < DIMENSIONS; i++) levels[i] = Math.round(((vector[i] as number) * LEVELS) / (largest || 1));
  return levels;
}

export function pack(vector: Int8Array): Uint8Array {
  const bytes = new Uint8Array(DIMENSIONS / 2);
  for (let i = 0; i < bytes.length; i++) {
    bytes[i] = ((vector[2 * i] as number) << 4) | ((vector[2 * i + 1] as number) & 15);
  }
  return bytes;
}

export function unpack(bytes: Uint8Array): Int8Array {
  const vector = new Int8Array(DIMENSIONS);
  for (let i = 0; i < bytes.length; i++) {
    // Shifting up to the sign bit and back restores each half's sign.
    vector[2 * i] = ((bytes[i] as number) << 24) >> 28;
    vector[2 * i + 1] = ((bytes[i] as number) << 28) >> 28;
  }
  return vector;
}
