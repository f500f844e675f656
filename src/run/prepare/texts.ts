import { basename } from "node:path";
import { invalid, type LayerText } from "../../arguments/call.js";
import { parseFormula } from "../../arguments/formula.js";
import { SHELL_ACTIVE } from "../../arguments/guards.js";
import { parseSqlWhere } from "../../arguments/sql-where.js";
import { formulaDialect } from "../../arguments/value.js";
import type { Parameter } from "../../catalog/operation.js";
import { nearName, quoted, suggest } from "../../core/errors.js";
import { columnsOf, type Dataset, isNumericField, isVector } from "../../datasets/dataset.js";
import { COPY_KEY } from "../../datasets/formats.js";
import type { VectorFacts } from "../../worker/protocol.js";
import { stemOf } from "../../workspace/dataset-files.js";
import type { Run } from "../run.js";
import { ALLOWED, ELLIPSOIDAL, PLANAR, POSITIONAL, TAKE_DISTANCE } from "./expression-functions.js";
import { sqlNeeds } from "./spatial-sql.js";

/** What the call's expressions ask of the CRS, each as the name of a function that asks it. */
export interface TextNeeds {
  planar?: string;
  distance?: string;
  ellipsoid?: string;
  position?: string;
}

function layerOf(run: Run, { layer, parameter }: LayerText): Dataset<VectorFacts> | undefined {
  const dataset = (run.inputs.find((input) => input.ref === layer) ?? run.inputFor(parameter))?.current;
  return dataset && isVector(dataset) ? dataset : run.vectors[0]?.current;
}

/** QGIS would carry on with a missing column, giving NULLs or merging every row. */
function checkColumn(run: Run, parameter: Parameter, name: string, layer: Dataset<VectorFacts>, exact: boolean): void {
  const columns = columnsOf(layer.facts).filter((column) => column !== COPY_KEY);
  const known = run.operation.provider === "grass" ? [...columns, "cat"] : columns;
  if (!known.some((column) => (exact ? column === name : column.toLowerCase() === name.toLowerCase()))) {
    const hint = exact ? "" : " Text goes in single quotes.";
    throw invalid(
      parameter,
      `${layer.label} has no column ${quoted(name)}.${hint} ${suggest(name, columns)}`,
      "UNKNOWN_FIELD",
    );
  }
  const type = layer.facts.fields.find((field) => field.name === name)?.type;
  if (parameter.field_type === "numeric" && type && !isNumericField(type)) {
    const why = run.warnings.find(({ code, message }) => code === "NUMBERS_AS_TEXT" && message.includes(name))?.message;
    throw invalid(
      parameter,
      `${name} holds ${type}, not numbers. ${why ?? "Convert it with native:refactorfields."}`,
      "FIELD_TYPE_MISMATCH",
    );
  }
}

async function checkExpression(run: Run, source: LayerText, needs: TextNeeds): Promise<void> {
  const { parameter, text } = source;
  const { error, functions, columns, variables } = await run.qgis.call("parse_expression", { text });
  if (error) throw invalid(parameter, `${quoted(text)} is not a QGIS expression: ${error}`, "INVALID_EXPRESSION");
  const banned = functions.find((name) => !ALLOWED.has(name));
  if (banned) {
    const why = "Expressions may not read files, the environment or other layers, nor evaluate text.";
    throw invalid(parameter, `the function ${banned} is not allowed. ${why}`, "UNSAFE_EXPRESSION");
  }
  const layer = layerOf(run, source);
  for (const column of layer ? columns : []) checkColumn(run, parameter, column, layer as Dataset<VectorFacts>, false);
  const usesShape = functions.some((name) => /^(\$geometry|geometry)$/.test(name)) || variables.includes("geometry");
  const first = (among: Set<string>): string | undefined => functions.find((name) => among.has(name));
  needs.ellipsoid ??= first(ELLIPSOIDAL);
  // With transform() the author has chosen a CRS; with no shape, length() is a text's.
  if (usesShape && !functions.includes("transform")) {
    needs.planar ??= first(PLANAR);
    needs.distance ??= first(TAKE_DISTANCE);
  }
  needs.position ??= first(POSITIONAL);
}

function checkRasterNames(run: Run, parameter: Parameter): void {
  const rasters = run.rasters.map(({ current }) => ({ name: stemOf(current.source.path), bands: current.facts.bands }));
  const accepted = rasters.flatMap(({ name, bands }) => bands.map((_, index) => `${name}@${index + 1}`));
  for (const name of parseFormula(String(run.call.values[parameter.name]), "raster_formula").variables) {
    const matches = accepted.filter((one) => one === name).length;
    if (matches === 1) continue;
    const near = nearName(name, accepted);
    const problem =
      matches > 1 ? "names two inputs; rename one file" : `is not defined${near ? `; did you mean ${near}?` : ""}`;
    throw invalid(parameter, `"${name}" ${problem} Given: ${accepted.slice(0, 30).join(", ")}.`, "INVALID_FORMULA");
  }
}

/** Names that come from the data can reach a shell or a file name just as the caller's can. */
async function guardDataNames(run: Run): Promise<void> {
  for (const { ref, current } of ["grass", "gdal"].includes(run.operation.provider) ? run.vectors : []) {
    const name = columnsOf(current.facts).find((column) => SHELL_ACTIVE.test(column));
    const fix = "Rename it with native:renametablefield, or use a native: operation.";
    if (name)
      throw invalid(
        ref.parameter,
        `the column ${quoted(name)} of ${current.label} is unsafe on a command line. ${fix}`,
        "UNSAFE_ARGUMENT",
      );
  }
  for (const parameter of run.withRole("file_names")) {
    const source = run.inputFor(parameter)?.current.source;
    const column = String(run.call.values[parameter.name]);
    const [summary] = source ? await run.qgis.call("column_summary", { source, columns: [column] }) : [];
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
export async function checkTexts(run: Run): Promise<TextNeeds> {
  const needs: TextNeeds = sqlNeeds(run);
  for (const source of run.call.texts) {
    const { parameter, text, language } = source;
    const layer = layerOf(run, source);
    if (language === "expression") await checkExpression(run, source, needs);
    else if (layer && language === "column") checkColumn(run, parameter, text, layer, true);
    else if (layer) for (const name of parseSqlWhere(text).columns) checkColumn(run, parameter, name, layer, false);
  }
  for (const parameter of run.operation.parameters) {
    if (formulaDialect(parameter) === "raster_formula" && run.call.values[parameter.name])
      checkRasterNames(run, parameter);
  }
  await guardDataNames(run);
  return needs;
}
