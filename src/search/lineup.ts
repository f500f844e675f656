import { ENGINES, type Engine, type Evidence, gatherEvidence, mapParts, type Parts, type Rankers } from "./evidence.js";
import { type Group, passagesOf } from "./groups.js";
import { IndexCache } from "./index-cache.js";
import { isForeign } from "./languages/detect.js";
import { buildLexicon, lexiconWords } from "./languages/translate.js";
import type { Model } from "./models/model.js";
import type { MultilingualModel } from "./models/multilingual-model.js";
import type { Task } from "./models/task.js";
import { passageVectors } from "./passage-vectors.js";
import { Bm25Ranker } from "./rankers/bm25.js";
import { buildContextualIndex } from "./rankers/contextual.js";
import { type Reader, readRequest } from "./reader.js";

/** The rankers that are loaded, with what embeds a query for each. Builders are imported only on a cache miss. */
export class Lineup {
  readonly #groups: readonly Group[];
  readonly #cache: IndexCache;
  readonly #rankers: Rankers;
  readonly #reader: Reader;

  private constructor(groups: readonly Group[], cache: IndexCache, bm25: Bm25Ranker) {
    this.#groups = groups;
    this.#cache = cache;
    this.#rankers = { bm25 };
    this.#reader = { vocabulary: bm25, embedders: {} };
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
    this.#reader.embedders.static = embed;
  }

  async addContextual(model: Model, task: Task & { mostToEmbed?: number }): Promise<void> {
    if (this.#rankers.contextual) return;
    const { embed } = await model.encoder();
    this.#rankers.contextual = await this.#cache.get("contextual", async () => {
      const passages = this.#groups.map(passagesOf);
      const store = await passageVectors("contextual", passages.flat(), embed, task);
      return buildContextualIndex(passages, (text) => store.get(text));
    });
    this.#reader.embedders.contextual = embed;
  }

  async addMultilingual(model: MultilingualModel, task: Task & { mostToEmbed?: number }): Promise<void> {
    if (this.#rankers.multilingual) return;
    const { embed } = await model.encoder();
    const { index, lexicon } = await this.#cache.get("multilingual", async () => {
      const passages = this.#groups.map(passagesOf);
      const words = lexiconWords(this.#rankers.bm25);
      const store = await passageVectors("multilingual", [...passages.flat(), ...words], embed, task);
      const vectorOf = (text: string) => store.get(text);
      return { index: buildContextualIndex(passages, vectorOf), lexicon: buildLexicon(words, vectorOf) };
    });
    this.#rankers.multilingual = index;
    this.#reader.lexicon = lexicon;
    this.#reader.embedders.multilingual = embed;
  }

  isForeign(written: string): boolean {
    return isForeign(written, this.#rankers.bm25);
  }

  async evidenceFor(written: string, foreign: boolean): Promise<Parts<Evidence>> {
    return mapParts(await readRequest(written, foreign, this.#reader), (part) => gatherEvidence(this.#rankers, part));
  }
}
