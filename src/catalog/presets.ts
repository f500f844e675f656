import { isDeepStrictEqual } from "node:util";
import { AlidadeError, quoted, suggest } from "../core/errors.js";
import type { Catalog } from "./catalog.js";
import type { Entry } from "./entry.js";
import { operationOf, refuseWithheld } from "./operation.js";
import type { SchemaFault } from "./schema-check.js";

type Arguments = Record<string, unknown>;

/** The call that an id stands for. A preset's arguments go in as if the caller had written them, so every guard sees them. */
export function expandPreset(catalog: Catalog, called: string, args: Arguments): { id: string; args: Arguments } {
  const id = catalog.currentId(called);
  const entry = catalog.get(id);
  refuseWithheld(entry);
  if (!entry.preset) return { id, args };
  const { of, arguments: fixed } = entry.preset;
  const argument = Object.keys(fixed).find((name) => args[name] != null && !isDeepStrictEqual(args[name], fixed[name]));
  if (argument) {
    const message = `${argument}: ${id} fixes this at ${quoted(fixed[argument])}. Leave it out, or call ${of}.`;
    throw new AlidadeError("ARGUMENT_FIXED", message, { argument });
  }
  return { id: of, args: { ...args, ...fixed } };
}

/** A preset as an entry of the operation behind it, so that its example can be checked and run like any other. */
export function asBaseEntry(catalog: Catalog, entry: Entry): Entry {
  const { preset, example } = entry;
  if (!preset || !example) return entry;
  if (!catalog.facts(preset.of)) return { ...entry, example: undefined };
  return { ...entry, id: preset.of, example: { ...example, arguments: { ...example.arguments, ...preset.arguments } } };
}

export function presetFaults(entry: Entry, catalog: Catalog): SchemaFault[] {
  const { id, preset } = entry;
  if (!preset) return [];
  const fault = (message: string, ...path: string[]): SchemaFault[] => [{ path: ["preset", ...path], message }];
  if (catalog.facts(id)) return fault(`would take the place of the algorithm ${id}. Give the preset an id of its own.`);
  if (entry.parameters || entry.rules) return fault(`takes its parameters and rules from ${preset.of}. Remove them.`);
  const base = catalog.find(preset.of);
  if (base?.preset) return fault(`${base.id} is itself a preset. Name ${base.preset.of}.`, "of");
  if (base?.withheld)
    return fault(`${base.id} is withheld, and a preset cannot reach it. ${base.withheld.reason}`, "of");
  if (!catalog.facts(preset.of)) return [];
  const { parameters } = operationOf(catalog, preset.of);
  const names = parameters.map(({ name }) => name);
  return Object.keys(preset.arguments).flatMap((name) => {
    const parameter = parameters.find((one) => one.name === name);
    if (!parameter) return fault(`is not a parameter of ${preset.of}. ${suggest(name, names)}`, "arguments", name);
    return parameter.withheld ? fault(`is withheld. ${parameter.withheld} Remove it.`, "arguments", name) : [];
  });
}
