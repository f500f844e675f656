import { COPY_KEY } from "../../datasets/formats.js";
import type { Table } from "../rows/table.js";
import type { Form } from "./layout.js";

const NUMBER = /^[-+]?(0|[1-9]\d*)(\.\d*)?(e[-+]?\d+)?$/i;
const GAP = /^(|\*|NULL|NA|-?nan)$/;

const isNumber = (text: string): boolean =>
  NUMBER.test(text) && (/[.e]/i.test(text) || Number.isSafeInteger(Number(text)));

/** A figure as an engine prints it, perhaps with thousands apart or a per cent sign. */
export function figure(text: string): string | number | null {
  const bare = /^\d{1,3}(,\d{3})+(\.\d+)?$|^[\d.]+%$/.test(text) ? text.replace(/[,%]/g, "") : text;
  return GAP.test(text) ? null : isNumber(bare) ? Number(bare) : text;
}

/** GRASS prints a longitude, a latitude or a cell's size in degrees as 15:30:10.5E. */
function figureOrAngle(text: string): string | number | null {
  const [, degrees, minutes = 0, seconds = 0, side = ""] =
    /^(\d+)(?=\D)(?::(\d\d))?(?::([\d.]+))?([NSEW])?$/.exec(text) ?? [];
  if (degrees === undefined) return figure(text);
  return (/[SW]/.test(side) ? -1 : 1) * (Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600);
}

/** A line that has other cells than the form says, so that no cell of the report can be trusted to be in its place. */
export class Misfit extends Error {}

/** Turns a report's lines into rows of text, one line at a time. */
export class RowReader {
  #names: (string | null)[] | undefined;
  #above: string[] = [];
  readonly #pattern: RegExp;

  constructor(readonly form: Form) {
    this.#names = Array.isArray(form.columns) ? form.columns : undefined;
    this.#pattern = new RegExp(form.rows ?? "^.*\\S.*$", "g");
  }

  get columns(): string[] {
    return this.#names?.filter((name) => name !== null) ?? [];
  }

  rowsIn(line: string): string[][] {
    return [...line.matchAll(this.#pattern)].flatMap(([whole, ...groups]) => {
      const row = this.#row(this.#cells(whole, groups).map((cell = "") => cell.trim()));
      return row ? [row] : [];
    });
  }

  #cells(whole: string, groups: string[]): (string | undefined)[] {
    const { separator } = this.form;
    const text = groups[0] ?? whole;
    if (!separator) return groups;
    return (separator instanceof RegExp ? text.trim() : text).split(separator);
  }

  #row(given: string[]): string[] | undefined {
    if (!this.#names) {
      this.#names = given.map((name) => (name.includes(COPY_KEY) ? null : name));
      return undefined;
    }
    const names = this.#names;
    const { fill_down } = this.form;
    const cells = fill_down ? given.map((cell, index) => cell || (this.#above[index] ?? "")) : given;
    this.#above = cells;
    if (fill_down && cells.length < names.length) return undefined;
    if (cells.length !== names.length) throw new Misfit();
    return cells.filter((_, index) => names[index] !== null);
  }
}

/** Under a header the cells may be the user's, so a column is numbers only if all of it is. */
function typed(form: Form, rows: string[][]): unknown[][] {
  if (form.columns !== "header") return rows.map((row) => row.map(figure));
  const numeric = (rows[0] ?? []).map((_, index) =>
    rows.every((row) => isNumber(row[index] as string) || /^(|-?nan)$/.test(row[index] as string)),
  );
  return rows.map((row) => row.map((cell, index) => (numeric[index] ? figure(cell) : cell || null)));
}

export function tableIn(text: string, form: Form): Table | undefined {
  if (!form.columns) return undefined;
  const reader = new RowReader(form);
  try {
    const rows = text.split("\n").flatMap((line) => reader.rowsIn(line));
    return rows.length > 0 ? { columns: reader.columns, rows: typed(form, rows), total: rows.length } : undefined;
  } catch (error) {
    if (error instanceof Misfit) return undefined;
    throw error;
  }
}

/** What the patterns name, and the keys of `key=value` lines or of a table's only row. */
export function valuesIn(text: string, { keys = [], patterns = [] }: Form, table?: Table): Record<string, unknown> {
  const named = patterns.flatMap((pattern) => Object.entries(new RegExp(pattern, "m").exec(text)?.groups ?? {}));
  const pairs = [...text.matchAll(/^(\w+)=(.*)$/gm)].map(([, key = "", value = ""]) => [key, figure(value)] as const);
  const lone = table?.total === 1 ? table.columns.map((name, index) => [name, table.rows[0]?.[index]] as const) : [];
  const isWanted = (key: string): boolean => keys.includes(key) || keys.includes(key.replace(/\d[\d_]*$/, "#"));
  return Object.fromEntries([
    ...named.flatMap(([name, value]) => (value === undefined ? [] : [[name, figureOrAngle(value)]])),
    ...[...pairs, ...lone].filter(([key]) => isWanted(key)),
  ]);
}
