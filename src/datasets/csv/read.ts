import { createWriteStream, writeFileSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { stringify } from "csv-stringify";
import iconv from "iconv-lite";
import { quoted, type Warning } from "../../core/errors.js";
import { plural } from "../../core/text.js";
import { readHead } from "../indirect.js";
import { ColumnProfile, type DecimalMark, readNumber } from "./column-types.js";
import { type Dialect, sniffDialect, usedWidth } from "./dialect.js";
import { assumedEncoding, detectEncoding, rowsOf, SAMPLE_BYTES, type TableHints, unreadable } from "./rows.js";

export interface CleanTable {
  columns: string[];
  notes: string[];
  warnings: Warning[];
}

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

/** Each column's decimal mark, or undefined for text. A column that reads both ways follows the rest of the file. */
function decimalMarks(
  profiles: ColumnProfile[],
  names: string[],
  dialect: Dialect,
  hints: TableHints,
): (DecimalMark | undefined)[] {
  const declared = { ".": ".", point: ".", ",": ",", comma: "," }[hints.decimal ?? ""] as DecimalMark | undefined;
  if (hints.decimal && !declared) throw unreadable(hints.label, "|decimal= takes point or comma.", "INVALID_PATH");
  const shown = new Set(profiles.flatMap(({ marks }) => (marks.length === 1 ? marks : [])));
  return profiles.map(({ marks, twoWays }, index) => {
    if (declared) return marks.includes(declared) ? declared : undefined;
    if (marks.length < 2 || !twoWays) return marks[0];
    if (shown.size === 1) return [...shown][0];
    if (dialect.delimiter !== ";" && twoWays.cell.includes(".")) return ".";
    throw unreadable(
      hints.label,
      `${quoted(twoWays.cell)} in column ${names[index]}, line ${twoWays.line}, could hold a decimal mark or a thousands ` +
        "separator. Say which decimal mark the file uses: add |decimal=comma or |decimal=point to its path.",
    );
  });
}

function mostlyNumbers(profile: ColumnProfile, name: string, label: string): Warning[] {
  const { cells, fits, notNumber, isCode } = profile;
  if (isCode || profile.marks.length > 0 || fits["."] + fits[","] === 0) return [];
  if (notNumber && Math.max(fits["."], fits[","]) < cells * 0.6) return [];
  const why = notNumber
    ? `line ${notNumber.line} holds ${quoted(notNumber.cell)}`
    : "it mixes decimal points and commas";
  const message = `Column ${name} of ${label} is mostly numbers but was read as text, because ${why}. It compares as text until that is mended.`;
  return [{ code: "NUMBERS_AS_TEXT", message }];
}

/**
 * Rewrites a delimited file as people save it into plain UTF-8 CSV at `output`, with its column types beside it.
 * It streams the file twice: once to judge every cell, once to write.
 */
export async function cleanTable(path: string, output: string, hints: TableHints): Promise<CleanTable> {
  const { label } = hints;
  const head = readHead(path, SAMPLE_BYTES);
  const known = hints.encoding ?? (await detectEncoding(path, head));
  const encoding = known ?? "windows-1252";
  if (!iconv.encodingExists(encoding))
    throw unreadable(label, `${quoted(encoding)} is not an encoding.`, "INVALID_PATH");
  const sample = iconv.decode(head, encoding);
  if (sample.includes("\0"))
    throw unreadable(label, "it is not text. Give it the extension of its real format.", "UNREADABLE_DATASET");
  const dialect = sniffDialect(sample, hints.delimiter);

  let header: string[] | undefined;
  let width = 0;
  let lastLabel = "";
  const profiles: ColumnProfile[] = [];
  const isRepeatedHeader = (row: string[]): boolean => row.length > 1 && row.every((cell, at) => cell === header?.[at]);
  for await (const [row, line] of rowsOf(path, encoding, dialect, hints)) {
    if (header && usedWidth(row) > header.length) {
      const counts = `line ${line} has ${usedWidth(row)} cells under a header of ${header.length}`;
      throw unreadable(label, `${counts}. Put quotes round values that hold the delimiter, such as a decimal comma.`);
    }
    width = Math.max(width, usedWidth(row));
    if (width > MAX_COLUMNS) throw unreadable(label, `it has over ${MAX_COLUMNS} columns.`, "LIMIT_EXCEEDED");
    while (profiles.length < width) profiles.push(new ColumnProfile());
    if (header) lastLabel = row.find((cell) => cell.trim())?.trim() ?? "";
    if (!header) header = row;
    else if (!isRepeatedHeader(row)) for (const [at, profile] of profiles.entries()) profile.add(row[at] ?? "", line);
  }
  if (!header) throw unreadable(label, "it is empty. A table needs a header row.", "UNREADABLE_DATASET");

  const columns = columnNames(header, width);
  const marks = decimalMarks(profiles, columns, dialect, hints);
  const fractional = columns.map(() => false);
  async function* cleaned(): AsyncGenerator<string[]> {
    yield columns;
    let first = true;
    for await (const [row] of rowsOf(path, encoding, dialect, hints)) {
      if (!first && !isRepeatedHeader(row)) {
        yield marks.map((mark, at) => {
          const cell = mark ? readNumber(row[at] ?? "", mark) : (row[at] ?? "");
          fractional[at] ||= /[.eE]/.test(cell);
          return cell;
        });
      }
      first = false;
    }
  }
  // GDAL takes a file for CSV only if its first line holds a separator.
  const padded = async function* (): AsyncGenerator<string[]> {
    for await (const row of cleaned()) yield width === 1 ? [...row, ""] : row;
  };
  await pipeline(padded, stringify({ quoted_match: /[;\t| ]/ }), createWriteStream(output));
  const types = marks.map((mark, at) => (mark ? (fractional[at] ? "Real" : "Integer64") : "String"));
  writeFileSync(`${output}t`, `${[...types, ...(width === 1 ? ["String"] : [])].join(",")}\n`);

  const departures = [
    dialect.delimiter !== "," && width > 1 && `${quoted(dialect.delimiter)} between cells`,
    marks.some((mark, at) => mark === "," && fractional[at]) && "decimal commas",
    dialect.titleRows > 0 && `${plural(dialect.titleRows, "row")} above the header left out`,
    encoding !== "utf-8" && `the encoding ${encoding}`,
  ].filter(Boolean);
  const warnings = profiles.flatMap((profile, at) => mostlyNumbers(profile, columns[at] as string, label));
  if (/^((grand |sub)?totals?|sum):?$/i.test(lastLabel)) {
    const message = `The last row of ${label} is labelled ${quoted(lastLabel)} and was read as data, so sums will count twice. Remove it if it is a total.`;
    warnings.push({ code: "TOTAL_ROW", message });
  }
  if (!known) warnings.push(assumedEncoding(label));
  if (header.slice(0, width).filter((cell) => /^[+-]?\d+[.,]\d+$/.test(cell.trim())).length > 0) {
    const message = `The first row of ${label} looks like data, but was taken for the header. If it is data, add a header row.`;
    warnings.push({ code: "NO_HEADER", message });
  }
  return {
    columns,
    warnings,
    notes: departures.length > 0 ? [`${label} was read with ${departures.join(", ")}.`] : [],
  };
}
