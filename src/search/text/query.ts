import { WEIGHTS } from "../weights.js";
import { unknownMethods } from "./methods.js";
import { withoutNames } from "./names.js";
import { plainSpelling } from "./spelling.js";
import { ARTICLES, FORMATS, LINKS } from "./stop-words.js";
import { isContentWord, orderedTerms, stem, words } from "./terms.js";
import { mendTypos, type Vocabulary } from "./typos.js";

export const MAX_QUERY_CHARACTERS = 1000;
const LONGEST_JOINED_RUN = 6;

export interface Query {
  /** BM25's terms, each with its weight. */
  terms: Map<string, number>;
  /** The texts to embed. The encoder also reads the opening sentence alone, since it is often a title. */
  passages: { static: string[]; contextual: string[] };
  /** How many distinct words carry meaning. */
  wordCount: number;
  /** The share of those that the catalogue never uses. */
  unknownShare: number;
  /** Methods and products that it names, and that no entry knows. */
  unknownMethods: string[];
  /** The whole query without its spaces, in case it is an operation's name. */
  name: string;
}

/** "hill shade" also stands for "hillshade", and "join attributes by location" for the id that is spelt so. */
function joinedRuns(sentence: readonly string[], vocabulary: Vocabulary): string[] {
  const known: string[] = [];
  for (const [start, first] of sentence.entries()) {
    if (ARTICLES.has(first) || LINKS.has(first) || first.length < 2) continue;
    let joined = first;
    for (const word of sentence.slice(start + 1, start + LONGEST_JOINED_RUN)) {
      joined += word;
      if (vocabulary.words.has(joined)) known.push(joined);
    }
  }
  return known;
}

export function readQuery(written: string, vocabulary: Vocabulary, keepsNames = false): Query {
  const kept = written.trimStart().slice(0, MAX_QUERY_CHARACTERS);
  const spelt = plainSpelling(kept);
  const methods = unknownMethods(spelt, vocabulary);
  const text = mendTypos(keepsNames ? spelt : withoutNames(spelt, vocabulary, methods), vocabulary).trim();
  const sentences = text.split(/(?<=[.?!])\s+|\s*\n\s*/);
  const terms = new Map<string, number>();
  const content = new Set<string>();
  for (const [position, sentence] of sentences.map(words).entries()) {
    const emphasis = position === 0 ? 1 : WEIGHTS.laterSentence;
    const add = (term: string, weight: number) => terms.set(term, Math.max(terms.get(term) ?? 0, weight * emphasis));
    for (const word of sentence.filter(isContentWord)) {
      content.add(stem(word));
      add(stem(word), FORMATS.has(word) ? WEIGHTS.formatWord : 1);
    }
    for (const term of orderedTerms(sentence)) add(term, WEIGHTS.orderedTerm);
    for (const run of joinedRuns(sentence, vocabulary)) add(stem(run), WEIGHTS.orderedTerm);
  }
  const whole = text.toLowerCase();
  return {
    terms,
    passages: { static: [whole], contextual: [...new Set([whole, sentences[0]?.toLowerCase() ?? whole])] },
    wordCount: content.size,
    unknownShare: [...content].filter((term) => !vocabulary.has(term)).length / (content.size || 1),
    unknownMethods: methods,
    name: kept.replace(/\s+/g, ""),
  };
}
