import { isDataset, type Operation, type Parameter } from "../catalog/operation.js";
import { quoted } from "../core/errors.js";
import { CrsValue, InputRef, invalid, type LayerText } from "./call.js";
import { parseCrs } from "./crs.js";
import { parseDatasetRef } from "./dataset-ref.js";
import { type FormulaDialect, parseFormula } from "./formula.js";
import { bindCreationOptions, guardText } from "./guards.js";
import { bindPerFeature, isPerFeature } from "./per-feature.js";
import { bindExtent, bindPath, bindPoint } from "./position.js";
import {
  asList,
  bindAmounts,
  bindBoolean,
  bindEnum,
  bindNumber,
  bindQuantity,
  bindRange,
  bindText,
  takesAmounts,
  takesUnit,
} from "./scalars.js";
import { parseSqlWhere } from "./sql-where.js";
import { bindStructured, isStructured } from "./structured.js";

export function formulaDialect({ role, dialect }: Parameter): FormulaDialect | undefined {
  if (role === "numpy_formula" || role === "mapcalc_formula" || role === "raster_formula") return role;
  return dialect === "raster" ? "raster_formula" : undefined;
}

function bindColumns(operation: Operation, parameter: Parameter, given: unknown, texts: LayerText[]): unknown {
  const isList = parameter.type === "field" ? parameter.multiple : operation.engine.listsColumns;
  if (Array.isArray(given) && !isList) throw invalid(parameter, "give one column's name, not a list.");
  const separator = parameter.type === "field" ? ";" : ",";
  const names = asList(given).flatMap((item) =>
    isList ? bindText(parameter, item).split(separator) : bindText(parameter, item),
  );
  for (const name of names) {
    guardText(operation, parameter, name);
    if (parameter.role !== "new_field") texts.push({ parameter, text: name, language: "column" });
  }
  return parameter.type === "field" && isList ? names : names.join(",");
}

function bindString(operation: Operation, parameter: Parameter, given: unknown, texts: LayerText[]): string {
  const text = bindText(parameter, given);
  const dialect = formulaDialect(parameter);
  if (dialect) return parseFormula(text, dialect).text;
  if (parameter.role === "creation_options") return bindCreationOptions(parameter, text);
  if (parameter.role === "sql_where") {
    texts.push({ parameter, text, language: "sql_where" });
    return parseSqlWhere(text).text;
  }
  // A point cloud's filter has a parser of its own, with no functions.
  if (parameter.dialect === "pointcloud") return text;
  if (parameter.type === "expression" || parameter.role === "expression") {
    texts.push({ parameter, text, language: "expression" });
  } else guardText(operation, parameter, text);
  return text;
}

const TEXT_TYPES = ["string", "expression", "color", "geometry", "attribute", "datetime"];

/** One argument in QGIS's form. Text that needs a layer to be judged is added to `texts`. */
export function bindValue(operation: Operation, parameter: Parameter, given: unknown, texts: LayerText[]): unknown {
  const { type, role } = parameter;
  if (isStructured(type)) return bindStructured(parameter, given, texts);
  if (parameter.per_feature && isPerFeature(given)) return bindPerFeature(parameter, given, texts);
  if (asList(given).some((item) => typeof item === "object")) {
    throw invalid(parameter, `${quoted(given)} is not a plain value. describe_operation gives the form.`);
  }
  if (type === "multilayer") return asList(given).map((path) => new InputRef(parameter, parseDatasetRef(path)));
  if (isDataset(parameter)) return new InputRef(parameter, parseDatasetRef(given));
  if (type === "file") return new InputRef(parameter, parseDatasetRef(given), "file");
  if (takesUnit(parameter)) return bindQuantity(parameter, given, false);
  if (takesAmounts(parameter)) return bindAmounts(parameter, given);
  const path = role === "coordinate" && type === "string" ? bindPath(parameter, given) : undefined;
  if (path) return path;
  if (type === "field" || role === "field" || (role === "new_field" && operation.engine.listsColumns)) {
    return bindColumns(operation, parameter, given, texts);
  }
  if ((type === "attribute" || type === "string") && parameter.multiple)
    return asList(given).map((name) => bindString(operation, parameter, name, texts));
  if (TEXT_TYPES.includes(type)) return bindString(operation, parameter, given, texts);
  switch (type) {
    case "number":
    case "distance":
    case "area":
    case "scale":
    case "duration":
      return parameter.multiple
        ? asList(given)
            .flatMap((item) => String(item).split(","))
            .map((item) => bindNumber(parameter, item))
        : bindNumber(parameter, given);
    case "band": {
      const band = (item: unknown): number => bindNumber({ ...parameter, integer: true, min: 1 }, item);
      return parameter.multiple ? asList(given).map(band) : band(given);
    }
    case "boolean":
      return bindBoolean(parameter, given);
    case "enum":
      return bindEnum(parameter, given);
    case "range":
      return bindRange(parameter, given);
    case "crs":
      return new CrsValue(parseCrs(given));
    case "point":
      return bindPoint(parameter, given);
    case "extent":
      return bindExtent(parameter, given);
    default:
      throw invalid(parameter, `values of QGIS's type ${quoted(type)} cannot be checked.`, "ARGUMENT_WITHHELD");
  }
}
