import { suggest } from "../core/errors.js";
import type { Catalog } from "./catalog.js";
import type { Entry, Lacking, Rules } from "./entry.js";
import { presetFaults } from "./presets.js";
import type { SchemaFault } from "./schema-check.js";

const MAX_ALTERNATIVES = 5;

/** Whether an id belongs to a server or a function, which no catalogue lists. */
export type IsOutside = (id: string) => boolean;

type Reference = [path: string[], target: string];

function operationReferences(entry: Entry): Reference[] {
  return [
    ...(entry.folded_into ? [[["folded_into"], entry.folded_into] as Reference] : []),
    ...(entry.preset ? [[["preset", "of"], entry.preset.of] as Reference] : []),
    ...(entry.withheld?.use_instead ?? []).map((id): Reference => [["withheld", "use_instead"], id]),
    ...(entry.example?.before ?? []).map((call): Reference => [["example", "before"], call.operation]),
  ];
}

/** Rules in which every text is a parameter's name. */
const NAMING_RULES = [
  "main_input",
  "main_output",
  "sets_crs",
  "parts_apart",
  "each_feature",
  "classes_from",
  "merge",
  "overlap",
  "spot",
  "position_rasters",
  "reads_near",
  "join",
  "tally",
  "xy",
  "amounts",
  "takes_nulls",
  "marks_rows",
  "surface",
  "uses_z",
  "order",
  "totals",
  "summarises",
  "overwrites",
  "groups",
  "filter",
  "direction",
  "fallback",
  "network",
  "samples",
] as const;

const textsIn = (value: unknown): string[] =>
  typeof value === "string" ? [value] : value instanceof Object ? Object.values(value).flatMap(textsIn) : [];

function ruleReferences(rules: Rules): Reference[] {
  const { zonal, spatial_join, measures_when, pipeline } = rules;
  const named = {
    ...Object.fromEntries(NAMING_RULES.map((rule) => [rule, rules[rule]])),
    zonal: { ...zonal, weighted: undefined },
    pipeline: { ...pipeline, writes: undefined },
    measures_when: Object.keys(measures_when ?? {}),
    spatial_join: { ...spatial_join, first_match: Object.keys(spatial_join?.first_match ?? {}) },
  };
  return Object.entries(named).flatMap(([rule, value]) =>
    textsIn(value).map((name): Reference => [["rules", rule], name]),
  );
}

function parameterFaults(entry: Entry, catalog: Catalog): SchemaFault[] {
  const facts = catalog.facts(entry.id);
  if (!facts) return [];
  const notes = Object.entries(entry.parameters ?? {});
  const known = facts.parameters.map((parameter) => parameter.name);
  if (notes.some(([, note]) => note.role === "in_place")) known.push("OUTPUT");
  const references: Reference[] = [
    ...notes.map(([name]): Reference => [["parameters", name], name]),
    ...notes.flatMap(([name, note]): Reference[] => (note.of ? [[["parameters", name, "of"], note.of]] : [])),
    ...notes.flatMap(([name, note]) =>
      Object.keys(note.when ?? {}).map((on): Reference => [["parameters", name, "when"], on]),
    ),
    ...Object.keys(entry.example?.arguments ?? {}).map((name): Reference => [["example", "arguments", name], name]),
    ...ruleReferences(entry.rules ?? {}),
  ];
  return references
    .filter(([, name]) => !known.includes(name))
    .map(([path, name]) => ({ path, message: `${name} is not a parameter of ${entry.id}. ${suggest(name, known)}` }));
}

function foldingFaults(entry: Entry, catalog: Catalog): SchemaFault[] {
  const target = catalog.find(entry.folded_into ?? "");
  if (!target) return [];
  const fault = (message: string): SchemaFault[] => [{ path: ["folded_into"], message }];
  if (target.folded_into) return fault(`${target.id} is itself folded. Fold into an entry that is not.`);
  if (target.withheld && !entry.withheld) return fault(`${target.id} is withheld. Fold into an entry that runs.`);
  if (catalog.alternatives(target.id).length <= MAX_ALTERNATIVES) return [];
  return fault(`${target.id} has more than ${MAX_ALTERNATIVES} alternatives. Let the least alike stand alone.`);
}

function danglingFaults(references: Reference[], catalog: Catalog, isOutside: IsOutside): SchemaFault[] {
  return references
    .filter(([, id]) => !catalog.find(id) && !isOutside(id))
    .map(([path, id]) => {
      const near = catalog.nearIds(id)[0];
      return {
        path,
        message: `${id} is not in the catalogue. ${near ? `Did you mean ${near}?` : "Add or remove it."}`,
      };
    });
}

export function lackingFaults({ closest = [] }: Lacking, catalog: Catalog, isOutside: IsOutside): SchemaFault[] {
  const references = closest.map((id): Reference => [["closest"], id]);
  return danglingFaults(references, catalog, isOutside);
}

/** Faults that only show against the rest of the catalogue: names that lead nowhere, and folding that cannot be shown. */
export function referenceFaults(entry: Entry, catalog: Catalog, isOutside: IsOutside): SchemaFault[] {
  const needsExample = catalog.facts(entry.id) && !(entry.example || entry.withheld || entry.unverified);
  return [
    ...danglingFaults(operationReferences(entry), catalog, isOutside),
    ...foldingFaults(entry, catalog),
    ...presetFaults(entry, catalog),
    ...parameterFaults(entry, catalog),
    ...(needsExample ? [{ path: ["example"], message: "is missing. Add one, or say why not in unverified." }] : []),
  ];
}
