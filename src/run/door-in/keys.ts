import { quoted } from "../../core/errors.js";
import type { Finding } from "../../core/findings.js";
import { note, warning } from "../../core/findings.js";
import type { Bench } from "../../datasets/dataset.js";
import { isNumericField, quoteName } from "../../datasets/dataset.js";
import { COPY_KEY } from "../../datasets/formats.js";
import { copyVector, fieldNamed, reopen } from "../../datasets/working-copy.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import type { Input, Job, Step } from "../job.js";
import { argument, choiceOf, parameterNamed } from "../job.js";
import { layerFor } from "./null-rows.js";

/** Holds a column's values in the type that they are compared in. The door out drops it. */
export const COMPARED = `${COPY_KEY}_compared`;
export const NUMERAL = /^\s*[-+]?(\d+\.?\d*|\.\d+)\s*$/;

interface Column {
  layer: Input<VectorFacts>;
  parameter: string;
  name: string;
  type: string;
}

/** The column that an argument names, alone or in quotes. A key counts as whole numbers. */
export function columnOf(job: Job, parameter: string | undefined): Column | undefined {
  const layer = layerFor(job, parameterNamed(job, parameter));
  const given = String(job.values[parameter ?? ""] ?? "").replace(/^\s*"(.*)"\s*$/, "$1");
  if (!layer || !parameter || !given) return undefined;
  const { fields, fid_column } = layer.current.facts;
  const field = fieldNamed(fields, given) ?? (given === fid_column ? { name: given, type: "Integer64" } : undefined);
  return field && { layer, parameter, name: field.name, type: field.type };
}

/** A column's distinct values, as text, without the blanks. */
export async function textsOf(bench: Bench, { layer, name }: Pick<Column, "layer" | "name">): Promise<string[]> {
  const values = await bench.qgis.call("held_values", { source: layer.current.source, column: name });
  return values.map((value) => String(value ?? "")).filter((text) => text.trim() !== "");
}

async function holdsNumerals(bench: Bench, column: Column): Promise<boolean> {
  const texts = column.type === "String" ? await textsOf(bench, column) : [];
  return texts.length > 0 && texts.every((text) => NUMERAL.test(text));
}

export async function withCompared(bench: Bench, { layer }: Column, type: string, sql: string): Promise<Input> {
  const copy = await copyVector(bench, layer.current, [], []);
  const table = quoteName(copy.facts.layer);
  const statements = [
    `ALTER TABLE ${table} ADD COLUMN ${COMPARED} ${type}`,
    `UPDATE ${table} SET ${COMPARED} = ${sql}`,
  ];
  await bench.qgis.call("edit_table", { source: copy.source, statements });
  return { ...layer, current: await reopen(bench, copy, []) };
}

/** SQL for a key as text, with one spelling for each number. SQLite compares text with a number as one, if it is one. */
function spelling({ name }: Column, keepsZeros: boolean): string {
  const key = quoteName(name);
  const padded = keepsZeros ? `WHEN ${key} GLOB '0[0-9]*' THEN ${key}` : "";
  const number = `CAST(${key} AS NUMERIC)`;
  const whole = `CAST(${number} AS INTEGER)`;
  return `CASE ${padded} WHEN ${key} = ${whole} THEN ${whole} WHEN ${key} = ${number} THEN ${number} ELSE ${key} END`;
}

/** QGIS matches keys only within one type, so 100, 100.0 and "100" are given one. */
export const matchKeys: Step = async (bench, job) => {
  const [left, right] = [columnOf(job, job.rules.join?.left_key), columnOf(job, job.rules.join?.right_key)];
  if (!left || !right || left.type === right.type) return {};
  const text = [left, right].find(({ type }) => type === "String");
  if (![left, right].every((one) => one === text || one.type === "Date" || isNumericField(one.type))) return {};
  const numerals = text ? (await textsOf(bench, text)).filter((one) => NUMERAL.test(one)) : [];
  const padded = numerals.filter((one) => /^0\d/.test(one));
  // With both "007" and "7" there, the zeros are part of the code.
  const keepsZeros = padded.length > 0 && new Set(numerals.map(Number)).size < numerals.length;
  const inputs: Input[] = [];
  for (const side of [left, right]) inputs.push(await withCompared(bench, side, "TEXT", spelling(side, keepsZeros)));
  const ignored = `${text?.name} of ${text?.layer.current.label} has codes with leading zeros, such as ${quoted(padded[0])}, and the other key holds numbers. They were matched without the zeros.`;
  return {
    inputs,
    values: { [left.parameter]: COMPARED, [right.parameter]: COMPARED },
    findings: padded.length > 0 && !keepsZeros ? [warning("JOIN_ZEROS_IGNORED", ignored)] : [],
  };
};

export function filterOperator(job: Job): string {
  const parameter = parameterNamed(job, job.rules.filter?.operator);
  return (parameter && choiceOf(job, parameter)) ?? "";
}

const asNumbers = ({ name }: Column): Finding[] => [
  note(`${name} holds numbers as text, which were ordered as numbers.`),
];

/** QGIS orders text by its letters even against a number, so that "950" is more than 5000. */
export const compareAsNumbers: Step = async (bench, job) => {
  const column = columnOf(job, job.rules.filter?.column);
  const orders = /^[<>≤≥]/.test(filterOperator(job)) && NUMERAL.test(String(argument(job, job.rules.filter?.value)));
  if (!column || !orders || !(await holdsNumerals(bench, column))) return {};
  const sql = `CAST(NULLIF(TRIM(${quoteName(column.name)}), '') AS REAL)`;
  const inputs = [await withCompared(bench, column, "REAL", sql)];
  return { inputs, values: { [column.parameter]: COMPARED }, findings: asNumbers(column) };
};

/** Sorted as text, 10 comes before 2. */
export const orderAsNumbers: Step = async (bench, job) => {
  const values: Record<string, string> = {};
  const findings: Finding[] = [];
  for (const column of (job.rules.order ?? []).map((name) => columnOf(job, name))) {
    if (!column || !(await holdsNumerals(bench, column))) continue;
    values[column.parameter] = `to_real(nullif(trim(${quoteName(column.name)}), ''))`;
    findings.push(...asNumbers(column));
  }
  return { values, findings };
};
