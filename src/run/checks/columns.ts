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

/** Each text that a filter looks for, and where. If it `selects` rows, the text is expected to be there. */
function soughtValues(job: Job): { layer: Input<VectorFacts>; name: string; wanted: string; selects: boolean }[] {
  const column = /^[=≠]$/.test(filterOperator(job)) ? columnOf(job, job.rules.filter?.column) : undefined;
  const wanted = String(argument(job, job.rules.filter?.value) ?? "");
  const selects = job.operation.entry.facets.family?.[0] === "selection";
  const written = job.call.texts.flatMap(({ parameter, text, language }) => {
    const layer = language === "column" ? undefined : layerFor(job, parameter);
    return [...text.matchAll(COMPARISON)].flatMap(([, quoted, bare, list = ""]) => {
      const field = layer && fieldNamed(layer.current.facts.fields, quoted ?? bare);
      if (field?.type !== "String" || !layer) return [];
      const texts = (list.match(new RegExp(TEXT, "g")) ?? []).map((one) => one.slice(1, -1).replaceAll("''", "'"));
      return texts.map((one) => ({
        layer,
        name: field.name,
        wanted: one,
        selects: language === "sql_where" || selects,
      }));
    });
  });
  return [...(column?.type === "String" && wanted ? [{ ...column, wanted, selects: true }] : []), ...written];
}

/** A filter passes by rows that spell its value another way, and one for a value that no row holds decides nothing. */
export const checkFilterValues: InputCheck = async (bench, job) => {
  const columns = new Map<string, string[]>();
  const findings: Finding[] = [];
  const sought = soughtValues(job);
  for (const { wanted, selects, ...column } of sought) {
    const where = `${column.name} of ${column.layer.current.label}`;
    const held = columns.get(where) ?? (await textsOf(bench, column));
    columns.set(where, held);
    const others = spellingsOf(wanted, held).filter((text) => !sought.some((one) => one.wanted === text));
    const missed = `${where} holds ${someTexts(others)}, which does not match ${quoted(wanted)}: case and spaces count.`;
    if (others.length > 0) findings.push(warning("VALUE_NOT_FOUND", missed));
    else if (selects && wanted.trim() && !held.includes(wanted))
      findings.push(warning("VALUE_NOT_FOUND", `No row holds ${quoted(wanted)}; ${where} holds ${someTexts(held)}.`));
  }
  return findings;
};

/** QVariant's codes for whole numbers. */
const WHOLE_TYPES = [2, 4];

/** The columns of whole numbers that the caller asked to have computed. */
function wholeColumns(job: Job): { name: unknown; formula: unknown }[] {
  const type = parameterNamed(job, job.rules.overwrites?.type);
  if (type && /^integer \(/i.test(choiceOf(job, type) ?? "")) {
    const formula = job.call.texts.find(({ language }) => language === "expression")?.text;
    return [{ name: argument(job, job.rules.overwrites?.columns[0]), formula }];
  }
  return job.operation.parameters
    .filter(({ type }) => type === "fields_mapping" || type === "aggregates")
    .flatMap(({ name }) => (job.values[name] ?? []) as Record<string, unknown>[])
    .filter(({ type, aggregate }) => WHOLE_TYPES.includes(Number(type)) && !/count|length/.test(String(aggregate)))
    .map(({ name, expression, input }) => ({ name, formula: expression ?? input }));
}

/** QGIS rounds a value to fit the column that the caller asked for. */
export const checkNarrowColumns: InputCheck = async (bench, job) => {
  const layer = vectorNamed(job, job.operation.mainInput?.name);
  const findings: Finding[] = [];
  for (const { name, formula } of wholeColumns(job)) {
    if (!layer || !formula) continue;
    const expression = `try(with_variable('value', to_real(${formula}\n), abs(@value - round(@value)) > 1e-9), false)`;
    const rows = (await bench.qgis.call("rows_where", { source: layer.source, expression })).length;
    const message = `${name} was asked to hold whole numbers, so the fraction of ${plural(rows, "row")} is lost to rounding.`;
    if (rows > 0) findings.push(warning("VALUES_CUT", message));
  }
  return findings;
};
