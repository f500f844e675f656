import { open, rm } from "node:fs/promises";
import { deserialize, serialize } from "node:v8";
import type { Row } from "./rows.js";

/** Parsed rows on disk, from where they are read again many times faster than they were parsed. */
export class Spool {
  readonly #sizes: number[] = [];

  constructor(private readonly path: string) {}

  async *keeping(batches: AsyncIterable<Row[]>): AsyncGenerator<Row[]> {
    const file = await open(this.path, "w");
    try {
      for await (const batch of batches) {
        const bytes = serialize([batch.map(({ line }) => line), batch.map(({ cells }) => cells)]);
        this.#sizes.push(bytes.length);
        await file.appendFile(bytes);
        yield batch;
      }
    } finally {
      await file.close();
    }
  }

  async *again(signal?: AbortSignal): AsyncGenerator<Row[]> {
    const file = await open(this.path);
    try {
      for (const size of this.#sizes) {
        signal?.throwIfAborted();
        const { buffer } = await file.read(Buffer.allocUnsafe(size), 0, size, null);
        const [lines, rows] = deserialize(buffer) as [number[], string[][]];
        yield rows.map((cells, at) => ({ cells, line: lines[at] as number }));
      }
    } finally {
      await file.close();
      await rm(this.path);
    }
  }
}
