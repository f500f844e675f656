import type { Catalog } from "../../src/catalog/catalog.js";
import type { Facets } from "../../src/core/facets.js";
import { answer } from "../../src/search/answer.js";
import { ENGINES, type Engine, type Evidence, gatherEvidence, type Rankers } from "../../src/search/evidence.js";
import { Narrowing } from "../../src/search/facets/narrowing.js";
import { groupsOf, passagesOf } from "../../src/search/groups.js";
import { Bm25Ranker } from "../../src/search/rankers/bm25.js";
import { buildBm25Index } from "../../src/search/rankers/bm25-index.js";
import { buildContextualIndex } from "../../src/search/rankers/contextual.js";
import { buildStaticIndex } from "../../src/search/rankers/static-index.js";
import { checkRequest } from "../../src/search/request.js";
import type { SearchResult } from "../../src/search/schema.js";
import { readQuery } from "../../src/search/text/query.js";
import type { Outcome } from "./measures.js";
import type { LabelledRequest } from "./requests.js";
import type { StoredVectors } from "./stored-vectors.js";

/** The product's own search, with stored vectors in the place of the model. */
export class OfflineSearch {
  readonly narrowing: Narrowing;
  readonly #rankers: Rankers;
  readonly #evidence = new Map<string, Evidence>();

  /** A part of a catalogue is given the `whole`, so that queries are read as they were when they were embedded. */
  constructor(
    readonly catalog: Catalog,
    readonly stored: StoredVectors,
    readonly whole?: OfflineSearch,
  ) {
    const groups = groupsOf(catalog);
    const passages = groups.map(passagesOf);
    this.narrowing = new Narrowing(groups);
    this.#rankers = {
      bm25: new Bm25Ranker(buildBm25Index(groups)),
      static: buildStaticIndex(passages, (text) => stored.static.get(text)),
      contextual: buildContextualIndex(passages, (text) => stored.contextual.get(text)),
    };
  }

  evidenceFor(written: string): Evidence {
    let evidence = this.#evidence.get(written);
    if (!evidence) {
      const query = this.whole?.evidenceFor(written).query ?? readQuery(written, this.#rankers.bm25);
      evidence = gatherEvidence(this.#rankers, query, {
        static: query.passages.static.map((text) => this.stored.static.get(text)),
        contextual: query.passages.contextual.map((text) => this.stored.contextual.get(text)),
      });
      this.#evidence.set(written, evidence);
    }
    return evidence;
  }

  search(
    query: string,
    facets: Facets,
    engines: readonly Engine[] = ENGINES,
    narrowing = this.narrowing,
  ): SearchResult {
    const { request, warnings } = checkRequest({ query, ...facets });
    const all = this.evidenceFor(query);
    const scores = Object.fromEntries(engines.map((engine) => [engine, all.scores[engine]]));
    const onSubject = engines.includes("contextual") ? all.onSubject : 0;
    return answer(this.catalog, narrowing, request, { ...all, scores, onSubject }, warnings);
  }
}

export interface Variant {
  /** What the caller is taken to have declared. Default: what they did declare. */
  facets?: (declared: Facets) => Facets;
  engines?: readonly Engine[];
  narrowing?: Narrowing;
}

export const WORDS_ONLY: Variant = { facets: () => ({}) };

export function outcomes(
  system: OfflineSearch,
  requests: readonly LabelledRequest[],
  variant: Variant = {},
): Outcome[] {
  const { facets = (declared) => declared, engines, narrowing } = variant;
  return requests.map((request) => ({
    request,
    result: system.search(request.query, facets(request.facets), engines, narrowing),
  }));
}
