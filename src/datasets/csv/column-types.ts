import { quoted } from "../../core/errors.js";
import { type Finding, note, warning } from "../../core/findings.js";
import { type ColumnProfile, type DecimalMark, MARKS } from "./column-profile.js";
import { type Cell, type DateOrder, FIRST_SHORT_YEAR } from "./dates.js";
import { type TableHints, unreadable } from "./rows.js";

export interface Column {
  name: string;
  profile: ColumnProfile;
  /** Its type in a .csvt file. */
  declared?: string;
  /** It is in a workbook, and some of its cells are typed as numbers, or none is. */
  typed?: "numbers" | "text";
}

/** How a column's cells are read: as numbers, as dates, or with neither, as they stand. */
export interface ColumnType {
  mark?: DecimalMark;
  order?: DateOrder;
  /** As GDAL names it. Absent for numbers, whose cells settle it. */
  type?: string;
  findings?: Finding[];
}

const TEXT: ColumnType = { type: "String" };
const MOSTLY = 0.6;
const holds = ({ cell, line }: Cell): string => `line ${line} holds ${quoted(cell)}`;
const otherThan = (mark: DecimalMark): DecimalMark => (mark === "." ? "," : ".");

/** What every column is judged against: the caller's word, and the other columns. */
interface Table extends TableHints {
  delimiter: string;
  columns: Column[];
}

/** The one decimal mark that the rest of the file shows. A single cell may be a slip, unless semicolons bear it out. */
function markElsewhere({ columns, delimiter }: Table, column: Column): DecimalMark | undefined {
  const others = columns.filter((other) => other !== column && !/^string/i.test(other.declared ?? ""));
  const cells = (mark: DecimalMark): number =>
    others.reduce((sum, { profile }) => sum + (profile.marks.includes(mark) ? profile.under[mark].shows : 0), 0);
  const shown = MARKS.filter((mark) => cells(mark) > (mark === "," && delimiter !== ";" ? 1 : 0));
  return shown.length === 1 ? shown[0] : undefined;
}

/** Whether a few cells such as 1,5 are all that would turn a column's 1.234 into thousands. */
function restsOnStrays(table: Table, column: Column, mark: DecimalMark): boolean {
  const { shows, enlarges, groups } = column.profile.under[mark];
  if (groups || enlarges === 0 || (mark === "." && table.delimiter === "," && !column.typed)) return false;
  return column.typed === "numbers" || shows + Number(markElsewhere(table, column) === mark) <= enlarges;
}

function numbersAsText({ label }: Table, { name }: Column, why: string, barred = false): ColumnType {
  const message = `Column ${name} of ${label} is mostly numbers but was read as text, because ${why}. It compares as text until that is mended.`;
  return { ...TEXT, findings: [warning("NUMBERS_AS_TEXT", message, barred ? name : undefined)] };
}

function asNumbers(table: Table, column: Column): ColumnType | undefined {
  const { marks, under, twoWays, notNumber, cells } = column.profile;
  const [only] = marks;
  const declared = table.decimal && (table.decimal === "comma" ? "," : ".");
  const stray = (mark: DecimalMark): ColumnType => {
    const among = `${holds(under[mark].shownBy as Cell)} among decimal ${mark === "," ? "points" : "commas"}`;
    const settle =
      only && !declared ? ` (if those separate thousands, add |decimal=${mark === "," ? "comma" : "point"})` : "";
    return numbersAsText(table, column, among + settle, true);
  };
  if (!only) {
    const most = Math.max(under["."].fits, under[","].fits);
    if (most === 0 || (notNumber && most < cells * MOSTLY && !column.declared)) return undefined;
    if (notNumber) return numbersAsText(table, column, holds(notNumber));
    return stray(declared ? otherThan(declared) : under[","].fits > under["."].fits ? "." : ",");
  }
  if (column.typed === "numbers" && marks.includes(".")) return { mark: "." };
  if (declared) return marks.includes(declared) ? { mark: declared } : stray(only);
  if (marks.length === 1) return restsOnStrays(table, column, only) ? stray(only) : { mark: only };
  if (!twoWays) return { mark: only };
  const pointed = under[","].enlarges > 0 && (table.delimiter !== ";" || column.declared);
  const mark = markElsewhere(table, column) ?? (pointed ? "." : undefined);
  if (mark) return { mark };
  throw unreadable(
    table.label,
    `${quoted(twoWays.cell)} in column ${column.name}, line ${twoWays.line}, could hold a decimal mark or a thousands ` +
      "separator. Say which decimal mark the file uses: add |decimal=comma or |decimal=point to its path.",
  );
}

