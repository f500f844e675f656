import type { Catalog } from "../../src/catalog/catalog.js";
import type { Facets } from "../../src/core/facets.js";
import { answer } from "../../src/search/answer.js";
import {
  type Engine,
  type Evidence,
  gatherEvidence,
  mapParts,
  type Parts,
  type Rankers,
  type Reading,
} from "../../src/search/evidence.js";
import { Narrowing } from "../../src/search/facets/narrowing.js";
import { groupsOf, passagesOf, searchedGroups } from "../../src/search/groups.js";
import { isForeign } from "../../src/search/languages/detect.js";
import { buildLexicon, lexiconWords } from "../../src/search/languages/translate.js";
import { Bm25Ranker } from "../../src/search/rankers/bm25.js";
import { buildBm25Index } from "../../src/search/rankers/bm25-index.js";
import { buildContextualIndex } from "../../src/search/rankers/contextual.js";
import { buildStaticIndex } from "../../src/search/rankers/static-index.js";
import { type Reader, readRequest } from "../../src/search/reader.js";
import { checkRequest } from "../../src/search/request.js";
import type { SearchResult } from "../../src/search/schema.js";
import type { Outcome } from "./measures.js";
import type { LabelledRequest } from "./requests.js";
import type { StoredVectors } from "./stored-vectors.js";

export interface Variant {
  /** What the caller is taken to have declared. Default: what they did declare. */
  facets?: (declared: Facets) => Facets;
  engines?: readonly Engine[];
  narrowing?: Narrowing;
  catalog?: Catalog;
  evidence?: (gathered: Parts<Evidence>) => Parts<Evidence>;
}

export const WORDS_ONLY: Variant = { facets: () => ({}) };

function rankersOf(catalog: Catalog, stored: StoredVectors, withContextual: boolean): Rankers {
  const groups = searchedGroups(catalog);
  const passages = groups.map(passagesOf);
  return {
    bm25: new Bm25Ranker(buildBm25Index(groups)),
    static: buildStaticIndex(passages, stored.vectorOf("static")),
    contextual: withContextual ? buildContextualIndex(passages, stored.vectorOf("contextual")) : undefined,
  };
}

/** The product's own search, with stored vectors in the place of the models. */
export class OfflineSearch {
  readonly narrowing: Narrowing;
  readonly #evidence = new Map<string, Parts<Evidence>>();

  private constructor(
    readonly catalog: Catalog,
    private readonly stored: StoredVectors,
    private readonly rankers: Rankers,
    readonly reader: Reader,
    readonly readings = new Map<string, Parts<Reading>>(),
  ) {
    this.narrowing = new Narrowing(groupsOf(catalog));
  }

  static async of(catalog: Catalog, stored: StoredVectors): Promise<OfflineSearch> {
    const passages = searchedGroups(catalog).map(passagesOf);
    await stored.need("static", passages.flat(), "catalog");
    await stored.need("contextual", passages.flat(), "catalog");
    const rankers = rankersOf(catalog, stored, true);
    const words = lexiconWords(rankers.bm25);
    await stored.need("multilingual", [...passages.flat(), ...words], "catalog");
    rankers.multilingual = buildContextualIndex(passages, stored.vectorOf("multilingual"));
    return new OfflineSearch(catalog, stored, rankers, {
      vocabulary: rankers.bm25,
      lexicon: buildLexicon(words, stored.vectorOf("multilingual")),
      embedders: {
        static: stored.embedder("static"),
        contextual: stored.embedder("contextual"),
        multilingual: stored.embedder("multilingual"),
      },
    });
  }

  /** Requests are read once, before they are searched. */
  async read(requests: readonly LabelledRequest[]): Promise<this> {
    for (const { query } of requests) {
      this.readings.set(query, await readRequest(query, isForeign(query, this.reader.vocabulary), this.reader));
    }
    return this;
  }

  /** Another catalogue, made of this one's passages. Requests stay as they were read, since those have vectors. */
  over(catalog: Catalog, withContextual = true): OfflineSearch {
    const rankers = rankersOf(catalog, this.stored, withContextual);
    return new OfflineSearch(catalog, this.stored, rankers, this.reader, this.readings);
  }

  /** The same catalogue, with nothing read yet. */
  readingWith(change: Partial<Reader>): OfflineSearch {
    return new OfflineSearch(this.catalog, this.stored, this.rankers, { ...this.reader, ...change });
  }

  evidenceFor(written: string): Parts<Evidence> {
    const evidence =
      this.#evidence.get(written) ??
      mapParts(this.readings.get(written) as Parts<Reading>, (part) => gatherEvidence(this.rankers, part));
    this.#evidence.set(written, evidence);
    return evidence;
  }

  search(query: string, facets: Facets, variant: Variant = {}): SearchResult {
    const { engines, narrowing = this.narrowing, catalog = this.catalog, evidence = (all) => all } = variant;
    const { request, warnings } = checkRequest({ query, ...facets });
    const heard = (part: Evidence): Evidence =>
      engines
        ? {
            ...part,
            scores: Object.fromEntries(engines.map((engine) => [engine, part.scores[engine]])),
            onSubject: engines.includes("contextual") ? part.onSubject : 0,
          }
        : part;
    return answer(catalog, narrowing, request, evidence(mapParts(this.evidenceFor(query), heard)), warnings);
  }
}

export function outcomes(
  system: OfflineSearch,
  requests: readonly LabelledRequest[],
  variant: Variant = {},
): Outcome[] {
  const { facets = (declared) => declared } = variant;
  return requests.map((request) => ({
    request,
    result: system.search(request.query, facets(request.facets), variant),
  }));
}
