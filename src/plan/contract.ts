import type { OutputRef } from "../arguments/call.js";
import type { Operation } from "../catalog/operation.js";
import { canServeAs, hasGeometry } from "../core/facets.js";
import type { Check } from "../core/findings.js";
import { plural } from "../core/text.js";
import { kindsInWords } from "../run/refusals.js";
import type { OutputReport } from "../run/result.js";
import type { Contract } from "./format.js";
import type { Shape } from "./shape.js";

/** Whether a result of this kind answers to a contract's. "values" stands for a step that writes no file. */
function answersTo(found: string, wanted: string, hasValues: boolean): boolean {
  const opaque = found === "file" || found === "folder";
  if (wanted === "number") return hasValues || found === "table";
  if (wanted === "description") return hasValues || opaque || found === "table";
  if (wanted === "map") return opaque || found === "raster";
  return canServeAs(found, wanted) || (wanted === "table" && found === "values");
}

/** A plain file or a folder shows nothing of what it holds, so there the entry's word is taken. */
const declares = (operation: Operation | undefined, found: string, wanted: string): boolean =>
  ["file", "folder"].includes(found) &&
  (operation?.entry.facets.produces ?? []).some((kind) => kind === "as_input" || canServeAs(kind, wanted));

/** Why the operation can never meet the contract; nothing if it can. */
export function contractFaults(
  { kind, geometry, cardinality = "unknown" }: Contract,
  operation: Operation,
  main: { output: OutputRef; shape: Shape } | undefined,
): string[] {
  const isSheet = /\.(csv|xlsx|ods)$/i.test(main?.output.ref.path ?? "") && main?.output.kind === "vector";
  const possible: string[] = isSheet ? ["table"] : (main?.shape.kinds ?? [main?.output.kind ?? "values"]);
  const gives = `${operation.id} gives ${kindsInWords(possible)} here`;
  const hasValues = operation.values.length > 0;
  const faults: string[] = [];
  if (kind && !possible.some((one) => answersTo(one, kind, hasValues) || declares(operation, one, kind)))
    faults.push(`${gives}, never ${kind}.`);
  else if (geometry && !possible.some((one) => one === geometry || declares(operation, one, geometry)))
    faults.push(`${gives}, never ${geometry}s.`);
  const declared = operation.entry.facets.cardinality;
  // Equal counts and a single row can come about by chance under any operation; a direction cannot.
  const impossible =
    (cardinality === "more" && !declared?.includes("more")) ||
    (cardinality === "fewer" && !declared?.includes("fewer") && !declared?.includes("one"));
  if (declared && impossible)
    faults.push(`${operation.id} gives ${declared.join(" or ")} rows against its input, never ${cardinality}.`);
  return faults;
}

export interface Result {
  operation?: Operation;
  output?: OutputReport;
  values: Record<string, unknown>;
  /** The main input's rows, if it has rows. */
  rowsIn?: number;
}

function checkRows(wanted: string, { output, rowsIn }: Result): [passed: boolean | undefined, found: string] {
  const rows = output?.rows;
  if (rows === undefined) return [undefined, "the result has no rows to count"];
  if (wanted === "one") return [rows === 1, `it has ${plural(rows, "row")}`];
  if (rowsIn === undefined) return [undefined, "the main input has no rows to count"];
  const relation = rows === rowsIn ? "same_as_input" : rows < rowsIn ? "fewer" : "more";
  return [relation === wanted, `it has ${plural(rows, "row")} from ${rowsIn}`];
}

/** A check for each promise of a contract. One that cannot be judged is not passed, and is not critical. */
export function checkContract({ kind, geometry, cardinality = "unknown" }: Contract, result: Result): Check[] {
  const { operation, output, values } = result;
  const found = output?.kind ?? "values";
  const checks: Check[] = [];
  const add = (name: string, wanted: string, passed: boolean | undefined, seen: string): void => {
    const detail = `The contract's ${name} is ${wanted}, ${passed ? "and" : "but"} ${seen}.`;
    checks.push({
      name: `x-alidade:contract_${name}`,
      passed: passed ?? false,
      detail,
      critical: passed !== undefined,
    });
  };
  const opaque = (wanted: string): false | undefined => (declares(operation, found, wanted) ? undefined : false);
  const hasValues = Object.values(values).some((value) => value !== null);
  if (kind) add("kind", kind, answersTo(found, kind, hasValues) || opaque(kind), `the result is ${found}`);
  if (geometry) {
    const passed = found === geometry || (hasGeometry(found) && output?.rows === 0) || opaque(geometry);
    add("geometry", geometry, passed, `the result is ${found === "vector" ? "of mixed geometry" : found}`);
  }
  if (cardinality !== "unknown") add("cardinality", cardinality, ...checkRows(cardinality, result));
  return checks;
}
