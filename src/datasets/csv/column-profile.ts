import { type Cell, DateProfile } from "./dates.js";

export type DecimalMark = "." | ",";
export const MARKS = [".", ","] as const;

const MISSING = /^(|na|n\/a|#(n\/a|div\/0!|value!|ref!|num!|name\?)|null|nan|none|-|–|—|\.\.?)$/i;
const PLAIN = /^-?(0|[1-9]\d{0,14})(\.\d{1,20})?$/;
const INTEGER = /^[+-]?\d+$/;
const CODE = /^(0\d[\d+\-eE]*|\+\d+|-?\d{16,}|\d+[eE]\d+)$/;
const NUMBER: Record<DecimalMark, RegExp> = {
  ".": /^[+-]?(\d+|[1-9]\d{0,2}([, '’]\d{3})+|(?=\.\d))(\.\d*)?([eE][+-]?\d+)?$/,
  ",": /^[+-]?(\d+|[1-9]\d{0,2}([. '’]\d{3})+|(?=,\d))(,\d+)?([eE][+-]?\d+)?$/,
};
/** Cells that are no dates, after which a column is not worth trying. */
const PATIENCE = 100;

/** Plain digits, and a minus in front where accounts put it behind or write brackets; "" for a cell with no value. */
export function tidy(raw: string): string {
  const text = (/[^ -~]/.test(raw) ? raw.normalize("NFKC").replace("−", "-") : raw).trim();
  if (MISSING.test(text)) return "";
  return /[)-]$/.test(text) ? text.replace(/^\((\d[\d., ]*)\)$|^(\d[\d., ]*)-$/, "-$1$2") : text;
}

export const isNumber = (cell: string, mark: DecimalMark): boolean => cell.length <= 40 && NUMBER[mark].test(cell);

export function readNumber(raw: string, mark: DecimalMark): string {
  if (mark === "." && PLAIN.test(raw)) return raw;
  return tidy(raw)
    .replace(mark === "." ? /[^\d.eE+-]/g : /[^\d,eE+-]/g, "")
    .replace(",", ".");
}

/** What the cells of a column say when one sign is taken for the decimal mark. */
class Reading {
  fits = 0;
  sum = 0;
  /** Cells that are numbers under this mark and not under the other, and the first of them. */
  shows = 0;
  shownBy?: Cell;
  /** Cells such as 1,234, which this mark makes a thousand times larger than the other does. */
  enlarges = 0;
  /** A cell such as 1,234.5, which leaves no doubt that thousands are separated. */
  groups = false;
}

/** Gathers, from every cell of a column, what is needed to tell its type. */
export class ColumnProfile {
  readonly under = { ".": new Reading(), ",": new Reading() };
  readonly dates = new DateProfile();
  cells = 0;
  isCode = false;
  twoWays?: Cell;
  notNumber?: Cell;
  /** A fraction ends in 0, and fractions differ in length: 1.10 beside 1.2. */
  #padded = false;
  readonly #places = new Set<number>();
  #words = 0;

  add(raw: string, line: number): void {
    const plain = PLAIN.test(raw);
    const cell = plain ? raw : tidy(raw);
    if (!cell) return;
    this.cells++;
    this.isCode ||= !plain && CODE.test(cell);
    const whole = plain ? !cell.includes(".") : INTEGER.test(cell);
    const point = plain || whole || isNumber(cell, ".");
    // A plain fraction is a number under a decimal comma too only if its point could part thousands.
    const comma = whole || ((!plain || cell.at(-4) === ".") && isNumber(cell, ","));
    if (!point && !comma) {
      this.notNumber ??= { cell, line };
      if (this.#words++ - this.dates.dates < PATIENCE + this.dates.dates) this.dates.add(cell, line);
      return;
    }
    this.dates.notDate ??= { cell, line };
    if (point) this.#count(".", cell, line, comma, plain ? cell : readNumber(cell, "."));
    if (comma) this.#count(",", cell, line, point, whole ? cell : readNumber(cell, ","));
    if (whole || !cell.includes(".")) return;
    this.#padded ||= cell.endsWith("0");
    this.#places.add(cell.length - cell.indexOf("."));
  }

  #count(mark: DecimalMark, cell: string, line: number, fitsOther: boolean, value: string): void {
    const reading = this.under[mark];
    const grouped = cell.includes(mark === "." ? "," : ".");
    reading.fits++;
    reading.sum += Number(value);
    if (!fitsOther) {
      reading.shows++;
      reading.shownBy ??= { cell, line };
      reading.groups ||= grouped;
    } else if (grouped) {
      reading.enlarges++;
      this.twoWays ??= { cell, line };
    }
  }

  /** The marks under which every cell is a number. */
  get marks(): DecimalMark[] {
    return this.cells === 0 ? [] : MARKS.filter((mark) => this.under[mark].fits === this.cells);
  }

  get looksLikeSections(): boolean {
    return this.#padded && this.#places.size > 1;
  }
}
