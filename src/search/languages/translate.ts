import { addTo, DIMENSIONS, dot, type Embed, unit, zeros } from "../models/vectors.js";
import { isEnglish } from "../text/english.js";
import { FILE_NAME } from "../text/names.js";
import type { Vocabulary } from "../text/typos.js";
import { WEIGHTS } from "../weights.js";
import { compoundParts, type Gloss, glossesOf } from "./glossary.js";

/** The catalogue's English words in the multilingual model's space, where a word lies beside its translations. */
export interface Lexicon {
  words: string[];
  /** What all words have in common, which is taken from each. */
  mean: Float32Array;
  vectors: Float32Array;
}

export const lexiconWords = ({ words }: Vocabulary): string[] =>
  [...words].filter((word) => word.length > 2 && isEnglish(word));

export function buildLexicon(words: string[], vectorOf: (word: string) => Int8Array): Lexicon {
  const directions = words.map((word) => unit(vectorOf(word)));
  const mean = directions.reduce((sum, direction) => addTo(sum, direction, 1 / words.length), zeros());
  const vectors = new Float32Array(words.length * DIMENSIONS);
  for (const [row, direction] of directions.entries()) vectors.set(unit(addTo(direction, mean, -1)), row * DIMENSIONS);
  return { words, mean, vectors };
}

function nearestWord({ words, mean, vectors }: Lexicon, vector: Int8Array): string {
  const direction = unit(addTo(unit(vector), mean, -1));
  let nearest = { word: "", cosine: WEIGHTS.leastWordCosine };
  for (const [row, word] of words.entries()) {
    const cosine = dot(direction, vectors, row * DIMENSIONS);
    if (cosine > nearest.cosine) nearest = { word, cosine };
  }
  return nearest.word;
}

/** Word for word into the catalogue's English: by the glossary, and what that lacks by the nearest word in the model. */
export async function translate(
  text: string,
  vocabulary: Vocabulary,
  model?: { lexicon: Lexicon; embed: Embed },
  usesGlossary = true,
): Promise<string> {
  const glosses = glossesOf(text.replace(FILE_NAME, " $2 ")).map(
    (gloss): Gloss => (usesGlossary || !gloss.english ? gloss : { written: gloss.written }),
  );
  const needsNone = (word: string): boolean => /^[.?!]$|[\d_]/.test(word) || vocabulary.words.has(word.toLowerCase());
  const open = [
    ...new Set(glosses.flatMap(({ written, english }) => (english !== undefined || needsNone(written) ? [] : written))),
  ];
  const vectors = (await model?.embed(open)) ?? [];
  const guessed = new Map(
    open.map((word, at) => {
      const vector = vectors[at];
      const parts = usesGlossary ? compoundParts(word) : [];
      return [word, [...parts, ...(model && vector ? [nearestWord(model.lexicon, vector)] : [])].join(" ")];
    }),
  );
  return glosses
    .map(({ written, english }) => english ?? guessed.get(written) ?? written)
    .filter(Boolean)
    .join(" ");
}
