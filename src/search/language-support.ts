import { type AlidadeError, asAlidadeError, type Warning } from "../core/errors.js";
import type { Lineup } from "./lineup.js";
import type { Model } from "./models/model.js";
import { MultilingualModel } from "./models/multilingual-model.js";
import type { Task } from "./models/task.js";

const NOT_ENGLISH: Warning = {
  code: "QUERY_NOT_ENGLISH",
  message: "The query is not in English, and only a glossary read it. In English it would find more.",
};

/** Brings in the multilingual model when a query first calls for it, and says why when it cannot. */
export class LanguageSupport {
  fetchesAtNeed = false;
  readonly #model: MultilingualModel;
  #joining?: Promise<void>;
  #preparing?: Promise<void>;
  #obstacle?: AlidadeError;

  constructor(
    private readonly english: Model,
    private readonly task: Task,
    private readonly isWanted: boolean,
  ) {
    this.#model = new MultilingualModel(english);
  }

  /** A folder of the user's is theirs to fill. */
  get shouldBeFetched(): boolean {
    return this.isWanted && !this.english.isUsers && !this.#model.seemsReady;
  }

  async fetch(): Promise<void> {
    if (this.isWanted && !this.english.isUsers) await this.#model.download(this.task);
  }

  /** Waits for what is on disk to load, never for a download. Returns the warnings for a reply that goes without. */
  async joinTo(lineup: Lineup, mostToEmbed: number): Promise<Warning[]> {
    if (!this.isWanted) return this.#unavailable("It is switched off by `contextual: false`.");
    if (this.#preparing) return this.#unavailable("It is being fetched in the background: search again soon.");
    const failed = this.#obstacle;
    try {
      this.#joining ??= lineup.addMultilingual(this.#model, { ...this.task, mostToEmbed });
      await this.#joining;
      return [];
    } catch (error) {
      this.#joining = undefined;
      const cause = asAlidadeError(error);
      if (cause.code === "MODEL_RUNTIME_MISSING") return this.#unavailable(cause.message);
      if (!this.fetchesAtNeed && cause.code !== "MODEL_NOT_PREPARED") {
        const fix = this.english.isUsers
          ? "Put there the files that models.lock lists for it."
          : "Run `alidade setup`.";
        return this.#unavailable(`${cause.message} ${fix}`);
      }
      this.#preparing ??= this.#prepare(lineup);
      return this.#unavailable(failed?.message ?? "It is being fetched in the background: search again soon.");
    }
  }

  async close(): Promise<void> {
    await Promise.allSettled([this.#joining, this.#preparing]);
    await this.#model.close();
  }

  async #prepare(lineup: Lineup): Promise<void> {
    try {
      if (this.fetchesAtNeed) await this.fetch();
      await lineup.addMultilingual(this.#model, this.task);
    } catch (error) {
      this.#obstacle = asAlidadeError(error);
    } finally {
      this.#preparing = undefined;
    }
  }

  #unavailable(why: string): Warning[] {
    return [NOT_ENGLISH, { code: "MULTILINGUAL_UNAVAILABLE", message: `The multilingual model is left out. ${why}` }];
  }
}
