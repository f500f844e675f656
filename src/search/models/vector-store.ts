import { setImmediate } from "node:timers/promises";
import { sha256 } from "./cache-file.js";
import type { Task } from "./task.js";
import { DIMENSIONS, type Embed, pack, unpack } from "./vectors.js";

const KEY_BYTES = 8;
const RECORD_BYTES = KEY_BYTES + DIMENSIONS / 2;
const TEXTS_BETWEEN_PAUSES = 48;

const keyOf = (text: string): string => sha256(text).toString("hex", 0, KEY_BYTES);

/** Vectors by the hash of their text, so that only a changed text is embedded again. */
export class VectorStore {
  readonly #packed = new Map<string, Uint8Array>();

  constructor(...files: (Buffer | undefined)[]) {
    const records = Buffer.concat(files.filter((file) => file !== undefined));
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
    // Texts of like length can share a run.
    const byLength = texts.toSorted((a, b) => a.length - b.length);
    for (let done = 0; done < texts.length; ) {
      task.signal?.throwIfAborted();
      const some = byLength.slice(done, done + TEXTS_BETWEEN_PAUSES);
      for (const [at, vector] of (await embed(some)).entries())
        this.#packed.set(keyOf(some[at] as string), pack(vector));
      done += some.length;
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
