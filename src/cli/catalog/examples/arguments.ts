import { checkArguments } from "../../../arguments/bind.js";
import type { Catalog } from "../../../catalog/catalog.js";
import type { Entry } from "../../../catalog/entry.js";
import { operationOf } from "../../../catalog/operation.js";
import type { SchemaFault } from "../../../catalog/schema-check.js";

/** What the runner would refuse in an entry's example before it touched a file. */
export function exampleFaults(catalog: Catalog, { id, example, withheld }: Entry): SchemaFault[] {
  if (!example || withheld) return [];
  return [...(example.before ?? []), { operation: id, arguments: example.arguments }]
    .filter(({ operation }) => catalog.facts(operation))
    .flatMap((call) => checkArguments(operationOf(catalog, call.operation), call.arguments).faults)
    .map(({ message }) => ({ path: ["example"], message }));
}
