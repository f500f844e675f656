import type { Catalog } from "./catalog.js";
import type { Entry } from "./entry.js";
import { operationOf } from "./operation.js";
import type { SchemaFault } from "./schema-check.js";

const NUMERIC = ["number", "distance", "area", "duration", "scale", "range"];

/** What an entry leaves to a default that the runner cannot check. Our own entries may leave nothing. */
export function undeclared(catalog: Catalog, entry: Entry): SchemaFault[] {
  if (entry.withheld || entry.preset || !catalog.facts(entry.id)) return [];
  const { rules, parameters } = operationOf(catalog, entry.id);
  const vague = parameters.filter(
    ({ type, withheld, role, dimension }) => NUMERIC.includes(type) && !withheld && !role && !dimension,
  );
  return [
    ...(rules.measures
      ? []
      : [{ path: ["rules", "measures"], message: "is missing. Say what it measures, even if that is nothing." }]),
    ...vague.map(({ name }) => ({
      path: ["parameters", name],
      message: "is a number with no dimension. Give it one, or a role such as length.",
    })),
  ];
}
