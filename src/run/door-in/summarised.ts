import { asList } from "../../arguments/scalars.js";
import type { Finding } from "../../core/findings.js";
import { note } from "../../core/findings.js";
import type { Bench } from "../../datasets/dataset.js";
import { quoteName } from "../../datasets/dataset.js";
import { copyVector, fieldNamed, reopen } from "../../datasets/working-copy.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import type { Input, Step } from "../job.js";
import { parameterNamed } from "../job.js";
import { COMPARED, NUMERAL, textsOf } from "./keys.js";
import { layerFor } from "./null-rows.js";

const ARITHMETIC = /^(sum|mean|median|minimum|maximum|range|stdev|q1|q3|iqr)$/;

/** Whether a text column holds only numbers. One with a leading zero is a code. */
async function holdsAmounts(bench: Bench, layer: Input<VectorFacts>, name: string): Promise<boolean> {
  const field = fieldNamed(layer.current.facts.fields, name);
  const texts = field?.type === "String" ? await textsOf(bench, { layer, name: field.name }) : [];
  return texts.length > 0 && texts.every((text) => NUMERAL.test(text) && !/^0\d/.test(text));
}

const summarised = (name: string): Finding => note(`${name} holds numbers as text, which were summarised as numbers.`);

async function withNumbers(bench: Bench, layer: Input<VectorFacts>, names: string[]): Promise<Input> {
  const copy = await copyVector(bench, layer.current, [], []);
  const table = quoteName(copy.facts.layer);
  const statements = names
    .map(quoteName)
    .flatMap((column) => [
      `ALTER TABLE ${table} ADD COLUMN ${COMPARED} REAL`,
      `UPDATE ${table} SET ${COMPARED} = CAST(NULLIF(TRIM(${column}), '') AS REAL)`,
      `ALTER TABLE ${table} DROP COLUMN ${column}`,
      `ALTER TABLE ${table} RENAME COLUMN ${COMPARED} TO ${column}`,
    ]);
  await bench.qgis.call("edit_table", { source: copy.source, statements });
  return { ...layer, current: await reopen(bench, copy, "columns_mended") };
}

/** As text, the largest of 9.5 and 21.5 is 9.5, and they have no mean. */
export const summariseAsNumbers: Step = async (bench, job) => {
  const parameter = parameterNamed(job, job.rules.summarises);
  const layer = layerFor(job, parameter);
  if (!parameter || !layer) return {};
  const given = asList(job.values[parameter.name] ?? []).map(String);
  const all = parameter.multiple ? layer.current.facts.fields.map(({ name }) => name) : [];
  const names: string[] = [];
  for (const name of given.length > 0 ? given : all) if (await holdsAmounts(bench, layer, name)) names.push(name);
  return names.length > 0 ? { inputs: [await withNumbers(bench, layer, names)], findings: names.map(summarised) } : {};
};

/** The same for a list of aggregates, each of which reads its column in its own way. */
export const aggregateAsNumbers: Step = async (bench, job) => {
  const parameter = job.operation.parameters.find(({ type }) => type === "aggregates");
  const layer = layerFor(job, parameter);
  if (!parameter || !layer) return {};
  const [records, findings]: [unknown[], Finding[]] = [[], []];
  for (const record of asList(job.values[parameter.name]) as { aggregate: string; input: string }[]) {
    const name = String(record.input).replace(/^\s*"(.*)"\s*$/, "$1");
    const converts = ARITHMETIC.test(record.aggregate) && (await holdsAmounts(bench, layer, name));
    records.push(converts ? { ...record, input: `to_real(nullif(trim(${quoteName(name)}), ''))` } : record);
    if (converts) findings.push(summarised(name));
  }
  return { values: { [parameter.name]: records }, findings };
};
