import { wordSet } from "../text/stop-words.js";
import { GLOSSARY_TERMS } from "./glossary-terms.js";

const UNSPACED = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー]/u;
const TOKEN =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー]+|(?:(?![\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}ー])[\p{L}\p{M}\p{N}_])+|[.?!]/gu;
const ENDING = /(?<=.{4})(?:ungen|ung|cion(?:es)?|cao|coes|[ai]d[ao]s?|[aei]r|ee?s?|ez|e[nmr]|[aos]|[ao]s|n)$/;
const LONGEST_PHRASE = 5;
const LONGEST_UNSPACED = 8;
const SHORTEST_IN_COMPOUND = 5;

/** The grammar of the Latin-script languages, without accents. */
export const GRAMMAR = wordSet(`
  el la los las un una unos unas del al de y o con por para que como se su sus mi mis es son hay tengo quiero necesito
  este esta estos estas segun sobre entre desde hasta en lo mas muy puedo cual cuales donde
  os as um uma uns umas do da dos das no na nos nas ao aos pelo pela pelos pelas com em e meu minha meus minhas tenho
  quero preciso sao nao seu sua posso qual quais onde
  le les l d une des du au aux et ou avec par pour sur dans selon qui je j mon ma mes ce cette ces est sont ai veux
  voudrais comment leur leurs ne pas qu quel quelle quels quelles a
  der die den dem ein eine einen einem einer eines und oder mit von vom zu zum zur im ins auf aufs aus fur nach uber bei
  ich mein meine meinen meiner meinem wie ist sind habe mochte will kann soll sollen werden nicht welche als an am
`);
/** The small words that give a conversion its direction. */
const TOWARDS = wordSet("a en em para zu in vers");

export const folded = (word: string): string =>
  word.toLowerCase().replaceAll("ß", "ss").normalize("NFKD").replace(/\p{M}/gu, "");

const rootOf = (word: string): string =>
  folded(word)
    .replace(/(?<=[aou])e(?=..)/g, "")
    .replace(ENDING, "");

function readGlossary(): Map<string, string> {
  const english = new Map<string, string>();
  for (const line of GLOSSARY_TERMS.trim().split("\n")) {
    const [meaning = "", terms = ""] = line.split(": ");
    for (const term of terms.split(", ")) {
      const key = UNSPACED.test(term) ? term : (term.match(TOKEN) ?? []).map(rootOf).join(" ");
      if (!english.has(key)) english.set(key, meaning);
    }
  }
  return english;
}

let glossary: Map<string, string> | undefined;

function meaningOf(key: string): string | undefined {
  glossary ??= readGlossary();
  return glossary.get(key);
}

export const isInGlossary = (word: string): boolean => meaningOf(rootOf(word)) !== undefined;

/** A word or phrase of the query, with its English where the glossary has it. Grammar means "". */
export interface Gloss {
  written: string;
  english?: string;
}

/** The longest run of `units` from `start` that the glossary has. */
function longestAt(
  units: readonly string[],
  start: number,
  most: number,
  joint: string,
): [length: number, english?: string] {
  for (let length = Math.min(most, units.length - start); length > 0; length--) {
    const english = meaningOf(units.slice(start, start + length).join(joint));
    if (english) return [length, english];
  }
  return [1];
}

function unspacedGlosses(run: string): Gloss[] {
  const characters = [...run];
  const starts = new Set([...new Intl.Segmenter("ja", { granularity: "word" }).segment(run)].map(({ index }) => index));
  const glosses: Gloss[] = [];
  for (let at = 0, offset = 0; at < characters.length; ) {
    const [length, english] = longestAt(characters, at, LONGEST_UNSPACED, "");
    const written = characters.slice(at, at + length).join("");
    const last = glosses.at(-1);
    if (!english && last && !last.english && !starts.has(offset)) last.written += written;
    else glosses.push({ written, english });
    at += length;
    offset += written.length;
  }
  // A lone character, or a word all in hiragana, is nearly always grammar.
  return glosses.filter(({ written, english }) => english || !/^(.|\p{Script=Hiragana}+)$/u.test(written));
}

/** The glossary's words inside a compound: "Gebäudeschwerpunkte". */
export function compoundParts(word: string): string[] {
  const letters = folded(word);
  const parts: string[] = [];
  for (let start = 0; start + SHORTEST_IN_COMPOUND <= letters.length; start++) {
    for (let end = letters.length; end >= start + SHORTEST_IN_COMPOUND; end--) {
      const english = meaningOf(rootOf(letters.slice(start, end)));
      if (!english) continue;
      parts.push(english);
      start = end - 2;
      break;
    }
  }
  return parts;
}

export function glossesOf(text: string): Gloss[] {
  const tokens = text.normalize("NFKC").match(TOKEN) ?? [];
  const roots = tokens.map(rootOf);
  const glosses: Gloss[] = [];
  for (let at = 0; at < tokens.length; ) {
    const token = tokens[at] as string;
    const [length, english] = UNSPACED.test(token) ? [1] : longestAt(roots, at, LONGEST_PHRASE, " ");
    if (UNSPACED.test(token)) glosses.push(...unspacedGlosses(token));
    else if (length === 1 && TOWARDS.has(folded(token))) glosses.push({ written: token, english: "to" });
    else if (length === 1 && GRAMMAR.has(folded(token))) glosses.push({ written: token, english: "" });
    else glosses.push({ written: tokens.slice(at, at + length).join(" "), english });
    at += length;
  }
  return glosses;
}
