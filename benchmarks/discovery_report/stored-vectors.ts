import { existsSync, readFileSync } from "node:fs";
import type { Catalog } from "../../src/catalog/catalog.js";
import { AlidadeError } from "../../src/core/errors.js";
import { packagePath } from "../../src/core/package.js";
import { groupsOf, passagesOf } from "../../src/search/groups.js";
import { writeWhole } from "../../src/search/models/cache-file.js";
import { Model, VECTOR_RECIPE } from "../../src/search/models/model.js";
import type { Task } from "../../src/search/models/task.js";
import { VectorStore } from "../../src/search/models/vector-store.js";
import { Bm25Ranker } from "../../src/search/rankers/bm25.js";
import { buildBm25Index } from "../../src/search/rankers/bm25-index.js";
import { readQuery } from "../../src/search/text/query.js";
import type { LabelledRequest } from "./requests.js";

export const EMBEDDED = ["static", "contextual"] as const;
export type StoredVectors = Record<(typeof EMBEDDED)[number], VectorStore>;

const fileOf = (engine: string): string =>
  packagePath("benchmarks", "discovery_report", "vectors", `${engine}-${VECTOR_RECIPE}.bin`);

export function readStoredVectors(): StoredVectors {
  const read = (file: string) => new VectorStore(existsSync(file) ? readFileSync(file) : undefined);
  return { static: read(fileOf("static")), contextual: read(fileOf("contextual")) };
}

/** Every text whose vector the report needs: the catalogue's passages, and the requests as search reads them. */
export function embeddedTexts(catalog: Catalog, requests: readonly LabelledRequest[]): string[] {
  const groups = groupsOf(catalog);
  const vocabulary = new Bm25Ranker(buildBm25Index(groups));
  return [
    ...groups.flatMap(passagesOf),
    ...requests.flatMap(({ query }) => readQuery(query, vocabulary).passages.contextual),
  ];
}

export function requireFresh(stored: StoredVectors, texts: readonly string[]): void {
  const missing = EMBEDDED.flatMap((engine) => stored[engine].missing(texts));
  if (missing.length === 0) return;
  throw new AlidadeError(
    "STALE_VECTORS",
    `${new Set(missing).size} texts have no stored vector. Run: npm run discovery-report -- --refresh`,
  );
}

/** Embeds what is new and drops what is no longer used. This alone needs the model. */
export async function refreshStoredVectors(stored: StoredVectors, texts: readonly string[], task: Task): Promise<void> {
  const model = new Model();
  try {
    for (const engine of EMBEDDED) {
      const missing = stored[engine].missing(texts);
      if (missing.length > 0) {
        await model.download(task);
        await model.distil(task);
        const embed = engine === "static" ? await model.staticEmbedder() : (await model.encoder()).embed;
        await stored[engine].add(missing, embed, `Embedding (${engine})`, task);
      }
      await writeWhole(fileOf(engine), stored[engine].records(texts));
    }
  } finally {
    await model.close();
  }
}
