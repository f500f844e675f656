import type { LayerHeader } from "../../../src/http/page/headers.js";

export type Column = LayerHeader["columns"][number];

export interface Filter {
  /** A column's name after "=", or "any", or "expression". */
  on: string;
  test: string;
  text: string;
}

export const NO_FILTER: Filter = { on: "any", test: "contains", text: "" };
export const EMPTINESS = ["is empty", "is not empty"];

const COMPARISONS: Record<string, string> = { "=": "=", "≠": "<>", "<": "<", "≤": "<=", ">": ">", "≥": ">=" };

export const quotedName = (name: string): string => `"${name.replaceAll('"', '""')}"`;
const quotedText = (text: string): string => `'${text.replaceAll("\\", "\\\\").replaceAll("'", "''")}'`;

export const columnIn = ({ on }: Filter, columns: Column[]): Column | undefined =>
  columns.find(({ name }) => on === `=${name}`);

export const testsFor = ({ numeric, type }: Column): string[] => [
  ...(numeric || type.startsWith("Date") ? Object.keys(COMPARISONS) : ["contains", "=", "≠"]),
  ...EMPTINESS,
];

const contains = ({ name }: Column, text: string): string =>
  `strpos(lower(to_string(${quotedName(name)})), lower(${quotedText(text)})) > 0`;

/** The filter as a QGIS expression, in which names and values stay names and values; or what is wrong with it. */
export function expressionOf(filter: Filter, columns: Column[]): { where?: string; fault?: string } {
  const { on, test } = filter;
  const [column, text] = [columnIn(filter, columns), filter.text.trim()];
  if (column && EMPTINESS.includes(test))
    return { where: `coalesce(to_string(${quotedName(column.name)}), '') ${test === "is empty" ? "=" : "<>"} ''` };
  if (!text) return {};
  if (on === "expression") return { where: text };
  if (!column) {
    const cells = columns.map(({ name }) => `to_string(${quotedName(name)})`).join(", '\\n', ");
    return columns.length > 0 ? { where: `strpos(lower(concat(${cells})), lower(${quotedText(text)})) > 0` } : {};
  }
  if (test === "contains") return { where: contains(column, text) };
  if (column.numeric && !/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text))
    return { fault: `${column.name} holds numbers. Write one with a decimal point and nothing between its thousands.` };
  if (column.type.startsWith("Date") && !/^\d{4}-\d\d-\d\d/.test(text))
    return { fault: `${column.name} holds dates. Write one with its year first, as in 2024-12-31.` };
  const value = column.numeric ? text.replace("+", "") : quotedText(text);
  return { where: `${quotedName(column.name)} ${COMPARISONS[test]} ${value}` };
}
