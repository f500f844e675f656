import { createReadStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { CsvError, Parser } from "csv-parse";
import iconv from "iconv-lite";
import type { DatasetRef } from "../../arguments/dataset-ref.js";
import { AlidadeError } from "../../core/errors.js";
import { type Dialect, isBlank, PARSER_OPTIONS } from "./dialect.js";

export interface TableHints extends Pick<DatasetRef, "encoding" | "decimal" | "dates"> {
  label: string;
  /** The column types of a .csvt file. */
  types?: string[];
  /** For a workbook's sheet, which we wrote as CSV: the columns that hold typed numbers. */
  sheet?: { numericColumns: number[] };
  maxRows?: number;
  signal?: AbortSignal;
}

export interface Row {
  cells: string[];
  /** Where it ends in the file. */
  line: number;
}

export function unreadable(label: string, problem: string, code = "AMBIGUOUS_TABLE"): AlidadeError {
  return new AlidadeError(code, `${label}: ${problem}`);
}

/** The parser's own `info` option copies a dozen counters for each row, which doubles its cost. */
class NumberingParser extends Parser {
  override push(cells: string[] | null): boolean {
    return super.push(cells && { cells, line: this.info.lines });
  }
}

/** The header and then each row that holds something, in batches. */
export async function* rowsOf(
  path: string,
  encoding: string,
  dialect: Dialect,
  hints: TableHints,
): AsyncGenerator<Row[]> {
  const parser = new NumberingParser({
    ...PARSER_OPTIONS,
    delimiter: dialect.delimiter,
    ltrim: dialect.spaced,
    max_record_size: 1 << 26,
  });
  pipeline(createReadStream(path), iconv.decodeStream(encoding), parser, { signal: hints.signal }).catch(() => {});
  let toSkip = dialect.titleRows;
  try {
    for await (const first of parser) {
      const batch: Row[] = [];
      for (let row: Row | null = first; row; row = parser.read()) {
        if (row.cells.length === 1) row.cells[0] = (row.cells[0] as string).replace("\x1a", "");
        if (dialect.padded) row.cells = row.cells.map((cell) => cell.replaceAll("\0", ""));
        if (!isBlank(row.cells) && toSkip-- <= 0) batch.push(row);
      }
      yield batch;
    }
  } catch (error) {
    hints.signal?.throwIfAborted();
    throw error instanceof CsvError ? unreadable(hints.label, `${error.message}. Mend the quoting there.`) : error;
  }
}
