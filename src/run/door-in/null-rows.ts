import { invalid, type LayerText } from "../../arguments/call.js";
import { isPerFeature } from "../../arguments/per-feature.js";
import type { Parameter } from "../../catalog/operation.js";
import type { Finding } from "../../core/findings.js";
import { note, warning } from "../../core/findings.js";
import { listSome, plural } from "../../core/text.js";
import type { Bench, Changed } from "../../datasets/dataset.js";
import { isNumericField, quoteName } from "../../datasets/dataset.js";
import { copyVector, fieldNamed, reopen } from "../../datasets/working-copy.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import type { Input, Job, Step } from "../job.js";
import { argument, inputFor, isGiven, mainInput, parameterNamed, vectorsOf } from "../job.js";

type Layer = Input<VectorFacts>;

export const layerFor = (job: Job, parameter: Parameter | undefined): Layer | undefined =>
  parameter && vectorsOf(job).find(({ ref }) => ref === inputFor(job, parameter)?.ref);

/** An interpolation that was told to use the heights of a layer which has none. */
function refuseMissingHeights(job: Job): void {
  for (const { ref, current } of vectorsOf(job).filter(({ current }) => !current.facts.axes.includes("z"))) {
    const records = [job.call.given[ref.parameter.name]].flat() as { path?: string; use_z?: boolean }[];
    const listed = records.some((record) => record?.use_z && record.path === current.label);
    if (listed || (ref === mainInput(job)?.ref && argument(job, job.rules.uses_z)))
      throw invalid(ref.parameter, `${current.label} has no heights (no Z). Name a column instead.`);
  }
}

/** With no column named, an interpolation takes the points' heights; of points that have none, it would take 0. */
export const chooseSurfaceColumn: Step = (_, job) => {
  refuseMissingHeights(job);
  const column = parameterNamed(job, job.rules.surface);
  const layer = layerFor(job, column)?.current;
  if (!column || !layer || layer.facts.axes.includes("z") || isGiven(job, column.name)) return {};
  const numeric = layer.facts.fields.filter(({ type }) => isNumericField(type)).map(({ name }) => name);
  const [only] = numeric;
  if (!only || numeric.length > 1 || /^([fo]?id|objectid)$/i.test(only)) {
    const fix = only ? `Name the column to use: ${listSome(numeric, 12)}.` : "It has no numeric column either.";
    throw invalid(column, `${layer.label} has no heights (no Z). ${fix}`, "MISSING_ARGUMENT");
  }
  const chosen = { [column.name]: only };
  const why = `${layer.label} has no heights, so ${column.name} is its only numeric column, ${only}.`;
  return { chosen, values: chosen, findings: [note(why)] };
};

/** Whether the engine computes with the numbers that this text gives each row. */
function isAmount(job: Job, { parameter, language }: LayerText): boolean {
  const { amounts, takes_nulls, overwrites, fallback } = job.rules;
  const handled = [...(takes_nulls ?? []), ...(overwrites?.columns ?? []), fallback?.column];
  if (handled.includes(parameter.name) || job.operation.engine.runs === "own") return false;
  const perFeature = parameter.per_feature && isPerFeature(job.call.given[parameter.name]);
  if (perFeature) return ["number", "distance", "area"].includes(parameter.type);
  return language === "column" && (parameter.field_type === "numeric" || Boolean(amounts?.includes(parameter.name)));
}

function amountsOf(job: Job, layer: Layer): LayerText[] {
  const surface = parameterNamed(job, job.rules.surface);
  const chosen: LayerText[] =
    surface && job.chosen[surface.name]
      ? [{ parameter: surface, text: String(job.chosen[surface.name]), language: "column" }]
      : [];
  return [...job.call.texts, ...chosen].filter((one) => {
    const field = one.language === "column" ? fieldNamed(layer.current.facts.fields, one.text) : undefined;
    const isWhole = one.language === "column" && (!field || (field.nulls === 0 && isNumericField(field.type)));
    return (one.layer ?? inputFor(job, one.parameter)?.ref) === layer.ref && isAmount(job, one) && !isWhole;
  });
}

async function withoutNulls(bench: Bench, { current }: Layer, amounts: LayerText[]): Promise<Changed<VectorFacts>> {
  const expression = amounts
    .map(({ text, language }) => `try(to_real(${language === "column" ? quoteName(text) : text}\n)) IS NULL`)
    .join(" OR ");
  const { length } = await bench.qgis.call("rows_where", { source: current.source, expression });
  if (length === 0) return {};
  const what = listSome([...new Set(amounts.map(({ text, parameter }) => `${text} (${parameter.name})`))]);
  if (length === current.facts.rows)
    throw invalid((amounts[0] as LayerText).parameter, `no row of ${current.label} has a number in ${what}.`);
  const copy = await copyVector(bench, current, [], []);
  const { source, facts } = copy;
  const ids = await bench.qgis.call("rows_where", { source, expression });
  const statements = [`DELETE FROM ${quoteName(facts.layer)} WHERE ${quoteName(facts.fid_column)} IN (${ids})`];
  await bench.qgis.call("edit_table", { source, statements });
  const message = `${length} of the ${current.facts.rows} rows of ${current.label} have no value (NULL) in ${what}, so were left out.`;
  return { dataset: await reopen(bench, copy, "rows_left_out"), findings: [warning("NULLS_LEFT_OUT", message)] };
}

/** Where a row has no value the engine takes another argument's, which is right only if the caller gave it. */
function requireFallback(job: Job): void {
  const { column, value } = job.rules.fallback ?? {};
  const layer = layerFor(job, parameterNamed(job, column))?.current;
  const field = layer && fieldNamed(layer.facts.fields, job.values[column ?? ""]);
  if (!field?.nulls || isGiven(job, value)) return;
  const problem = `${field.name} is NULL in ${plural(field.nulls, "row")} of ${layer?.label}`;
  throw invalid(
    parameterNamed(job, value) as Parameter,
    `${problem}. Give the value to use there.`,
    "MISSING_ARGUMENT",
  );
}

/** Engines read NULL as 0, or as the parameter's default, so such rows never reach them. */
export const leaveOutNulls: Step = async (bench, job) => {
  requireFallback(job);
  const inputs: Input[] = [];
  const findings: Finding[] = [];
  for (const layer of vectorsOf(job)) {
    const amounts = amountsOf(job, layer);
    const changed = amounts.length > 0 ? await withoutNulls(bench, layer, amounts) : {};
    if (changed.dataset) inputs.push({ ...layer, current: changed.dataset });
    findings.push(...(changed.findings ?? []));
  }
  return { inputs, findings };
};