function asDates({ columns, dates: declared, label }: Table, { name, profile }: Column): ColumnType | undefined {
  const { dates, orders, against, twoWays, notDate, hasTime, shortYear } = profile.dates;
  if (dates === 0 || dates < profile.cells * MOSTLY) return undefined;
  const asText = (why: string): ColumnType => {
    const message = `Column ${name} of ${label} holds dates but was read as text, and compares as text, because ${why}.`;
    return { ...TEXT, findings: [warning("DATES_AS_TEXT", message)] };
  };
  if (notDate) return asText(`${holds(notDate)}, which is no date`);
  const misfit = declared && against[declared];
  if (misfit) return asText(`${holds(misfit)}, which |dates=${declared} makes no date of`);
  const shown = new Set(columns.flatMap(({ profile: { dates } }) => (dates.orders.length === 1 ? dates.orders : [])));
  const order = declared ?? (orders.length < 2 || !twoWays ? orders[0] : shown.size === 1 ? [...shown][0] : undefined);
  if (!order) {
    if (orders.length === 0) {
      const misfits = `${holds(against.dmy as Cell)}, which is not day first, and ${holds(against.mdy as Cell)}, which is not month first`;
      return asText(against.ymd ? misfits : `${misfits}. If the year comes first, add |dates=ymd to its path`);
    }
    return asText(
      `${holds(twoWays as Cell)}, and nothing shows which part is the day. Add |dates=dmy or |dates=mdy to its path`,
    );
  }
  const span = `${FIRST_SHORT_YEAR} to ${FIRST_SHORT_YEAR + 99}`;
  const findings = shortYear ? [note(`Two-digit years in column ${name} of ${label} were read as ${span}.`)] : [];
  return { order, type: hasTime ? "DateTime" : "Date", findings };
}

function asDeclared(table: Table, column: Column, declared: string): ColumnType {
  const { cells, notNumber, dates } = column.profile;
  if (/^(wkt|integer\(boolean\)|json\w*)$/i.test(declared)) return { type: declared };
  if (/^date/i.test(declared)) {
    if (cells === 0) return { order: "dmy", type: declared };
    const read = asDates(table, column);
    if (read) return read.order && /time/i.test(declared) ? { ...read, type: "DateTime" } : read;
    const message = `Column ${column.name} of ${table.label} is declared as dates but was read as text, because ${holds(dates.notDate as Cell)}.`;
    return { ...TEXT, findings: [warning("DATES_AS_TEXT", message)] };
  }
  if (!/^(integer|real|coord|point)/i.test(declared)) return TEXT;
  const read = cells === 0 ? { mark: "." as const } : asNumbers(table, column);
  if (!read) return numbersAsText(table, column, holds(notNumber as Cell));
  // Fractions under a declared integer widen the column, since cutting them would change values.
  return read.mark && !/^integer/i.test(declared)
    ? { ...read, type: /^real/i.test(declared) ? "Real" : declared }
    : read;
}

/** Decides what each column holds. One that reads two ways follows the rest of the file. */
export function columnTypes(columns: Column[], delimiter: string, hints: TableHints): ColumnType[] {
  const table = { ...hints, delimiter, columns };
  return columns.map((column) => {
    const { profile, declared, typed } = column;
    if (declared) return asDeclared(table, column, declared);
    const isLabel = profile.isCode || (typed === "text" && profile.looksLikeSections);
    return asDates(table, column) ?? (isLabel ? undefined : asNumbers(table, column)) ?? TEXT;
  });
}
