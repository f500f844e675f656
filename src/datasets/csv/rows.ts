import { isUtf8 } from "node:buffer";
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { CsvError, parse } from "csv-parse";
import iconv from "iconv-lite";
import { AlidadeError, type Warning } from "../../core/errors.js";
import { markedEncoding } from "../../core/text.js";
import { type Dialect, isBlank, PARSER_OPTIONS } from "./dialect.js";

export interface TableHints {
  label: string;
  encoding?: string;
  decimal?: string;
  delimiter?: string;
  signal?: AbortSignal;
}

export const SAMPLE_BYTES = 1 << 18;

export function unreadable(label: string, problem: string, code = "AMBIGUOUS_TABLE"): AlidadeError {
  return new AlidadeError(code, `${label}: ${problem}`);
}

export async function detectEncoding(path: string, head: Buffer): Promise<string | undefined> {
  const marked = markedEncoding(head);
  if (marked) return marked;
  if (head.length > 3 && head[1] === 0 && head[3] === 0) return "utf-16le";
  if (head.length < SAMPLE_BYTES) return isUtf8(head) ? "utf-8" : undefined;
  const decoder = new TextDecoder("utf-8", { fatal: true });
  try {
    for await (const chunk of createReadStream(path)) decoder.decode(chunk, { stream: true });
    return "utf-8";
  } catch {
    return undefined;
  }
}

/** The header and then each row that holds something, with its line in the file. */
export async function* rowsOf(
  path: string,
  encoding: string,
  dialect: Dialect,
  hints: TableHints,
): AsyncGenerator<[string[], number]> {
  const parser = parse({
    ...PARSER_OPTIONS,
    delimiter: dialect.delimiter,
    ltrim: dialect.spaced,
    info: true,
    max_record_size: 1 << 26,
  });
  pipeline(createReadStream(path), iconv.decodeStream(encoding), parser, { signal: hints.signal }).catch(() => {});
  let toSkip = dialect.titleRows;
  try {
    for await (const { record, info } of parser) {
      if (record.length === 1) record[0] = record[0].replace("\x1a", "");
      if (!isBlank(record) && toSkip-- <= 0) yield [record, info.lines];
    }
  } catch (error) {
    hints.signal?.throwIfAborted();
    throw error instanceof CsvError ? unreadable(hints.label, `${error.message}. Mend the quoting there.`) : error;
  }
}

export function assumedEncoding(label: string): Warning {
  return {
    code: "ENCODING_ASSUMED",
    message: `${label} is not UTF-8 and names no encoding, so it was read as Windows-1252. If letters look wrong, add |encoding=… to its path.`,
  };
}
