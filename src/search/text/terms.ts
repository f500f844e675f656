import porter2 from "wink-porter2-stemmer";
import { memoOf } from "../../core/memo.js";
import { ARTICLES, FILLERS, LINKS } from "./stop-words.js";

const MAX_REMEMBERED_STEMS = 50_000;
const MAX_WORD_LENGTH = 64;
const stems = memoOf<string>(MAX_REMEMBERED_STEMS);

/** The stemmer uses digits as its own marks, and would turn "3d" into "yd". */
const stemOf = (word: string): string => (/\d/.test(word) ? word : porter2(word));

export const stem = (word: string): string => stems.memo(word, { context: () => stemOf(word) });

/** Lower-case words, with the names of code taken apart: `ST_MakeValid` is "st", "make", "valid". */
export function words(text: string): string[] {
  // Product names such as ArcGIS are one word, whatever their capitals.
  const spaced = text.replace(/\b(Arc|Py|Geo|Net)(?=[A-Z])/g, (prefix) => prefix.toUpperCase());
  const found =
    spaced
      .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return found.filter((word) => word.length <= MAX_WORD_LENGTH);
}

export function isContentWord(word: string): boolean {
  return !(ARTICLES.has(word) || LINKS.has(word) || FILLERS.has(word) || /^\d+$/.test(word));
}

/**
 * Terms that keep word order, which a bag of words and a mean vector both lose: each pair of neighbours, and
 * "point>line" for both "points to lines" and "lines from points".
 */
export function orderedTerms(allWords: readonly string[]): string[] {
  const kept = allWords.filter((word) => !ARTICLES.has(word)).map((word) => (word === "into" ? "to" : word));
  const content = kept.map((word) => (isContentWord(word) ? stem(word) : undefined));
  const terms: string[] = [];
  for (const [at, word] of kept.entries()) {
    const [before, here, after] = [content[at - 1], content[at], content[at + 1]];
    if (here && after) terms.push(`${here} ${after}`);
    if (!LINKS.has(word)) continue;
    if (before) terms.push(`${before} ${word}`);
    if (after) terms.push(`${word} ${after}`);
    if (before && after && word === "to") terms.push(`${before}>${after}`);
    if (before && after && word === "from") terms.push(`${after}>${before}`);
  }
  return terms;
}

/** What BM25 indexes for one sentence or phrase. */
export function terms(text: string): string[] {
  const all = words(text);
  return [...all.filter(isContentWord).map(stem), ...orderedTerms(all)];
}
