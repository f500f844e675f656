import { isEnglish } from "../text/english.js";
import { FILE_NAME } from "../text/names.js";
import { MAX_QUERY_CHARACTERS } from "../text/query.js";
import { plainSpelling } from "../text/spelling.js";
import { isKnown, isSlip, type Vocabulary } from "../text/typos.js";
import { compoundParts, folded, GRAMMAR, isInGlossary } from "./glossary.js";

/** "de la" in Río de la Plata. */
const INSIDE_A_NAME = /(?<=\p{Lu}\p{Ll}+ )(?:(?:de|del|do|da|dos|das|du|la|le|los|las|sur|am|im) )+(?=\p{Lu})/gu;
const OTHER_SCRIPT = /(?!\p{Script=Latin})\p{L}/gu;
/** A word of Chinese or Japanese is about two characters long. */
const LETTERS_A_WORD = 2;

/** 1 for a word that speaks for another language, -1 for English, and 0 for a name or a word that both have. */
function voteOf(word: string, position: number, vocabulary: Vocabulary): number {
  const plain = plainSpelling(word).toLowerCase();
  if (word.length < 2 || /[\d_]|.\p{Lu}/u.test(word)) return 0;
  if (GRAMMAR.has(folded(word))) return isEnglish(plain) ? 0 : 1;
  const isAccented = folded(word) !== word.toLowerCase();
  if (!isAccented && (isEnglish(plain) || vocabulary.words.has(plain))) return isInGlossary(word) ? -0.25 : -1;
  if (isInGlossary(word) || compoundParts(word).length > 0) return isSlip(plain, vocabulary) && !isAccented ? 0.5 : 1;
  if (position > 0 && /^\p{Lu}/u.test(word)) return 0;
  return !isAccented && (isKnown(plain, vocabulary) || isSlip(plain, vocabulary)) ? 0 : 0.5;
}

/** Whether a query is in another language than English. Foreign names in an English sentence do not make it so. */
export function isForeign(text: string, vocabulary: Vocabulary): boolean {
  const prose = text.slice(0, MAX_QUERY_CHARACTERS).replace(FILE_NAME, " ").replace(INSIDE_A_NAME, "");
  const otherScripts = (prose.match(OTHER_SCRIPT) ?? []).length / LETTERS_A_WORD;
  const latin = prose.match(/[\p{Script=Latin}\p{M}\d_]+/gu) ?? [];
  const votes = latin.map((word, position) => voteOf(word, position, vocabulary));
  return votes.reduce((sum, vote) => sum + vote, otherScripts) > 0.5;
}
