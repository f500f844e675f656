import { readFile } from "node:fs/promises";
import { AlidadeError } from "../core/errors.js";
import { cachePath, packagePath } from "../core/package.js";
import type { VectorEngine } from "./evidence.js";
import { readCached, writeCached } from "./models/cache-file.js";
import { VECTOR_RECIPES } from "./models/lock.js";
import type { Task } from "./models/task.js";
import { VectorStore } from "./models/vector-store.js";
import type { Embed } from "./models/vectors.js";

/** Vectors kept for other catalogues than this one. */
const SPARE_VECTORS = 20_000;

/** The encoders' vectors of the built-in catalogue come with it, since they take minutes to make. */
export const shippedVectorsPath = (engine: VectorEngine): string =>
  packagePath("catalog", "vectors", `${engine}-${VECTOR_RECIPES[engine]}.bin`);

/** The vectors of `texts`, shipped or cached where they can be. Throws rather than embed more than `mostToEmbed`. */
export async function passageVectors(
  engine: VectorEngine,
  texts: readonly string[],
  embed: Embed,
  { mostToEmbed = Number.POSITIVE_INFINITY, ...task }: Task & { mostToEmbed?: number } = {},
): Promise<VectorStore> {
  const path = cachePath("search", `${engine}-vectors-${VECTOR_RECIPES[engine]}.bin`);
  const shipped = engine === "static" ? undefined : await readFile(shippedVectorsPath(engine));
  const store = new VectorStore(await readCached(path), shipped);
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
