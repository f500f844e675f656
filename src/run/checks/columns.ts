import { quoted } from "../../core/errors.js";
import type { Finding } from "../../core/findings.js";
import { warning } from "../../core/findings.js";
import { plural } from "../../core/text.js";
import { fieldNamed } from "../../datasets/working-copy.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import { someTexts, spellingsOf } from "../door-in/directions.js";
import { columnOf, filterOperator, textsOf } from "../door-in/keys.js";
import { layerFor } from "../door-in/null-rows.js";
import type { Input, Job } from "../job.js";
import { argument, choiceOf, parameterNamed, vectorNamed } from "../job.js";
import type { InputCheck } from "./check.js";

const TEXT = "'(?:[^']|'')*'";
/** A column held against one text or a list of them. */
const COMPARISON = new RegExp(
  String.raw`(?:"([^"]+)"|\b(\w+))\s*(?:=|<>|!=|\b(?:not\s+)?in\s*\()\s*(${TEXT}(?:\s*,\s*${TEXT})*)`,
  "gi",
);

/** Each text that a filter looks for, and where. */
function soughtValues(job: Job): { layer: Input<VectorFacts>; name: string; wanted: string; alone: boolean }[] {
  const column = /^[=≠]$/.test(filterOperator(job)) ? columnOf(job, job.rules.filter?.column) : undefined;
  const wanted = String(argument(job, job.rules.filter?.value) ?? "");
  const written = job.call.texts.flatMap(({ parameter, text, language }) => {
    const layer = language === "column" ? undefined : layerFor(job, parameter);
    return [...text.matchAll(COMPARISON)].flatMap(([, quoted, bare, list = ""]) => {
      const field = layer && fieldNamed(layer.current.facts.fields, quoted ?? bare);
      if (field?.type !== "String" || !layer) return [];
      const texts = (list.match(new RegExp(TEXT, "g")) ?? []).map((one) => one.slice(1, -1).replaceAll("''", "'"));
      return texts.map((one) => ({ layer, name: field.name, wanted: one, alone: false }));
    });
  });
  return [...(column?.type === "String" && wanted ? [{ ...column, wanted, alone: true }] : []), ...written];
}

/** A filter passes by rows that spell its value another way, and one for a value that no row holds decides nothing. */
export const checkFilterValues: InputCheck = async (bench, job) => {
  const columns = new Map<string, string[]>();
  const findings: Finding[] = [];
  for (const { wanted, alone, ...column } of soughtValues(job)) {
    const where = `${column.name} of ${column.layer.current.label}`;
    const held = columns.get(where) ?? (await textsOf(bench, column));
    columns.set(where, held);
    const others = spellingsOf(wanted, held).filter((text) => text !== wanted);
    const missed = `${where} holds ${someTexts(others)}, which does not match ${quoted(wanted)}: case and spaces count.`;
    if (others.length > 0) findings.push(warning("VALUE_NOT_FOUND", missed));
    else if (alone && !held.includes(wanted))
      findings.push(warning("VALUE_NOT_FOUND", `No row holds ${quoted(wanted)}; ${where} holds ${someTexts(held)}.`));
  }
  return findings;
};

interface Made {
  name: string;
  expression: string;
  whole: boolean;
  length: number;
}

/** QVariant's codes. */
const [WHOLE_TYPES, TEXT_TYPE] = [[2, 4], 10];

/** The columns that the caller asked to have computed, each in a type of its choice. */
function madeColumns(job: Job): Made[] {
  const records = job.operation.parameters
    .filter(({ type }) => type === "fields_mapping" || type === "aggregates")
    .flatMap(({ name }) => (job.values[name] ?? []) as Record<string, string | number | undefined>[])
    .filter(({ aggregate }) => !/count|length/.test(String(aggregate)))
    .map(({ name, expression, input, type, length }) => ({
      name: String(name),
      expression: String(expression ?? input),
      whole: WHOLE_TYPES.includes(Number(type)),
      length: type === TEXT_TYPE ? Number(length ?? 0) : 0,
    }));
  const type = parameterNamed(job, job.rules.overwrites?.type);
  const formula = job.call.texts.find(({ language }) => language === "expression");
  if (!type || !formula) return records;
  const name = String(argument(job, job.rules.overwrites?.columns[0]));
  return [{ name, expression: formula.text, whole: /^integer \(/i.test(choiceOf(job, type) ?? ""), length: 0 }];
}

/** QGIS rounds a value, or cuts it, to fit the column that the caller asked for. */
export const checkNarrowColumns: InputCheck = async (bench, job) => {
  const layer = vectorNamed(job, job.operation.mainInput?.name);
  const findings: Finding[] = [];
  for (const { name, expression: text, whole, length } of madeColumns(job)) {
    if (!layer || !text || !(whole || length > 0)) continue;
    const test = whole ? "abs(to_real(@value) - round(@value)) > 1e-9" : `length(to_string(@value)) > ${length}`;
    const expression = `try(with_variable('value', ${text}\n, ${test}), false)`;
    const rows = (await bench.qgis.call("rows_where", { source: layer.source, expression })).length;
    const problem = whole
      ? "whole numbers, so the fraction is lost"
      : `${length} characters, which is too few for the text`;
    if (rows > 0)
      findings.push(warning("VALUES_CUT", `${name} was asked to hold ${problem} of ${plural(rows, "row")}.`));
  }
  return findings;
};
