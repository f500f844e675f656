import type { Call, InputRef } from "../../arguments/call.js";
import type { Layout } from "../../catalog/report-rules.js";
import { stemOf } from "../../workspace/dataset-files.js";

/** A layout as it stands for one call. A column that is `null` is left out. */
export interface Form extends Omit<Layout, "columns" | "separator"> {
  columns?: "header" | (string | null)[];
  separator?: string | RegExp;
}

const SEPARATORS = new Map(Object.entries({ pipe: "|", comma: ",", space: " ", tab: "\t", newline: "\n" }));

/** An argument or its default, with a choice as its label. */
function argumentOf({ operation, values }: Call, name: string): unknown {
  const parameter = operation.parameters.find((one) => one.name === name);
  const value = values[name] ?? parameter?.default;
  return parameter?.options?.[Number(value)] ?? value;
}

function applies(call: Call, rule: Pick<Layout, "if" | "unless">): boolean {
  const holds = (condition: string): boolean => {
    const [name = "", label] = condition.split("=");
    return label === undefined ? Boolean(argumentOf(call, name)) : argumentOf(call, name) === label;
  };
  return (rule.if?.some(holds) ?? true) && !rule.unless?.some(holds);
}

/** What a report calls each input: its file's name, with nothing in it that could part two columns. */
export function inputNames({ inputs }: Call): Map<InputRef, string> {
  const names = new Map<InputRef, string>();
  for (const input of inputs) {
    const { path, layername, band } = input.ref;
    const stem = `${layername ?? stemOf(path)}${band ? `_${band}` : ""}`.replace(/[^\p{L}\p{N}]/gu, "_");
    const taken = [...names.values()].includes(stem);
    names.set(input, taken ? `${stem}_${names.size + 1}` : stem);
  }
  return names;
}

/** Neighbouring columns that are given for `each` dataset of one argument repeat together. */
function columnsOf(call: Call, declared: Exclude<Layout["columns"], "header" | undefined>): (string | null)[] {
  const present = declared
    .map((column) => (typeof column === "string" || column === null ? { name: column, each: undefined } : column))
    .filter((column) => applies(call, column as Pick<Layout, "if">));
  const inputs = [...inputNames(call)];
  return present.flatMap(({ name, each }, index) => {
    if (!each) return [name];
    if (present[index - 1]?.each === each) return [];
    const together = present.filter((column) => column.each === each);
    return inputs
      .filter(([{ parameter }]) => parameter.name === each)
      .flatMap(([, input]) => together.map((column) => String(column.name).replace("{}", () => input)));
  });
}

function separatorOf(call: Call, declared: string): string | RegExp {
  if (declared === "blanks") return /\s+/;
  const given = String(argumentOf(call, declared) ?? declared);
  return SEPARATORS.get(given) ?? given;
}

/** The form that this call gives one of its outputs, if its entry knows it. */
export function formOf(call: Call, output: string): Form | undefined {
  const { rules, mainOutput } = call.operation;
  const layout = rules.report?.find((one) => (one.output ?? mainOutput?.name) === output && applies(call, one));
  if (!layout) return undefined;
  const { columns, separator } = layout;
  return {
    ...layout,
    columns: Array.isArray(columns) ? columnsOf(call, columns) : columns,
    separator: separator && separatorOf(call, separator),
  };
}

export function listsPositions(call: Call, output: string): boolean {
  const columns = formOf(call, output)?.columns;
  return Array.isArray(columns) && columns.some((name) => /^x(_\d)?$/.test(name ?? ""));
}
