import type { Catalog } from "../catalog/catalog.js";
import { AlidadeError, asAlidadeError, type Warning } from "../core/errors.js";
import type { Facets } from "../core/facets.js";
import { answer } from "./answer.js";
import { ENGINES, type Engine } from "./evidence.js";
import { type FacetCounts, facetCounts } from "./facets/counts.js";
import { Narrowing } from "./facets/narrowing.js";
import { groupsOf, searchedGroups } from "./groups.js";
import { LanguageSupport } from "./language-support.js";
import { Lineup } from "./lineup.js";
import { Model } from "./models/model.js";
import type { Progress } from "./models/task.js";
import { checkRequest } from "./request.js";
import type { SearchRequest, SearchResult } from "./schema.js";

export type { FacetCounts };

/** A search embeds this many new passages, a few seconds' work, on the spot. More wait for `prepare`. */
const MOST_EMBEDDED_ON_DEMAND = 1000;
const MENDED_BY_SETUP = new Set(["MODEL_NOT_FOUND", "MODEL_NOT_PREPARED"]);

export interface SearcherOptions {
  /** A folder with the files that models.lock lists. Default: ALIDADE_MODEL_DIR, else the cache. */
  modelDir?: string;
  /** Whether the sentence encoder ranks too. Default: true. */
  contextual?: boolean;
  /** Start `prepare` in the background, and answer with what is ready meanwhile. Default: false. */
  download?: boolean;
  /** Whether, once it has been prepared, a query in another language may start a download. Default: true. */
  downloadAtNeed?: boolean;
  onProgress?: (progress: Progress) => void;
}

/** Finds operations in one catalogue. It needs no QGIS. */
export class Searcher {
  readonly #catalog: Catalog;
  readonly #options: SearcherOptions;
  readonly #narrowing: Narrowing;
  readonly #model: Model;
  readonly #languages: LanguageSupport;
  readonly #wanted: readonly Engine[];
  readonly #closing = new AbortController();
  #loading?: Promise<Lineup>;
  #lineup?: Lineup;
  #preparing?: Promise<void>;
  /** Why a wanted ranker is absent. */
  #obstacle?: AlidadeError;

  constructor(catalog: Catalog, options: SearcherOptions = {}) {
    this.#catalog = catalog;
    this.#options = options;
    this.#narrowing = new Narrowing(groupsOf(catalog));
    this.#model = new Model(options.modelDir);
    this.#languages = new LanguageSupport(this.#model, this.#task, options.contextual !== false);
    this.#wanted = ENGINES.filter((engine) => engine !== "contextual" || options.contextual !== false);
    // A failure is kept as the obstacle, and every result tells of it. The user's own folder is not written unasked.
    if (options.download) this.#prepareOnce(!this.#model.isUsers).catch(() => undefined);
  }

  /** Waits for what is on disk to load, never for a download or a distillation. */
  async search(given: SearchRequest): Promise<SearchResult> {
    const { request, warnings } = checkRequest(given);
    const lineup = await this.#load();
    const isForeign = lineup.isForeign(request.query);
    if (isForeign) warnings.push(...(await this.#languages.joinTo(lineup, MOST_EMBEDDED_ON_DEMAND)));
    const evidence = await lineup.evidenceFor(request.query, isForeign);
    this.#closing.signal.throwIfAborted();
    const shortfall = this.#shortfall(ENGINES.filter((engine) => evidence.whole.scores[engine]));
    return answer(this.#catalog, this.#narrowing, request, evidence, shortfall ? [...warnings, shortfall] : warnings);
  }

  /** Fetches and builds whatever English needs. From then on, the multilingual model is fetched at first need. */
  async prepare(): Promise<void> {
    await this.#preparing?.catch(() => undefined);
    await this.#prepareOnce(true);
  }

  /** Fetches the multilingual model now. */
  async prepareLanguages(): Promise<void> {
    await this.#languages.fetch();
  }

  get lacksLanguages(): boolean {
    return this.#languages.shouldBeFetched;
  }

  /** Before the first search, this goes by which files exist. */
  status(): { engines: string[]; detail: string } {
    const engines = this.#lineup?.engines ?? (this.#model.seemsReady ? [...this.#wanted] : ["bm25"]);
    return { engines, detail: this.#shortfall(engines)?.message ?? `The model is in ${this.#model.folder}.` };
  }

  counts(facets: Facets): FacetCounts {
    return facetCounts(this.#narrowing, facets);
  }

  async close(): Promise<void> {
    this.#closing.abort(new AlidadeError("SHUTTING_DOWN", "The searcher has been closed."));
    await Promise.allSettled([this.#loading, this.#preparing]);
    await Promise.all([this.#languages.close(), this.#model.close()]);
  }

  #load(): Promise<Lineup> {
    this.#closing.signal.throwIfAborted();
    this.#loading ??= (async () => {
      const lineup = await Lineup.withBm25(searchedGroups(this.#catalog));
      const task = { ...this.#task, mostToEmbed: MOST_EMBEDDED_ON_DEMAND };
      try {
        await lineup.addStatic(this.#model, this.#task);
        if (this.#wanted.includes("contextual")) await lineup.addContextual(this.#model, task);
      } catch (error) {
        this.#obstacle = asAlidadeError(error);
      }
      this.#lineup = lineup;
      return lineup;
    })();
    return this.#loading;
  }

  #prepareOnce(mayDownload: boolean): Promise<void> {
    this.#languages.fetchesAtNeed = !this.#model.isUsers && this.#options.downloadAtNeed !== false;
    this.#preparing ??= this.#fetchAndBuild(mayDownload)
      .catch((error) => {
        this.#obstacle = asAlidadeError(error);
        throw this.#obstacle;
      })
      .finally(() => {
        this.#preparing = undefined;
      });
    return this.#preparing;
  }

  async #fetchAndBuild(mayDownload: boolean): Promise<void> {
    const lineup = await this.#load();
    if (lineup.engines.length === this.#wanted.length) return;
    if (mayDownload) await this.#model.download(this.#task);
    await this.#model.distil(this.#task);
    await lineup.addStatic(this.#model, this.#task);
    if (this.#wanted.includes("contextual")) await lineup.addContextual(this.#model, this.#task);
  }

  get #task() {
    return { onProgress: this.#options.onProgress, signal: this.#closing.signal };
  }

  #shortfall(engines: readonly string[]): Warning | undefined {
    if (engines.length === this.#wanted.length) return undefined;
    const cause = this.#obstacle ?? new AlidadeError("MODEL_NOT_PREPARED", "The model is not set up yet.");
    const fix = MENDED_BY_SETUP.has(cause.code) ? " Run `alidade setup`." : "";
    const underWay = this.#preparing && (!this.#model.isUsers || cause.code === "MODEL_NOT_PREPARED");
    const why = underWay ? "The model is being prepared in the background." : `${cause.message}${fix}`;
    return engines.length === 1
      ? { code: "MODEL_UNAVAILABLE", message: `BM25 answers alone, which finds less. ${why}` }
      : { code: "CONTEXTUAL_UNAVAILABLE", message: `The contextual ranker is left out. ${why}` };
  }
}
