import { readFile } from "node:fs/promises";
import { join } from "node:path";

export interface WordPieces {
  /** The text's token ids, without the marks that open and close a sentence. */
  ids(text: string): number[];
  vocabularySize: number;
  opening: number;
  closing: number;
}

export async function loadWordPieces(folder: string): Promise<WordPieces> {
  const { Tokenizer } = await import("@huggingface/tokenizers");
  const read = async (name: string) => JSON.parse(await readFile(join(folder, name), "utf8"));
  const definition = await read("tokenizer.json");
  const tokenizer = new Tokenizer(definition, await read("tokenizer_config.json"));
  const [opening = 0, closing = 0] = tokenizer.encode("").ids;
  return {
    ids: (text) => tokenizer.encode(text, { add_special_tokens: false }).ids,
    vocabularySize: Object.keys(definition.model.vocab).length,
    opening,
    closing,
  };
}
