import type { Catalog } from "../catalog/catalog.js";
import type { Facets } from "../core/facets.js";
import type { NarrowingFacet, SearchRequest, SearchResult } from "./schema.js";

export interface SearcherOptions {
  modelDir?: string;
  contextual?: boolean;
  download?: boolean;
  onProgress?: (progress: { what: string; done: number; total: number }) => void;
}

/** For each facet, the survivors that each value would leave beside the other declared facets. */
export type FacetCounts = Record<NarrowingFacet, Record<string, number>>;

export class Searcher {
  constructor(
    readonly catalog: Catalog,
    readonly options: SearcherOptions = {},
  ) {}

  async search(request: SearchRequest): Promise<SearchResult> {
    const words = request.query.toLowerCase().split(/\W+/);
    const score = (text: string): number => words.filter((word) => text.toLowerCase().includes(word)).length;
    const heads = this.catalog.entries.filter((entry) => !entry.folded_into);
    const candidates = heads
      .sort((a, b) => score(`${b.id} ${b.title}`) - score(`${a.id} ${a.title}`))
      .slice(0, Math.min(30, request.limit ?? 30))
      .map(({ id, title, distinguishes, withheld, unverified }) => {
        const alternatives = this.catalog.alternatives(id);
        return { id, title, distinguishes, found_by: ["bm25"], alternatives, withheld, unverified };
      });
    return { status: "ranked", survivors: heads.length, hint: "", candidates, engines: ["bm25"], warnings: [] };
  }

  async prepare(): Promise<void> {}

  status(): { engines: string[]; detail: string } {
    return { engines: ["bm25"], detail: "" };
  }

  counts(_facets: Facets): FacetCounts {
    return { inputs: {}, produces: {}, cardinality: {}, changes: {}, grid: {}, reach: {} };
  }

  async close(): Promise<void> {}
}
