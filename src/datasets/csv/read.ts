import { createWriteStream, writeFileSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import iconv from "iconv-lite";
import { quoted } from "../../core/errors.js";
import { type Finding, note, warning } from "../../core/findings.js";
import { plural } from "../../core/text.js";
import { encodingOfFile } from "../encoding.js";
import { readHead } from "../indirect.js";
import { overLimit } from "../over-limit.js";
import { ColumnProfile, readNumber, tidy } from "./column-profile.js";
import { type Column, type ColumnType, columnTypes } from "./column-types.js";
import { readDate } from "./dates.js";
import { sniffDialect, usedWidth } from "./dialect.js";
import { type Body, FOOT_ROWS, isCalledTotal, keptTotal, mayHeadTable, trimMargins } from "./margins.js";
import { type Row, rowsOf, type TableHints, unreadable } from "./rows.js";
import { Spool } from "./spool.js";

export interface CleanTable {
  columns: string[];
  /** As GDAL names them. */
  types: string[];
  findings: Finding[];
}

const SAMPLE_BYTES = 1 << 18;
const MAX_COLUMNS = 1990;

/** Blank and repeated names get one of their own, since columns are found by name. */
function columnNames(header: string[], width: number): string[] {
  const taken = new Set<string>();
  return Array.from({ length: width }, (_, index) => {
    const wanted = header[index]?.replace(/\s+/g, " ").trim() || `field_${index + 1}`;
    let name = wanted;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${wanted}_${copy}`;
    taken.add(name.toLowerCase());
    return name;
  });
}

interface Survey extends Pick<Body, "header" | "profiles"> {
  /** Empty columns to the left of the table. */
  margin: number;
  /** The lines that are no data: the header and its repeats, units, totals and notes. */
  skipped: Set<number>;
  findings: Finding[];
}

/** Judges every cell of a table. */
async function survey(
  batches: AsyncIterable<Row[]>,
  { label, sheet, maxRows = Infinity }: TableHints,
): Promise<Survey> {
  const body: Body = { header: [], profiles: [], rows: 0, foot: [] };
  const { profiles, foot } = body;
  const skipped = new Set<number>();
  let margin = Infinity;
  let total: Row | undefined;
  const widen = ({ cells }: Row): void => {
    const width = cells.length > profiles.length ? usedWidth(cells) : 0;
    if (width > MAX_COLUMNS) throw unreadable(label, `it has over ${MAX_COLUMNS} columns.`, "LIMIT_EXCEEDED");
    while (profiles.length < width) profiles.push(new ColumnProfile());
    if (margin > 0)
      margin = Math.min(
        margin,
        cells.findIndex((cell) => cell.trim()),
      );
  };
  const keep = (row: Row): void => {
    if (++body.rows > maxRows) throw overLimit(label, "rows", maxRows);
    widen(row);
    for (let at = 0; at < profiles.length; at++) profiles[at]?.add(row.cells[at] ?? "", row.line);
    if (!total && isCalledTotal(row)) total = row;
  };
  for await (const batch of batches) {
    for (const row of batch) {
      const { cells, line } = row;
      const { header } = body;
      if (header.length === 0 || (cells.length > 1 && cells.every((cell, at) => cell === header[at]))) {
        if (header.length === 0) body.header = cells;
        widen(row);
        skipped.add(line);
      } else if (!sheet && cells.length > header.length && usedWidth(cells) > header.length) {
        const counts = `line ${line} has ${usedWidth(cells)} cells under a header of ${header.length}`;
        throw unreadable(label, `${counts}. Put quotes round values that hold the delimiter, such as a decimal comma.`);
      } else if (!body.first && foot.length === 0 && mayHeadTable(row)) body.first = row;
      else if (foot.push(row) > FOOT_ROWS) keep(foot.shift() as Row);
    }
  }
  if (body.header.length === 0)
    throw unreadable(label, "it is empty. A table needs a header row.", "UNREADABLE_DATASET");
  const { leftOut, findings } = trimMargins(body, label, keep);
  for (const { line } of leftOut) skipped.add(line);
  return { ...body, margin, skipped, findings: total ? [...findings, keptTotal(total, label)] : findings };
}

function plainCell(raw: string, { mark, order, type }: ColumnType): string {
  if (mark) return readNumber(raw, mark);
  if (!order || (type === "Date" && /^\d{4}-\d\d-\d\d$/.test(raw))) return raw;
  const readings = readDate(tidy(raw));
  const date = readings.any ?? readings[order] ?? "";
  return type === "Date" ? date.slice(0, 10) : date;
}

/** GDAL guesses the separator from the text, so a cell that holds any that it knows is quoted. */
const csvCell = (cell: string): string => (/[",;\t| \r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);

/**
 * Rewrites a delimited file as people save it into plain UTF-8 CSV at `output`, with its column types beside it.
 * Every cell must be judged before any is written, so the parsed rows wait in a spool.
 */
export async function cleanTable(path: string, output: string, hints: TableHints): Promise<CleanTable> {
  const { label, sheet } = hints;
  const { encoding, findings: guessed } = await encodingOfFile(path, label, hints.encoding);
  const sample = iconv.decode(readHead(path, SAMPLE_BYTES), encoding);
  const padded = sample.includes("\0");
  if (padded && [..."\x01\x02\x03\x04"].some((control) => sample.includes(control)))
    throw unreadable(label, "it is not text. Give it the extension of its real format.", "UNREADABLE_DATASET");
  const dialect = { ...sniffDialect(sample.replaceAll("\0", ""), sheet !== undefined), padded };
  const spool = new Spool(`${output}.rows`);
  const rows = spool.keeping(rowsOf(path, encoding, dialect, hints));

  const { header, profiles, margin, skipped, findings } = await survey(rows, hints);
  const names = columnNames(header.slice(margin), profiles.length - margin);
  const columns = names.map((name, index): Column => {
    const at = index + margin;
    const typed = sheet && (sheet.numericColumns.includes(at) ? "numbers" : "text");
    return { name, profile: profiles[at] as ColumnProfile, declared: hints.types?.[at], typed };
  });
  const kinds = columnTypes(columns, dialect.delimiter, hints);
  const fractional = names.map(() => false);
  const cleaned = ({ cells }: Row): string[] =>
    kinds.map((kind, at) => {
      const cell = plainCell(cells[at + margin] ?? "", kind);
      if (kind.mark) fractional[at] ||= /[.eE]/.test(cell);
      return cell;
    });
  // GDAL takes a file for CSV only if its first line holds a separator.
  const ending = names.length === 1 ? ",\n" : "\n";
  const text = (lines: string[][]): string => lines.map((cells) => cells.map(csvCell).join() + ending).join("");
  await pipeline(async function* () {
    yield text([names]);
    for await (const batch of spool.again(hints.signal))
      yield text(batch.filter(({ line }) => !skipped.has(line)).map(cleaned));
  }, createWriteStream(output));
  const types = kinds.map(({ type }, at) => type ?? (fractional[at] ? "Real" : "Integer64"));
  writeFileSync(`${output}t`, text([types]).replace(/,\n$/, ",String\n"));

  const departures = [
    dialect.delimiter !== "," && names.length > 1 && `${quoted(dialect.delimiter)} between cells`,
    kinds.some(({ mark }, at) => mark === "," && fractional[at]) && "decimal commas",
    ...new Set(
      kinds.map(({ order }, at) => {
        const { twoWays, against } = (columns[at] as Column).profile.dates;
        const ordered = order && (twoWays || against.dmy || against.mdy);
        return ordered && `dates ${{ dmy: "day", mdy: "month", ymd: "year" }[order]} first`;
      }),
    ),
    dialect.titleRows > 0 && `${plural(dialect.titleRows, "row")} above the header left out`,
    encoding !== "utf-8" && `the encoding ${encoding}`,
  ].filter(Boolean);
  if (departures.length > 0) findings.unshift(note(`${label} was read with ${departures.join(", ")}.`));
  findings.push(...kinds.flatMap((kind) => kind.findings ?? []), ...guessed);
  if (header.some((cell) => /^[+-]?\d+[.,]\d+$/.test(cell.trim()))) {
    const message = `The first row of ${label} looks like data, but was taken for the header. If it is data, add a header row.`;
    findings.push(warning("NO_HEADER", message));
  }
  return { columns: names, types, findings };
}
