import { readFile, realpath } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { MAX_TOKENS, optionalRuntime, SESSION_OPTIONS } from "./sentence-encoder.js";
import { loadWordPieces } from "./tokenizer.js";
import { addTo, DIMENSIONS, type Embed, quantise, zeros } from "./vectors.js";

export interface MultilingualEncoder {
  embed: Embed;
  close(): Promise<void>;
}

export async function loadMultilingualEncoder(folder: string): Promise<MultilingualEncoder> {
  const { InferenceSession, Tensor } = await optionalRuntime(import("onnxruntime-node"));
  const { bertGraph, tensorsIn } = await optionalRuntime(import("./bert-graph.js"));
  const pieces = await loadWordPieces(folder);
  const config = JSON.parse(await readFile(join(folder, "config.json"), "utf8"));
  // The runtime refuses weights that a link leads out of the folder, and a hub's cache is made of links.
  const weights = await realpath(join(folder, "model.safetensors"));
  const session = await InferenceSession.create(bertGraph(config, basename(weights), await tensorsIn(weights)), {
    ...SESSION_OPTIONS,
    extra: { session: { model_external_initializers_file_folder_path: dirname(weights) } },
  });
  const rows = (values: number[][]) =>
    new Tensor("int64", BigInt64Array.from(values.flat(), BigInt), [values.length, values[0]?.length ?? 0]);

  return {
    // Reading the weights is most of the work for a short text, so texts of one length share a run.
    async embed(texts) {
      const sentences = texts.map((text) => [pieces.opening, ...pieces.ids(text).slice(0, MAX_TOKENS), pieces.closing]);
      const vectors = new Map<number[], Int8Array>();
      for (const length of new Set(sentences.map((ids) => ids.length))) {
        const batch = sentences.filter((ids) => ids.length === length);
        const positions = [...Array(length).keys()];
        const { states } = await session.run({ ids: rows(batch), positions: rows([positions]), types: rows([[0]]) });
        for (const [row, ids] of batch.entries()) {
          const sum = zeros();
          for (const at of positions) addTo(sum, states?.data as Float32Array, 1, (row * length + at) * DIMENSIONS);
          vectors.set(ids, quantise(sum));
        }
      }
      return sentences.map((ids) => vectors.get(ids) as Int8Array);
    },
    close: () => session.release(),
  };
}
