import { basename } from "node:path";
import { invalid, type LayerText } from "../../arguments/call.js";
import { parseFormula } from "../../arguments/formula.js";
import { SHELL_ACTIVE } from "../../arguments/guards.js";
import { parseSqlWhere } from "../../arguments/sql-where.js";
import { formulaDialect } from "../../arguments/value.js";
import { isAdded } from "../../catalog/engines.js";
import type { Parameter } from "../../catalog/operation.js";
import { nearName, quoted } from "../../core/errors.js";
import { sortFindings } from "../../core/findings.js";
import type { Bench } from "../../datasets/dataset.js";
import { columnsOf, type Dataset, isNumericField, isVector } from "../../datasets/dataset.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import { stemOf } from "../../workspace/dataset-files.js";
import type { Amendment, Job, TextNeeds } from "../job.js";
import { inputFor, rastersOf, vectorsOf, withRole } from "../job.js";
import { requireColumn } from "../refusals.js";
import { ALLOWED, BY_CHANCE, ELLIPSOIDAL, PLANAR, POSITIONAL, TAKE_DISTANCE } from "./expression-functions.js";
import { sqlNeeds } from "./spatial-sql.js";

function layerOf(job: Job, { layer, parameter }: LayerText): Dataset<VectorFacts> | undefined {
  const dataset = (job.inputs.find((input) => input.ref === layer) ?? inputFor(job, parameter))?.current;
  return dataset && isVector(dataset) ? dataset : vectorsOf(job)[0]?.current;
}

