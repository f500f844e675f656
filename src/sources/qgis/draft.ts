import type { Catalog } from "../../catalog/catalog.js";
import type { Entry, EntryFacets, ParameterNotes, Place } from "../../catalog/entry.js";
import type { AlgorithmFacts } from "../../catalog/facts.js";
import { acceptedKinds, destinationKind, isDataset, operationOf } from "../../catalog/operation.js";
import { DATA_KINDS, type ResultKind } from "../../core/facets.js";
import { entryFrom, plainLine } from "../outside-entry.js";
import type { Added } from "./added.js";

const MEASURES = ["length", "area", "metres", "map_units"];

/** Only what the parameters show for certain. A facet that is left out never drops an entry. */
function facetsOf({ parameters }: AlgorithmFacts): EntryFacets {
  const inputs = parameters.filter(isDataset).map(
    (parameter): Place => ({
      accepts: acceptedKinds(parameter) ?? [...DATA_KINDS],
      optional: parameter.optional,
      many: parameter.type === "multilayer" || undefined,
    }),
  );
  const made = parameters.flatMap((parameter): (ResultKind | undefined)[] => {
    const kind = destinationKind(parameter);
    if (kind === "vector") return [...(parameter.kinds ?? [kind]), "table"];
    return kind ? [kind === "raster" || kind === "pointcloud" ? kind : undefined] : [];
  });
  const known = made.filter((kind) => kind !== undefined);
  return { inputs, produces: known.length > 0 && known.length === made.length ? [...new Set(known)] : undefined };
}

/** A model measures if any of its steps does, and an input that a step takes as a distance is one. */
function learntFromSteps(
  { facts, steps }: Added,
  catalog: Catalog,
  notes: Record<string, ParameterNotes>,
): Entry["rules"] {
  if (!steps) return undefined;
  let measures = false;
  for (const step of steps.filter(({ algorithm }) => catalog.find(algorithm))) {
    const { rules, parameters } = operationOf(catalog, step.algorithm);
    measures ||= rules.measures?.startsWith("planar") ?? false;
    for (const { name, role, when } of parameters.filter((parameter) => MEASURES.includes(parameter.role ?? ""))) {
      for (const { kind, value } of step.parameters[name] ?? []) {
        measures ||= role !== "map_units" && Boolean(value);
        if (kind === "input" && !when) notes[String(value)] = { ...notes[String(value)], role };
      }
    }
  }
  const needs = [facts.id, ...new Set(steps.map(({ algorithm }) => algorithm))];
  return { measures: measures ? "planar" : undefined, needs };
}

/** An entry in the author's own words, for someone to review. `reasons` are why it may not run, if any. */
export function draftEntry(added: Added, catalog: Catalog, reasons: string[]): Entry {
  const { facts, title, help, tags, labels, steps } = added;
  const stepTitles = steps?.map(({ algorithm }) => catalog.find(algorithm)?.title ?? algorithm);
  const words = plainLine(help.slice(0, 20_000).replace(/<(style|head)\b.*?<\/\1>|<[^<>]*>/gis, " "), 3000);
  const entry = entryFrom(facts.id, title, words || title, facetsOf(facts));
  const notes: Record<string, ParameterNotes> = Object.fromEntries(
    Object.entries(labels).flatMap(([name, label]) =>
      plainLine(label, 200) ? [[name, { note: plainLine(label, 200) }]] : [],
    ),
  );
  const useWhen = [
    ...(entry.use_when ?? []),
    ...(stepTitles?.length ? [plainLine(`Its steps: ${stepTitles.join("; ")}.`, 500)] : []),
  ];
  const verbs = tags
    .map((tag) => plainLine(tag, 40))
    .filter(Boolean)
    .slice(0, 20);
  return {
    ...entry,
    draft: true,
    distinguishes: plainLine(`Draft: ${entry.distinguishes}`, 200),
    use_when: useWhen.length > 0 ? useWhen : undefined,
    verbs: verbs.length > 0 ? verbs : undefined,
    requests: [entry.title],
    withheld: reasons.length > 0 ? { reason: reasons.join(" ") } : undefined,
    rules: learntFromSteps(added, catalog, notes),
    parameters: notes,
    unverified: "A draft: its words and facets are not reviewed, and it has no example.",
  };
}
