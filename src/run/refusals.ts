import type { InputRef, Quantity } from "../arguments/call.js";
import { invalid } from "../arguments/call.js";
import { convertersOf } from "../catalog/conversions.js";
import type { Operation, Parameter } from "../catalog/operation.js";
import { acceptedKinds } from "../catalog/operation.js";
import { quoted, suggest } from "../core/errors.js";
import { canServeAs, type DataKind, GEOMETRY_KINDS } from "../core/facets.js";
import { crsName, kindOf } from "../datasets/dataset.js";
import { COPY_KEY } from "../datasets/formats.js";
import type { OpenedDataset } from "../datasets/open.js";
import type { CrsFacts } from "../worker/place-facts.js";

export const kindsInWords = (kinds: readonly string[]): string =>
  GEOMETRY_KINDS.every((kind) => kinds.includes(kind)) ? "vector" : kinds.join(" or ");

/** Fails if the parameter takes none of the `kinds` that a dataset may turn out to be. */
export function requireKind(parameter: Parameter, label: string, kinds: readonly DataKind[]): void {
  const accepted = acceptedKinds(parameter);
  const [likeliest] = kinds;
  if (!accepted || !likeliest || kinds.some((kind) => accepted.some((one) => canServeAs(kind, one)))) return;
  const converters = convertersOf(likeliest, accepted);
  const fix = converters.length
    ? `Convert it first, with ${converters.join(" or ")}.`
    : `search_operations with inputs ["${likeliest}"] and produces "${accepted[0]}" finds a conversion.`;
  const problem = `${label} is ${kindsInWords(kinds)} data, but ${accepted.join(" or ")} is needed.`;
  throw invalid(parameter, `${problem} ${fix}`, "KIND_MISMATCH");
}

export function checkKind({ parameter }: InputRef, { label, facts }: OpenedDataset): void {
  requireKind(parameter, label, [kindOf(facts)]);
}

export function bareOnDegrees({ parameter, amount, dimension, perFeature }: Quantity, crs: CrsFacts): never {
  const example = perFeature ? 'as in "unit": "m"' : `as in "${amount.value} ${dimension === "area" ? "m2" : "m"}"`;
  const degrees = dimension === "area" || perFeature ? "" : `, or "${amount.value} deg" if degrees are meant`;
  const problem = `a bare number would be in degrees, the units of ${crsName(crs)}.`;
  throw invalid(parameter, `${problem} Give a unit, ${example}${degrees}.`, "UNIT_REQUIRED");
}

/** Fails if a distance or an area on the ground was given with no unit, for data in degrees. */
export function requireUnit(quantity: Quantity, crs: CrsFacts): void {
  if (crs.geographic && quantity.amount.basis === "layer" && !quantity.isDefault) bareOnDegrees(quantity, crs);
}

/** QGIS would carry on with a missing column, giving NULLs or merging every row. */
export function requireColumn(
  { engine }: Operation,
  parameter: Parameter,
  name: string,
  layer: { label: string; columns: string[] },
  exact: boolean,
): void {
  const columns = layer.columns.filter((column) => column !== COPY_KEY);
  const isNamed = (column: string): boolean => (exact ? column === name : column.toLowerCase() === name.toLowerCase());
  if ([...columns, ...engine.ownColumns].some(isNamed)) return;
  const hint = exact ? "" : " Text goes in single quotes.";
  const problem = `${layer.label} has no column ${quoted(name)}.${hint} ${suggest(name, columns)}`;
  throw invalid(parameter, problem, "UNKNOWN_FIELD");
}
