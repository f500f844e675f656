import { setImmediate } from "node:timers/promises";
import { sha256 } from "./cache-file.js";
import type { Task } from "./task.js";
import { DIMENSIONS, type Embed, pack, unpack } from "./vectors.js";

const KEY_BYTES = 8;
const RECORD_BYTES = KEY_BYTES + DIMENSIONS / 2;
const TEXTS_BETWEEN_PAUSES = 20;

const keyOf = (text: string): string => sha256(text).toString("hex", 0, KEY_BYTES);

/** Vectors by the hash of their text, so that only a changed text is embedded again. */
export class VectorStore {
  readonly #packed = new Map<string, Uint8Array>();

  constructor(records: Buffer = Buffer.alloc(0)) {
    for (let at = 0; at + RECORD_BYTES <= records.length; at += RECORD_BYTES) {
      this.#packed.set(
        records.toString("hex", at, at + KEY_BYTES),
        records.subarray(at + KEY_BYTES, at + RECORD_BYTES),
      );
    }
  }

  missing(texts: readonly string[]): string[] {
    return [...new Set(texts)].filter((text) => !this.#packed.has(keyOf(text)));
  }

  get(text: string): Int8Array {
    const packed = this.#packed.get(keyOf(text));
    if (!packed) throw new Error(`No vector is stored for "${text}".`);
    return unpack(packed);
  }

  async add(texts: readonly string[], embed: Embed, what: string, task: Task = {}): Promise<void> {
    for (const [index, text] of texts.entries()) {
      task.signal?.throwIfAborted();
      this.#packed.set(keyOf(text), pack(await embed(text)));
      const done = index + 1;
      if (done % TEXTS_BETWEEN_PAUSES > 0 && done < texts.length) continue;
      task.onProgress?.({ what, done, total: texts.length });
      await setImmediate();
    }
  }

  /** The vectors of `texts`, and up to `spare` others. In order of key, so that a small change is a small diff. */
  records(texts: readonly string[], spare = 0): Buffer {
    const wanted = new Set(texts.map(keyOf));
    const others = [...this.#packed.keys()].filter((key) => !wanted.has(key)).slice(0, spare);
    const keys = [...wanted, ...others].sort();
    return Buffer.concat(keys.flatMap((key) => [Buffer.from(key, "hex"), this.#packed.get(key) as Uint8Array]));
  }
}
