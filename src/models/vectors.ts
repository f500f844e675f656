export const DIMENSIONS = 384;

/** Four bits a dimension rank as well as floats, and a vector fits in 192 bytes. */
const LEVELS = 7;

export type Vector = Float32Array | Float64Array | Int8Array;

/** Turns a text into a quantised vector, of which only the direction matters. */
export type Embed = (text: string) => Int8Array | Promise<Int8Array>;

/** The dot product of `vector` with the row of `matrix` that begins at `offset`. */
export function dot(vector: Vector, matrix: Vector, offset = 0): number {
  let even = 0;
  let odd = 0;
  for (let i = 0; i < DIMENSIONS; i += 2) {
    even += (vector[i] as number) * (matrix[offset + i] as number);
    odd += (vector[i + 1] as number) * (matrix[offset + i + 1] as number);
  }
  return even + odd;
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
  for (const value of vector) largest = Math.max(largest, Math.abs(value));
  return new Int8Array(vector.map((value) => Math.round((value * LEVELS) / (largest || 1))));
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
