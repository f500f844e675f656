import type { Parameter } from "../../catalog/operation.js";

/** Gives the name that the engine knows a column by. */
export type Alias = (column: string) => string;

/** Comments and text, then a name in quotes, then a bare word that is no function, variable or argument's label. */
const TOKEN =
  /--.*|\/\*[\s\S]*?\*\/|'(?:[^'\\]|\\[\s\S]|'')*'|"((?:[^"]|"")*)"|[@$\d][\p{L}\p{N}_]*|([\p{L}_][\p{L}\p{N}_]*)(\s*(?:\(|:=))?/gu;
const ATTRIBUTE_CALL = /(\battribute\s*\(\s*(?:[@$]\w+\s*,\s*)?')([^']*)(?='\s*\))/gi;

/** A QGIS expression or an SQL condition with its columns renamed, and its text left as it is. */
export function aliasInExpression(text: string, alias: Alias): string {
  return text
    .replace(TOKEN, (token, quoted?: string, bare?: string, call?: string) => {
      const name = quoted?.replaceAll('""', '"') ?? (call ? undefined : bare);
      return name === undefined || alias(name) === name ? token : alias(name);
    })
    .replace(ATTRIBUTE_CALL, (_, start: string, name: string) => start + alias(name));
}

export const namesColumns = ({ type, role }: Parameter): boolean =>
  type === "field" || role === "field" || role === "new_field";

/** The records and stand-ins that hold a column's name or an expression, by their key. */
function aliasInRecords(value: unknown, alias: Alias): unknown {
  if (Array.isArray(value)) return value.map((item) => aliasInRecords(item, alias));
  if (typeof value !== "object" || value === null || Object.getPrototypeOf(value) !== Object.prototype) return value;
  const renamed = Object.entries(value).map(([key, item]) => {
    if (["$expression", "expression", "input"].includes(key)) return [key, aliasInExpression(item, alias)];
    if (key === "$field_index") return [key, [item[0], alias(item[1])]];
    return [key, key === "name" ? alias(item) : aliasInRecords(item, alias)];
  });
  return Object.fromEntries(renamed);
}

/** One argument, with each column that it names renamed. */
export function aliasInArgument(parameter: Parameter, value: unknown, alias: Alias, listed: boolean): unknown {
  const { type, role } = parameter;
  if (namesColumns(parameter) && Array.isArray(value)) return value.map(alias);
  if (typeof value !== "string") return aliasInRecords(value, alias);
  if (value === "") return value;
  if (namesColumns(parameter)) return listed && type !== "field" ? value.split(",").map(alias).join() : alias(value);
  return type === "expression" || role === "expression" || role === "sql_where"
    ? aliasInExpression(value, alias)
    : value;
}
