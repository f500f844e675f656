import wink from "wink-bm25-text-search";
import { type Group, type SearchedField, searchedText } from "../groups.js";
import { plainSpelling } from "../text/spelling.js";
import { isContentWord, terms, words } from "../text/terms.js";
import { WEIGHTS } from "../weights.js";
import type { Bm25Index } from "./bm25.js";

const FIELDS = Object.keys(WEIGHTS.fields) as SearchedField[];
const FEWEST_WINK_DOCUMENTS = 3;

type Document = Record<string, string[]>;

function documentOf(members: readonly Group[number][]): Document {
  const texts = members.map(searchedText);
  return Object.fromEntries(FIELDS.map((field) => [field, texts.flatMap((text) => text[field]).map(plainSpelling)]));
}

/** A wink engine whose document ids are positions in `documents`. */
export function winkEngine(documents: readonly Document[]): ReturnType<typeof wink> {
  const engine = wink();
  engine.defineConfig({ fldWeights: WEIGHTS.fields, bm25Params: WEIGHTS.bm25 });
  engine.definePrepTasks([(texts: string | string[]) => [texts].flat().flatMap(terms)]);
  for (let id = 0; id < Math.max(documents.length, FEWEST_WINK_DOCUMENTS); id++) {
    engine.addDoc(documents[id] ?? documentOf([]), id);
  }
  engine.consolidate();
  return engine;
}

export const documentsOf = (groups: readonly Group[]): Document[] => groups.map(documentOf);

function wordsByFrequency(documents: readonly Document[]): string[] {
  const counts = new Map<string, number>();
  for (const document of documents) {
    for (const word of words(Object.values(document).flat().join(" "))) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([word]) => word)
    .filter(isContentWord);
}

/** wink computes the weights. They are kept as flat arrays, which load in milliseconds and let a query weigh its terms. */
export function buildBm25Index(groups: readonly Group[]): Bm25Index {
  const documents = documentsOf(groups);
  const engine = winkEngine(documents);
  const termIds = Object.entries(engine.getTokens());
  const postings = termIds.map((): number[] => []);
  const weighted = engine.getDocs();
  for (const group of groups.keys()) {
    for (const term in weighted[group]?.freq) postings[Number(term)]?.push(group);
  }
  const total = postings.reduce((sum, list) => sum + list.length, 0);
  const index: Bm25Index = {
    groupCount: groups.length,
    words: wordsByFrequency(documents).join("\n"),
    terms: termIds.map(([term]) => term).join("\n"),
    starts: new Uint32Array(termIds.length + 1),
    groups: new Uint32Array(total),
    weights: new Float32Array(total),
  };
  let at = 0;
  for (const [position, [, term]] of termIds.entries()) {
    for (const group of postings[term] ?? []) {
      index.groups[at] = group;
      index.weights[at++] = weighted[group]?.freq[term] ?? 0;
    }
    index.starts[position + 1] = at;
  }
  return index;
}
