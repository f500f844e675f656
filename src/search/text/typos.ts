import { distance } from "fastest-levenshtein";
import { isEnglish } from "./english.js";
import { isContentWord, stem, words } from "./terms.js";

const SHORTEST_MENDED = 4;
const SHORTEST_WITH_TWO_SLIPS = 8;
const SHORTEST_HALF = 4;

export interface Vocabulary {
  /** The catalogue's words as written, commonest first. */
  words: ReadonlySet<string>;
  has(term: string): boolean;
}

function swapsNeighbours(a: string, b: string): boolean {
  const at = [...a].findIndex((letter, index) => letter !== b[index]);
  return a.length === b.length && `${a.slice(0, at)}${a[at + 1]}${a[at]}${a.slice(at + 2)}` === b;
}

function nearestWord(word: string, vocabulary: Vocabulary): { word: string; slips: number } | undefined {
  let twoSlips: string | undefined;
  for (const known of vocabulary.words) {
    if (Math.abs(known.length - word.length) > 2) continue;
    // A slip in the first letter is rare, so it has to be the only one.
    const sameStart = known[0] === word[0];
    if (!sameStart && known.at(-1) !== word.at(-1)) continue;
    const edits = distance(word, known);
    if (edits === 1 || (edits === 2 && swapsNeighbours(word, known))) return { word: known, slips: 1 };
    if (edits === 2 && sameStart && word.length >= SHORTEST_WITH_TWO_SLIPS) twoSlips ??= known;
  }
  return twoSlips ? { word: twoSlips, slips: 2 } : undefined;
}

/** Two words run together, where the catalogue has them side by side. */
function splitWord(word: string, vocabulary: Vocabulary): string | undefined {
  for (let at = SHORTEST_HALF; at <= word.length - SHORTEST_HALF; at++) {
    const [first, second] = [word.slice(0, at), word.slice(at)];
    if (vocabulary.has(`${stem(first)} ${stem(second)}`)) return `${first} ${second}`;
  }
  return undefined;
}

/** Whether the catalogue uses this word, whole or in the parts that its capitals mark. */
export function isKnown(written: string, vocabulary: Vocabulary): boolean {
  const has = (word: string): boolean => !isContentWord(word) || vocabulary.has(stem(word));
  return has(written.toLowerCase()) || words(written).every(has);
}

export const isSlip = (written: string, vocabulary: Vocabulary): boolean =>
  written.length >= SHORTEST_MENDED && nearestWord(written.toLowerCase(), vocabulary)?.slips === 1;

/** Replaces each word that is neither the catalogue's nor English with the catalogue's nearest, if one is near. */
export function mendTypos(text: string, vocabulary: Vocabulary): string {
  // Acronyms and the names of code do not match, and are left as they are.
  return text.replace(/\b[A-Za-z][a-z]{1,30}\b/g, (written) => {
    const word = written.toLowerCase();
    if (word.length < SHORTEST_MENDED || !isContentWord(word)) return written;
    if (vocabulary.has(stem(word)) || isEnglish(word)) return written;
    const near = nearestWord(word, vocabulary);
    return near?.slips === 1 ? near.word : (splitWord(word, vocabulary) ?? near?.word ?? written);
  });
}
