import { searchable } from "../catalog/access.js";
import type { Catalog } from "../catalog/catalog.js";
import type { SearchRequest, SearchResult } from "../search/schema.js";
import { Searcher, type SearcherOptions } from "../search/searcher.js";

/** Search over a catalogue that changes. A searcher that has been replaced is closed once its work is done. */
export class LiveSearch {
  readonly #work = new Map<Searcher, Set<Promise<unknown>>>();
  #latest: { catalog: Catalog; searcher: Searcher } | undefined;

  constructor(
    readonly catalog: () => Catalog,
    readonly options: SearcherOptions,
  ) {}

  get searcher(): Searcher {
    const catalog = this.catalog();
    if (this.#latest?.catalog === catalog) return this.#latest.searcher;
    const old = this.#latest?.searcher;
    const searcher = new Searcher(searchable(catalog), this.options);
    this.#latest = { catalog, searcher };
    this.#work.set(searcher, new Set());
    if (old) this.#retire(old).catch(() => {});
    return searcher;
  }

  search(request: SearchRequest): Promise<SearchResult> {
    return this.#using((searcher) => searcher.search(request));
  }

  /** If the catalogue changes meanwhile, the newer searcher is prepared too. */
  async prepare(): Promise<void> {
    const catalog = this.catalog();
    await this.#using((searcher) => searcher.prepare());
    if (this.catalog() !== catalog) await this.prepare();
  }

  async close(): Promise<void> {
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
