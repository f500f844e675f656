import { parse } from "csv-parse/sync";

export interface Dialect {
  delimiter: string;
  /** Rows before the header, counting only those that hold something. */
  titleRows: number;
  /** A space follows each delimiter, and is no part of the cell. */
  spaced?: boolean;
  /** Cells are padded with NUL characters, as fixed-width exports leave them. */
  padded?: boolean;
}

const DELIMITERS = [",", ";", "\t", "|"];
export const PARSER_OPTIONS = { relax_column_count: true, relax_quotes: true, record_delimiter: ["\r\n", "\n", "\r"] };

const EMPTY = /^\s*(```\w*)?$/;
const RULED = /^\s*(```\w*|-+)?$/;

/** Nothing but spaces, a code fence, or dashes across several cells. */
export const isBlank = (row: string[]): boolean => row.every((cell) => (row.length > 1 ? RULED : EMPTY).test(cell));
const filled = (row: string[]): number => row.filter((cell) => cell.trim() !== "").length;
/** Up to the last cell that holds something: spreadsheets pad rows with empty ones. */
export const usedWidth = (row: string[]): number => row.findLastIndex((cell) => cell.trim() !== "") + 1;

function rowsOf(sample: string, delimiter: string): string[][] {
  const rows: string[][] = parse(sample, { ...PARSER_OPTIONS, delimiter, skip_records_with_error: true, to: 300 });
  return rows.filter((row) => !isBlank(row));
}

function commonest(values: number[]): number {
  const count = (value: number): number => values.filter((other) => other === value).length;
  return [...new Set(values)].sort((a, b) => count(b) - count(a) || b - a)[0] ?? 0;
}

/** Titles and notes above a table fill few cells. The header is the first row about as wide as the rows under it. */
function headerIndex(rows: string[][]): number {
  const width = commonest(rows.map((row) => row.length));
  const widest = Math.max(...rows.filter((row) => row.length === width).map(filled));
  const isHeader = (row: string[], index: number): boolean => {
    if (/^(#|sep=)/i.test(row[0] ?? "") && row.length !== width) return false;
    const next = rows[index + 1] ?? [];
    const outgrown =
      filled(row) < widest && filled(next) === widest && next.every((cell) => !/^[\d\s.,+-]+$/.test(cell));
    return filled(row) >= Math.min(2, widest) && filled(row) * 2 > widest && !(outgrown && filled(row) + 1 < widest);
  };
  return Math.max(0, rows.findIndex(isHeader));
}

/** Works out a table's delimiter and header row from the start of its text. */
export function sniffDialect(sample: string, isSheet: boolean): Dialect {
  if (isSheet) {
    const rows = rowsOf(sample, ",");
    const width = Math.max(0, ...rows.map((row) => row.length));
    const padded = rows.map((row) => Array.from({ length: width }, (_, at) => row[at] ?? ""));
    return { delimiter: ",", titleRows: headerIndex(padded) };
  }
  const declared = /^"?sep=(.)"?[\r\n]/i.exec(sample)?.[1];
  const readings = (declared ? [declared] : DELIMITERS).map((delimiter) => {
    const rows = rowsOf(sample, delimiter);
    const titleRows = headerIndex(rows);
    const [header = [], ...body] = rows.slice(titleRows);
    const agreeing = body.filter((row) => row.length >= usedWidth(header) && usedWidth(row) <= header.length).length;
    // Decimal commas split rows evenly too, but never into a header made of words.
    const named = header.filter((cell) => !/(^|[;\t|])[\d\s.+-]+($|[;\t|])/.test(cell)).length / (header.length || 1);
    const score =
      header.length > 1 ? ((agreeing + 1) / (rows.length || 1)) * named + Math.min(header.length, 50) / 1000 : 0;
    const spaced = header.length > 1 && header.slice(1).every((cell) => /^ \S/.test(cell));
    return { delimiter, titleRows, score, spaced };
  });
  const [best] = readings.toSorted((a, b) => b.score - a.score);
  // One column of decimal commas: only a semicolon leaves it whole.
  if (!best || (best.score < 0.25 && !declared)) return { delimiter: ";", titleRows: 0 };
  return { delimiter: best.delimiter, titleRows: best.titleRows, spaced: best.spaced };
}
