import { AlidadeError } from "../core/errors.js";
import { cachePath } from "../core/package.js";
import { readCached, writeCached } from "./models/cache-file.js";
import { VECTOR_RECIPE } from "./models/model.js";
import type { Task } from "./models/task.js";
import { VectorStore } from "./models/vector-store.js";
import type { Embed } from "./models/vectors.js";

/** Vectors kept for other catalogues than this one. */
const SPARE_VECTORS = 20_000;

/** The vectors of `texts`, from the cache where it has them. Throws rather than embed more than `mostToEmbed`. */
export async function passageVectors(
  engine: "static" | "contextual",
  texts: readonly string[],
  embed: Embed,
  { mostToEmbed = Number.POSITIVE_INFINITY, ...task }: Task & { mostToEmbed?: number } = {},
): Promise<VectorStore> {
  const path = cachePath("search", `${engine}-vectors-${VECTOR_RECIPE}.bin`);
  const store = new VectorStore(await readCached(path));
  const missing = store.missing(texts);
  if (missing.length > mostToEmbed) {
    throw new AlidadeError("MODEL_NOT_PREPARED", `${missing.length} passages of the catalogue are not embedded yet.`);
  }
  if (missing.length > 0) {
    await store.add(missing, embed, `Embedding the catalogue (${engine})`, task);
    await writeCached(path, store.records(texts, SPARE_VECTORS));
  }
  return store;
}
