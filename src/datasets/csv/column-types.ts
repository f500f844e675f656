/** Decides what a column of text holds, from every one of its cells. */
export type DecimalMark = "." | ",";

const MISSING = /^(|na|n\/a|#(n\/a|div\/0!|value!|ref!|num!|name\?)|null|nan|none|-|–|—|\.\.?)$/i;
const INTEGER = /^[+-]?\d+$/;
const CODE = /^(0\d|\+\d+$|-?\d{16,}$|\d+[eE]\d+$)/;
const NUMBER: Record<DecimalMark, RegExp> = {
  ".": /^[+-]?(\d+|[1-9]\d{0,2}([, '’\u00a0\u202f]\d{3})+|(?=\.\d))(\.\d*)?([eE][+-]?\d+)?$/,
  ",": /^[+-]?(\d+|[1-9]\d{0,2}([. '’\u00a0\u202f]\d{3})+|(?=,\d))(,\d+)?([eE][+-]?\d+)?$/,
};

/** Plain digits, and a minus in front where accounts put it behind or write brackets. */
function tidy(cell: string): string {
  const text = cell.normalize("NFKC").trim().replace("−", "-");
  return text.replace(/^\((\d[\d., ]*)\)$|^(\d[\d., ]*)-$/, "-$1$2");
}

export class ColumnProfile {
  /** Cells that read as a number under each mark; a plain integer counts for both. */
  readonly fits = { ".": 0, ",": 0 };
  cells = 0;
  integers = 0;
  isCode = false;
  /** A cell such as 1,234, whose value depends on the mark. */
  twoWays?: { cell: string; line: number };
  notNumber?: { cell: string; line: number };

  add(raw: string, line: number): void {
    const cell = tidy(raw);
    if (MISSING.test(cell)) return;
    this.cells++;
    this.isCode ||= CODE.test(cell) && /^[\d+\-eE]+$/.test(cell);
    const [point, comma] = cell.length > 40 ? [false, false] : [NUMBER["."].test(cell), NUMBER[","].test(cell)];
    if (point) this.fits["."]++;
    if (comma) this.fits[","]++;
    if (INTEGER.test(cell)) this.integers++;
    else if (point && comma && /[.,]/.test(cell)) this.twoWays ??= { cell, line };
    if (!point && !comma) this.notNumber ??= { cell, line };
  }

  /** The marks under which every cell is a number. */
  get marks(): DecimalMark[] {
    if (this.isCode || this.cells === 0) return [];
    return ([".", ","] as const).filter((mark) => this.fits[mark] === this.cells);
  }
}

export function readNumber(raw: string, mark: DecimalMark): string {
  const cell = tidy(raw);
  if (MISSING.test(cell)) return "";
  return cell.replace(mark === "." ? /[^\d.eE+-]/g : /[^\d,eE+-]/g, "").replace(",", ".");
}
