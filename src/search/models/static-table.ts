import { setImmediate } from "node:timers/promises";
import type { SentenceEncoder } from "./sentence-encoder.js";
import type { Task } from "./task.js";
import type { WordPieces } from "./tokenizer.js";
import { addTo, DIMENSIONS, quantise, unit, zeros } from "./vectors.js";

/** Part of the recipe: the quantised encoder's output depends a little on the batch. */
const BATCH = 32;
/** Spreads the parts of a unit vector, few of which pass 0.25, over a byte. */
const BYTE_SCALE = 400;

/** Model2Vec's method: a token's vector is what the encoder makes of that token alone. One row of bytes a token. */
export async function distilTable(encoder: SentenceEncoder, tokens: number, task: Task = {}): Promise<Int8Array> {
  const rows: Float32Array[] = [];
  while (rows.length < tokens) {
    task.signal?.throwIfAborted();
    const batch = Array.from({ length: Math.min(BATCH, tokens - rows.length) }, (_, index) => [rows.length + index]);
    rows.push(...(await encoder.pool(batch)));
    task.onProgress?.({ what: "Distilling the static table", done: rows.length, total: tokens });
    await setImmediate();
  }
  const mean = rows.reduce((sum, row) => addTo(sum, row, 1 / tokens), zeros());
  const table = new Int8Array(tokens * DIMENSIONS);
  const asByte = (value: number): number => Math.max(-127, Math.min(127, Math.round(value * BYTE_SCALE)));
  for (const [token, row] of rows.entries()) table.set(unit(addTo(row, mean, -1)).map(asByte), token * DIMENSIONS);
  return table;
}

/** A text's static vector is the sum of its distinct tokens' rows. */
export function staticEmbedder(table: Int8Array, pieces: Pick<WordPieces, "ids">): (text: string) => Int8Array {
  return (text) => {
    const sum = zeros();
    for (const token of new Set(pieces.ids(text))) addTo(sum, table, 1, token * DIMENSIONS);
    return quantise(sum);
  };
}
