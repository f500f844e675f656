import type { InputRef, Quantity } from "../arguments/call.js";
import { invalid } from "../arguments/call.js";
import type { Operation, Parameter } from "../catalog/operation.js";
import { acceptedKinds } from "../catalog/operation.js";
import { quoted, suggest } from "../core/errors.js";
import { canServeAs } from "../core/facets.js";
import { crsName, kindOf } from "../datasets/dataset.js";
import { COPY_KEY } from "../datasets/formats.js";
import type { OpenedDataset } from "../datasets/open.js";
import type { CrsFacts } from "../worker/place-facts.js";

export function checkKind({ parameter }: InputRef, dataset: OpenedDataset): void {
  const accepted = acceptedKinds(parameter);
  const kind = kindOf(dataset.facts);
  if (!accepted || accepted.some((one) => canServeAs(kind, one))) return;
  const fix =
    kind === "table"
      ? "native:createpointslayerfromtable makes points from its coordinate columns."
      : `search_operations with inputs ["${kind}"] and produces "${accepted[0]}" finds a conversion.`;
  throw invalid(
    parameter,
    `${dataset.label} is ${kind} data, but ${accepted.join(" or ")} is needed. ${fix}`,
    "KIND_MISMATCH",
  );
}

export function bareOnDegrees({ parameter, amount, dimension, perFeature }: Quantity, crs: CrsFacts): never {
  const example = perFeature ? 'as in "unit": "m"' : `as in "${amount.value} ${dimension === "area" ? "m2" : "m"}"`;
  const degrees = dimension === "area" || perFeature ? "" : `, or "${amount.value} deg" if degrees are meant`;
  const problem = `a bare number would be in degrees, the units of ${crsName(crs)}.`;
  throw invalid(parameter, `${problem} Give a unit, ${example}${degrees}.`, "UNIT_REQUIRED");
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