function checkColumn(job: Job, parameter: Parameter, name: string, layer: Dataset<VectorFacts>, exact: boolean): void {
  requireColumn(job.operation, parameter, name, { label: layer.label, columns: columnsOf(layer.facts) }, exact);
  const type = layer.facts.fields.find((field) => field.name === name)?.type;
  const found = job.inputs.find(({ current }) => current === layer)?.original.findings ?? [];
  const [barred] = sortFindings(found.filter((one) => one.kind === "warning" && one.bars === name)).warnings;
  // A text function in an expression is how such a column is mended.
  if (barred && (exact || !job.call.texts.some(({ text }) => /replace\s*\(/i.test(text))))
    throw invalid(parameter, barred.message, "FIELD_TYPE_MISMATCH");
  if (parameter.field_type === "numeric" && type && !isNumericField(type)) {
    const { warnings } = sortFindings(job.inputs.flatMap(({ original }) => original.findings));
    const why = warnings.find(({ code, message }) => code === "NUMBERS_AS_TEXT" && message.includes(name))?.message;
    throw invalid(
      parameter,
      `${name} holds ${type}, not numbers. ${why ?? "Convert it with native:refactorfields."}`,
      "FIELD_TYPE_MISMATCH",
    );
  }
}

/** Functions over arrays and aggregates set these for their inner expression. */
const INNER_VARIABLES = ["element", "counter", "parent"];

/** QGIS reads a variable that it does not know as NULL. Only a model or a plugin can define others. */
function refuseUndefined({ qgis }: Bench, { parameter, text }: LayerText, unknown: string[]): void {
  const isSet = (name: string): boolean => /with_variable/i.test(text) && text.includes(`'${name}'`);
  const name = unknown.find((one) => !INNER_VARIABLES.includes(one) && !isSet(one));
  if (!name) return;
  const older = { geometry: "$geometry", id: "$id", feature: "$currentfeature" }[name];
  const fix = older ? `Write ${older}.` : `If it is a column, write "${name}".`;
  throw invalid(parameter, `QGIS ${qgis.engine.versions.qgis} has no variable @${name}. ${fix}`, "INVALID_EXPRESSION");
}

async function checkExpression(bench: Bench, job: Job, source: LayerText): Promise<TextNeeds> {
  const { parameter, text } = source;
  const parsed = await bench.qgis.call("parse_expression", { text });
  const { error, functions, columns, variables } = parsed;
  if (error) throw invalid(parameter, `${quoted(text)} is not a QGIS expression: ${error}`, "INVALID_EXPRESSION");
  const banned = functions.find((name) => !ALLOWED.has(name));
  if (banned) {
    const why = "Expressions may not read files, the environment or other layers, nor evaluate text.";
    throw invalid(parameter, `the function ${banned} is not allowed. ${why}`, "UNSAFE_EXPRESSION");
  }
  if (!isAdded(job.operation.id)) refuseUndefined(bench, source, parsed.unknown_variables);
  const layer = layerOf(job, source);
  for (const column of layer ? columns : []) checkColumn(job, parameter, column, layer as Dataset<VectorFacts>, false);
  const usesShape = functions.some((name) => /^(\$geometry|geometry)$/.test(name)) || variables.includes("geometry");
  const first = (among: Set<string>): string | undefined => functions.find((name) => among.has(name));
  // With no shape, length() is a text's.
  const measures =
    usesShape || functions.some((name) => /^(make_(point|line|polygon)|geom_from_)/.test(name) && layer?.facts.crs);
  return {
    ellipsoid: first(ELLIPSOIDAL),
    position: first(POSITIONAL),
    chance: first(BY_CHANCE),
    transform: functions.find((name) => name === "transform"),
    ...(measures ? { planar: first(PLANAR), distance: first(TAKE_DISTANCE) } : {}),
  };
}

function checkRasterNames(job: Job, parameter: Parameter): void {
  const rasters = rastersOf(job).map(({ current }) => ({
    name: stemOf(current.source.path),
    bands: current.facts.bands,
  }));
  const accepted = rasters.flatMap(({ name, bands }) => bands.map((_, index) => `${name}@${index + 1}`));
  for (const name of parseFormula(String(job.values[parameter.name]), "raster_formula").variables) {
    const matches = accepted.filter((one) => one === name).length;
    if (matches === 1) continue;
    const near = nearName(name, accepted);
    const problem =
      matches > 1 ? "names two inputs; rename one file" : `is not defined${near ? `; did you mean ${near}?` : ""}`;
    throw invalid(parameter, `"${name}" ${problem} Given: ${accepted.slice(0, 30).join(", ")}.`, "INVALID_FORMULA");
  }
}

/** Names that come from the data can reach a shell or a file name just as the caller's can. */
async function guardDataNames(bench: Bench, job: Job): Promise<void> {
  for (const { ref, current } of job.operation.engine.takes !== "objects" ? vectorsOf(job) : []) {
    const name = columnsOf(current.facts).find((column) => SHELL_ACTIVE.test(column));
    const fix = "Rename it with native:renametablefield, or use a native: operation.";
    if (name)
      throw invalid(
        ref.parameter,
        `the column ${quoted(name)} of ${current.label} is unsafe on a command line. ${fix}`,
        "UNSAFE_ARGUMENT",
      );
  }
  for (const parameter of withRole(job, "file_names")) {
    const source = inputFor(job, parameter)?.current.source;
    const column = String(job.values[parameter.name]);
    const [summary] = source ? await bench.qgis.call("column_summary", { source, columns: [column] }) : [];
    if (summary?.with_slash || basename(column) !== column) {
      const fix = "Replace those characters with native:fieldcalculator first.";
      throw invalid(
        parameter,
        `values of ${column} hold / or \\, so they cannot name files. ${fix}`,
        "UNSAFE_ARGUMENT",
      );
    }
  }
}

/** Checks columns, expressions and formulas against the opened layers. */
export async function checkTexts(bench: Bench, job: Job): Promise<Amendment> {
  const all: TextNeeds[] = [sqlNeeds(job)];
  for (const source of job.call.texts) {
    const { parameter, text, language } = source;
    const layer = layerOf(job, source);
    if (language === "expression") all.push(await checkExpression(bench, job, source));
    else if (layer && language === "column") checkColumn(job, parameter, text, layer, true);
    else if (layer) for (const name of parseSqlWhere(text).columns) checkColumn(job, parameter, name, layer, false);
  }
  for (const parameter of job.operation.parameters) {
    if (formulaDialect(parameter) === "raster_formula" && job.values[parameter.name]) checkRasterNames(job, parameter);
  }
  await guardDataNames(bench, job);
  const first = (need: keyof TextNeeds): string | undefined => all.find((needs) => needs[need])?.[need];
  return {
    needs: {
      planar: first("planar"),
      distance: first("distance"),
      ellipsoid: first("ellipsoid"),
      position: first("position"),
      chance: first("chance"),
      transform: first("transform"),
    },
  };
}
