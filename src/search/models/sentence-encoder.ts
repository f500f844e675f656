import { availableParallelism } from "node:os";
import { join } from "node:path";
import { AlidadeError, messageOf } from "../../core/errors.js";
import { cachePath } from "../../core/package.js";
import type { WordPieces } from "./tokenizer.js";
import { addTo, DIMENSIONS, type Embed, quantise, zeros } from "./vectors.js";

/** The longest input that the model was trained on. */
export const MAX_TOKENS = 126;
const MAX_THREADS = 4;

export const SESSION_OPTIONS = {
  // Texts come in every length, and the runtime would keep memory for each.
  enableCpuMemArena: false,
  enableMemPattern: false,
  intraOpNumThreads: Math.min(MAX_THREADS, Math.ceil(availableParallelism() / 2)),
};

export interface SentenceEncoder {
  embed: Embed;
  /** One pooled vector for each sentence of token ids. All must be of one length. */
  pool(sentences: number[][]): Promise<Float32Array[]>;
  close(): Promise<void>;
}

export async function optionalRuntime<Module>(importing: Promise<Module>): Promise<Module> {
  try {
    return await importing;
  } catch (error) {
    throw new AlidadeError(
      "MODEL_RUNTIME_MISSING",
      `The optional package onnxruntime-node did not load (${messageOf(error).split("\n")[0]}); it has no build for ` +
        "Intel Macs. Without it there is no contextual ranker and no model for other languages. For the static ranker, " +
        `run "alidade setup" on another machine, and copy its cache's models folder to ${cachePath("models")}.`,
    );
  }
}

export async function loadSentenceEncoder(folder: string, pieces: WordPieces): Promise<SentenceEncoder> {
  const { InferenceSession, Tensor } = await optionalRuntime(import("onnxruntime-node"));
  const session = await InferenceSession.create(join(folder, "onnx", "model_quantized.onnx"), SESSION_OPTIONS);

  async function pool(sentences: number[][]): Promise<Float32Array[]> {
    const ids = sentences.flatMap((sentence) => [pieces.opening, ...sentence, pieces.closing]);
    const length = ids.length / sentences.length;
    const tensor = (values: number[]) =>
      new Tensor("int64", BigInt64Array.from(values, BigInt), [sentences.length, length]);
    const { last_hidden_state: states } = await session.run({
      input_ids: tensor(ids),
      attention_mask: tensor(ids.map(() => 1)),
      token_type_ids: tensor(ids.map(() => 0)),
    });
    return sentences.map((_, row) => {
      const mean = zeros();
      for (let at = 0; at < length; at++)
        addTo(mean, states?.data as Float32Array, 1 / length, (row * length + at) * DIMENSIONS);
      return mean;
    });
  }

  return {
    pool,
    // One text a run: the quantised model scales by the whole batch, so company would change a text's vector.
    async embed(texts) {
      const vectors: Float32Array[] = [];
      for (const text of texts) vectors.push(...(await pool([pieces.ids(text).slice(0, MAX_TOKENS)])));
      return vectors.map(quantise);
    },
    close: () => session.release(),
  };
}
