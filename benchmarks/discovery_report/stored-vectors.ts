import { existsSync, readFileSync } from "node:fs";
import { AlidadeError } from "../../src/core/errors.js";
import { packagePath } from "../../src/core/package.js";
import type { VectorEngine } from "../../src/search/evidence.js";
import { writeWhole } from "../../src/search/models/cache-file.js";
import { VECTOR_RECIPES } from "../../src/search/models/lock.js";
import { Model } from "../../src/search/models/model.js";
import { MultilingualModel } from "../../src/search/models/multilingual-model.js";
import { VectorStore } from "../../src/search/models/vector-store.js";
import type { Embed } from "../../src/search/models/vectors.js";
import { shippedVectorsPath } from "../../src/search/passage-vectors.js";

const EMBEDDED = ["static", "contextual", "multilingual"] as const;

const ownPath = (engine: VectorEngine): string =>
  packagePath("benchmarks", "discovery_report", "vectors", `${engine}-${VECTOR_RECIPES[engine]}.bin`);

const readIfThere = (file: string): Buffer | undefined => (existsSync(file) ? readFileSync(file) : undefined);

const byEngine = <Value>(make: (engine: VectorEngine) => Value) =>
  Object.fromEntries(EMBEDDED.map((engine) => [engine, make(engine)])) as Record<VectorEngine, Value>;

/** The real models, each fetched and loaded only if a text needs it. */
export class Models {
  readonly #english = new Model();
  readonly #multilingual = new MultilingualModel(this.#english);
  readonly #loaded = new Map<VectorEngine, Embed>();

  async embedder(engine: VectorEngine): Promise<Embed> {
    const embed = this.#loaded.get(engine) ?? (await this.#load(engine));
    this.#loaded.set(engine, embed);
    return embed;
  }

  async close(): Promise<void> {
    await Promise.all([this.#english.close(), this.#multilingual.close()]);
  }

  async #load(engine: VectorEngine): Promise<Embed> {
    const model = engine === "multilingual" ? this.#multilingual : this.#english;
    if (!model.seemsReady) await model.download({});
    if (engine !== "static") return (await model.encoder()).embed;
    await this.#english.distil({});
    return this.#english.staticEmbedder();
  }
}

/** The vectors that ship with the catalogue, and the report's own. With `models`, it embeds the texts that they lack. */
export class StoredVectors {
  readonly #stores = byEngine(
    (engine) => new VectorStore(readIfThere(shippedVectorsPath(engine)), readIfThere(ownPath(engine))),
  );
  readonly #used = byEngine(() => ({ catalog: new Set<string>(), requests: new Set<string>() }));

  constructor(private readonly models?: Models) {}

  async need(engine: VectorEngine, texts: readonly string[], of: "catalog" | "requests"): Promise<void> {
    for (const text of texts) this.#used[engine][of].add(text);
    const missing = this.#stores[engine].missing(texts);
    if (missing.length === 0) return;
    if (!this.models) {
      const message = `"${missing[0]}" has no stored vector. Run: npm run discovery-report -- --refresh`;
      throw new AlidadeError("STALE_VECTORS", message);
    }
    await this.#stores[engine].add(missing, await this.models.embedder(engine), engine);
  }

  vectorOf(engine: VectorEngine): (text: string) => Int8Array {
    return (text) => this.#stores[engine].get(text);
  }

  embedder(engine: VectorEngine): Embed {
    return async (texts) => {
      await this.need(engine, texts, "requests");
      return texts.map(this.vectorOf(engine));
    };
  }

  /** Keeps what has been needed, and up to `spare` others. */
  async save(spare = 0): Promise<void> {
    for (const engine of EMBEDDED) {
      const { catalog, requests } = this.#used[engine];
      const store = this.#stores[engine];
      const isShipped = engine !== "static";
      if (isShipped) await writeWhole(shippedVectorsPath(engine), store.records([...catalog]));
      await writeWhole(ownPath(engine), store.records([...requests, ...(isShipped ? [] : catalog)], spare));
    }
  }
}
