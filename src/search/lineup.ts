import { ENGINES, type Engine, type Evidence, gatherEvidence, type QueryVectors, type Rankers } from "./evidence.js";
import { type Group, passagesOf } from "./groups.js";
import { IndexCache } from "./index-cache.js";
import type { Model } from "./models/model.js";
import type { Task } from "./models/task.js";
import type { Embed } from "./models/vectors.js";
import { passageVectors } from "./passage-vectors.js";
import { Bm25Ranker } from "./rankers/bm25.js";
import { buildContextualIndex } from "./rankers/contextual.js";
import { readQuery } from "./text/query.js";

/** The rankers that are loaded, with what embeds a query for each. Builders are imported only on a cache miss. */
export class Lineup {
  readonly #groups: readonly Group[];
  readonly #cache: IndexCache;
  readonly #rankers: Rankers;
  readonly #embedders = new Map<keyof QueryVectors, Embed>();

  private constructor(groups: readonly Group[], cache: IndexCache, bm25: Bm25Ranker) {
    this.#groups = groups;
    this.#cache = cache;
    this.#rankers = { bm25 };
  }

  static async withBm25(groups: readonly Group[]): Promise<Lineup> {
    const cache = new IndexCache(groups);
    const index = await cache.get("bm25", async () => (await import("./rankers/bm25-index.js")).buildBm25Index(groups));
    return new Lineup(groups, cache, new Bm25Ranker(index));
  }

  get engines(): Engine[] {
    return ENGINES.filter((engine) => this.#rankers[engine]);
  }

  async addStatic(model: Model, task: Task): Promise<void> {
    if (this.#rankers.static) return;
    const embed = await model.staticEmbedder();
    this.#rankers.static = await this.#cache.get("static", async () => {
      const { buildStaticIndex } = await import("./rankers/static-index.js");
      const passages = this.#groups.map(passagesOf);
      const store = await passageVectors("static", passages.flat(), embed, task);
      return buildStaticIndex(passages, (text) => store.get(text));
    });
    this.#embedders.set("static", embed);
  }

  async addContextual(model: Model, task: Task & { mostToEmbed?: number }): Promise<void> {
    if (this.#rankers.contextual) return;
    const { embed } = await model.encoder();
    this.#rankers.contextual = await this.#cache.get("contextual", async () => {
      const passages = this.#groups.map(passagesOf);
      const store = await passageVectors("contextual", passages.flat(), embed, task);
      return buildContextualIndex(passages, (text) => store.get(text));
    });
    this.#embedders.set("contextual", embed);
  }

  async evidenceFor(written: string): Promise<Evidence> {
    const query = readQuery(written, this.#rankers.bm25);
    const vectors: QueryVectors = {};
    for (const [engine, embed] of this.#embedders) {
      const embedded: Int8Array[] = [];
      for (const passage of query.passages[engine]) embedded.push(await embed(passage));
      vectors[engine] = embedded;
    }
    return gatherEvidence(this.#rankers, query, vectors);
  }
}
