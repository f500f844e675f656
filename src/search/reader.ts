import type { Parts, Reading, VectorEngine } from "./evidence.js";
import { type Lexicon, translate } from "./languages/translate.js";
import type { Embed } from "./models/vectors.js";
import { clausesOf } from "./text/clauses.js";
import { MAX_QUERY_CHARACTERS, readQuery } from "./text/query.js";
import type { Vocabulary } from "./text/typos.js";

/** Clauses past this many are not read. Some of those that are may turn out to be no job. */
const MAX_CLAUSES = 12;

/** Whatever is loaded of what turns text into terms and vectors. */
export interface Reader {
  vocabulary: Vocabulary;
  embedders: Partial<Record<VectorEngine, Embed>>;
  lexicon?: Lexicon;
  /** A stage to leave out, so that the report can show what it is worth. */
  without?: "names" | "glossary";
}

async function readPart(written: string, isForeign: boolean, reader: Reader): Promise<Reading> {
  const { vocabulary, embedders, lexicon, without } = reader;
  const embed = embedders.multilingual;
  const model = lexicon && embed && { lexicon, embed };
  const english = isForeign ? await translate(written, vocabulary, model, without !== "glossary") : written;
  const query = readQuery(english, vocabulary, without === "names");
  const vectors = {
    static: await embedders.static?.(query.passages.static),
    contextual: await embedders.contextual?.(query.passages.contextual),
    multilingual: isForeign ? await embed?.([written]) : undefined,
  };
  return { written, query, vectors };
}

export async function readRequest(text: string, isForeign: boolean, reader: Reader): Promise<Parts<Reading>> {
  const kept = text.slice(0, MAX_QUERY_CHARACTERS);
  const whole = await readPart(kept, isForeign, reader);
  const steps: Reading[] = [];
  for (const clause of clausesOf(kept).slice(0, MAX_CLAUSES)) steps.push(await readPart(clause, isForeign, reader));
  return { whole, steps };
}
