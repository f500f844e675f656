import { quoted } from "../../core/errors.js";
import { type Finding, note, warning } from "../../core/findings.js";
import { listSome } from "../../core/text.js";
import { type ColumnProfile, isNumber, readNumber, tidy } from "./column-profile.js";
import type { Row } from "./rows.js";

/** Rows at the foot of a table that are held back until it is known whether they are data. */
export const FOOT_ROWS = 12;

const TOTAL_WORD =
  "(grand |overall |sub[- ]?)?(totals?|totale|totales|totaal|sum|summe|gesamt|gesamtsumme|insgesamt|razem|итого|всего|合計|合计)";
const BARE_TOTAL = new RegExp(`^${TOTAL_WORD}:?$`, "iu");
/** Also "Total 2020" and "All sites", which could be names. */
const TOTAL = new RegExp(`^(${TOTAL_WORD}|all|summa|suma|somme|soma)(?![\\p{L}\\d])`, "iu");
const FOOTNOTE =
  /^([*#†©]|(sources?|notes?|quelle|fuente|fonte) ?\d?:|(generated|exported|printed)\b|\(?\d+ (rows?|records?)\b)/i;
const UNIT =
  /^([µμumcdhkMG]?(m|g|l|L|s|Pa|W|Wh|J|V|S|Hz|t|bar|mol)|ha|ac|acres?|ft|feet|in|mi|yd|lbs?|oz|h|hr|min|sec|d|days?|a|yr|years?|deg|degrees?|deg ?[CF]|°[CFNEWS]?|[CFK]|%|‰|pp[mb]|NTU|dB|mph|kph|kn|knots|cfs|met(re|er)s?|masl|[$€£]|USD|EUR|GBP|count|persons|people|no\.?)(\^?-?[123])?$/;

function isUnit(cell: string): boolean {
  return (
    /^[([]\D.{0,20}[)\]]$|^units?:?$|^(yyyy|dd|mm|hh)[-/.:]/i.test(cell) ||
    cell.split(/[/·]| per /).every((part) => UNIT.test(part))
  );
}

const filled = ({ cells }: Row): string[] => cells.map((cell) => cell.trim()).filter(Boolean);

/** A row under the header with no values, only units, and one of them over a column of numbers. */
function isUnitsRow({ cells }: Row, header: string[], profiles: ColumnProfile[]): boolean {
  const said = cells.map((cell, at) => (cell === header[at] ? "" : tidy(cell)));
  const isNumeric = (at: number): boolean => (profiles[at]?.marks.length ?? 0) > 0;
  const overNumbers = said.filter((cell, at) => cell && isNumeric(at));
  // With units over several columns of numbers, one that is not known here is no reason to doubt the row.
  const known = said.filter((cell) => cell && isUnit(cell)).length;
  const noValues = overNumbers.length > 1 && overNumbers.every((cell) => !/^[-+<>~.]?\d/.test(cell));
  return overNumbers.some(isUnit) && (known === said.filter(Boolean).length || (noValues && known > 1));
}

/** Of a row's numbers, how many there are, and how many are the sum of their column to the places shown. */
function sumsIn({ cells }: Row, profiles: ColumnProfile[]): { numbers: number; sums: number } {
  const verdicts = cells.flatMap((raw, at) => {
    const [cell, profile] = [tidy(raw), profiles[at]];
    const marks = profile?.marks.filter((mark) => isNumber(cell, mark)) ?? [];
    if (!profile || marks.length === 0) return [];
    return marks.some((mark) => {
      const value = readNumber(cell, mark);
      const { sum } = profile.under[mark];
      const places = value.split(".")[1]?.length ?? 0;
      // Each figure above may have been rounded too.
      const half = 0.5 * 10 ** -places;
      const slack = half + Math.min(Math.sqrt(profile.cells) * half, Math.abs(sum) * 0.005);
      return sum !== 0 && Math.abs(Number(value) - sum) <= slack + Math.abs(sum) * 1e-9;
    });
  });
  return { numbers: verdicts.length, sums: verdicts.filter(Boolean).length };
}

/** A total is evident when its figures add up, and it is either called one or lacks the name that every row has. */
function isTotal(row: Row, profiles: ColumnProfile[], rows: number): boolean {
  const { numbers, sums } = sumsIn(row, profiles);
  const labels = filled(row).filter((cell) => /\p{L}/u.test(cell));
  if (labels.length > 0) {
    const bare = labels.some((label) => BARE_TOTAL.test(label));
    const called = labels.some((label) => TOTAL.test(label));
    return called && sums > 0 && (bare || (labels.length === 1 && rows > 2 && sums * 2 >= numbers));
  }
  const unnamed = profiles.some(
    ({ cells, marks }, at) => cells === rows && marks.length === 0 && !row.cells[at]?.trim(),
  );
  return unnamed && rows > 2 && sums > 0 && sums === numbers;
}

/** The lines of text under a table: each fills one cell, and the first is marked as a note or set apart. */
function footnotesOf(foot: Row[], width: number): Row[] {
  const isText = (row: Row): boolean => filled(row).length === 1 && /\p{L}/u.test(filled(row)[0] as string);
  const from = foot.findLastIndex((row) => !isText(row)) + 1;
  const apart = (at: number): boolean => (foot[at]?.line ?? 0) - (foot[at - 1]?.line ?? Infinity) > 1;
  const start = foot.findIndex((row, at) => {
    const [text = ""] = filled(row);
    return at >= from && (FOOTNOTE.test(text) || (apart(at) && !apart(at - 1) && text.split(" ").length > 3));
  });
  return width > 1 && start >= 0 ? foot.slice(start) : [];
}

/** Whether a first row must be held back, as it may prove to give units or totals. */
export const mayHeadTable = (row: Row): boolean => filled(row).some(isUnit) || TOTAL.test(filled(row)[0] ?? "");

export interface Body {
  header: string[];
  profiles: ColumnProfile[];
  /** Rows that the profiles have seen. */
  rows: number;
  /** The first row, if it was held back. */
  first?: Row;
  foot: Row[];
}

/**
 * Tells which of a table's first and last rows are units, totals or notes, as a reader would, and passes the others
 * to `keep`, which adds them to the profiles.
 */
export function trimMargins(
  body: Body,
  label: string,
  keep: (row: Row) => void,
): { leftOut: Row[]; findings: Finding[] } {
  const { header, profiles, first } = body;
  const footnotes = footnotesOf(body.foot, header.length).filter((row) => row !== body.foot[0] || body.rows > 0);
  const foot = body.foot.filter((row) => !footnotes.includes(row));
  const last = foot.pop();
  foot.forEach(keep);
  // A last row that is not called a total helps to show which columns are numbers.
  const doubted = last && (body.rows > 0 || filled(last).some((cell) => TOTAL.test(cell))) ? last : undefined;
  if (last && !doubted) keep(last);
  const units = first && isUnitsRow(first, header, profiles) ? first : undefined;
  const heads = first && !units && TOTAL.test(filled(first)[0] ?? "") ? first : undefined;
  if (first && !units && !heads) keep(first);
  const totals: Row[] = [];
  for (const row of [doubted, heads]) {
    if (row && isTotal(row, profiles, body.rows)) totals.push(row);
    else if (row) keep(row);
  }
  const said = (row: Row, what: string): Finding => note(`Line ${row.line} of ${label} ${what}, and was left out.`);
  const unitsByName = units?.cells.flatMap((cell, at) =>
    tidy(cell) && cell !== header[at] ? `${header[at]}: ${cell}` : [],
  );
  const findings = [
    ...(units ? [said(units, `gives units (${listSome(unitsByName ?? [], 20)})`)] : []),
    ...totals.map((row) => said(row, "is the total of the other rows")),
    ...footnotes.slice(0, 1).map((row) => said(row, `starts the notes under the table (${quoted(filled(row)[0])})`)),
  ];
  return { leftOut: [...(units ? [units] : []), ...totals, ...footnotes], findings };
}

export const isCalledTotal = ({ cells }: Row): boolean => BARE_TOTAL.test(cells.find(Boolean)?.trim() ?? "");

export function keptTotal(row: Row, label: string): Finding {
  const problem = `Line ${row.line} of ${label} is labelled ${quoted(filled(row)[0])}, but is not the sum of all the other rows, so it was read as data.`;
  return warning("TOTAL_ROW", `${problem} If it is a total, remove it, or sums will count twice.`);
}
