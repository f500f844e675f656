import { searchable } from "../catalog/access.js";
import type { Catalog } from "../catalog/catalog.js";
import { memoOf } from "../core/memo.js";
import type { SearchRequest, SearchResult } from "../search/schema.js";
import { Searcher, type SearcherOptions } from "../search/searcher.js";

const ANSWERS_KEPT = 500;
const LONGEST_KEPT = 4000;

interface Edition {
  catalog: Catalog;
  searcher: Searcher;
  answers: ReturnType<typeof memoOf<Promise<string>>>;
}

/** Search over a catalogue that changes. A searcher that has been replaced is closed once its work is done. */
export class LiveSearch {
  readonly #work = new Map<Searcher, Set<Promise<unknown>>>();
  readonly #asking = new Set<Promise<unknown>>();
  #latest: Edition | undefined;
  /** Once asked to prepare, it may fetch what a later catalogue or query needs. */
  #mayDownload = false;

  constructor(
    readonly catalog: () => Catalog,
    readonly options: SearcherOptions,
  ) {}

  get searcher(): Searcher {
    return this.#current.searcher;
  }

  get #current(): Edition {
    const catalog = this.catalog();
    if (this.#latest?.catalog === catalog) return this.#latest;
    const old = this.#latest?.searcher;
    const searcher = new Searcher(searchable(catalog), { download: this.#mayDownload, ...this.options });
    this.#latest = { catalog, searcher, answers: memoOf(ANSWERS_KEPT) };
    this.#work.set(searcher, new Set());
    if (old) this.#retire(old).catch(() => {});
    return this.#latest;
  }

  /** The same question always gets the same answer, so recent answers are kept, as text that no caller can alter. */
  async search(request: SearchRequest): Promise<SearchResult> {
    const question = JSON.stringify(request);
    const ask = (): Promise<string> => this.#using(async (searcher) => JSON.stringify(await searcher.search(request)));
    const { answers } = this.#current;
    const answer = answers.memo(question, { context: ask });
    this.#asking.add(answer);
    let lasting = false;
    try {
      const result: SearchResult = JSON.parse(await answer);
      // An answer given while a ranker was missing is not the lasting one.
      lasting = question.length <= LONGEST_KEPT && !result.warnings.some(({ code }) => code.endsWith("_UNAVAILABLE"));
      return result;
    } finally {
      this.#asking.delete(answer);
      if (!lasting) answers.delete(question);
    }
  }

  /** If the catalogue changes meanwhile, the newer searcher is prepared too. */
  async prepare(): Promise<void> {
    const catalog = this.catalog();
    await this.#using((searcher) => searcher.prepare());
    this.#mayDownload = true;
    if (this.catalog() !== catalog) await this.prepare();
  }

  async close(): Promise<void> {
    // The encoder complains on stderr if it is closed under a search.
    await Promise.allSettled(this.#asking);
    await Promise.all([...this.#work.keys()].map((searcher) => searcher.close()));
  }

  #using<T>(work: (searcher: Searcher) => Promise<T>): Promise<T> {
    const { searcher } = this;
    const done = work(searcher);
    this.#work.get(searcher)?.add(done);
    return done.finally(() => this.#work.get(searcher)?.delete(done));
  }

  async #retire(searcher: Searcher): Promise<void> {
    await Promise.allSettled([...(this.#work.get(searcher) ?? [])]);
    await searcher.close();
    this.#work.delete(searcher);
  }
}
