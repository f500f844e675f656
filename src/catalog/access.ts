import { Catalog } from "./catalog.js";
import type { Entry } from "./entry.js";
import { newerId } from "./older-ids.js";

export interface AccessLists {
  allow?: readonly string[];
  deny: readonly string[];
}

/** Whether `name` is `pattern`, in which * stands for any text. It scans once, since names can come from outside. */
export function matches(pattern: string, name: string): boolean {
  const [first = "", ...parts] = pattern.split("*");
  const last = parts.pop();
  if (last === undefined) return name === pattern;
  if (!name.startsWith(first)) return false;
  let at = first.length;
  for (const part of parts) {
    const found = name.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return name.length - last.length >= at && name.endsWith(last);
}

export const matchesAny = (patterns: readonly string[] | undefined, name: string): boolean =>
  patterns?.some((pattern) => matches(pattern, name)) ?? false;

function barrier(entry: Entry, catalog: Catalog, { allow, deny }: AccessLists): Partial<Entry> | undefined {
  const called = entry.preset ? [entry.id, entry.preset.of] : [entry.id];
  const reached = called.flatMap((id) => [id, ...(catalog.find(id)?.rules?.needs ?? [])]);
  const which = (id: string): string => (id === entry.id ? "It" : `It runs ${id}, which`);
  const denied = reached.find((id) => matchesAny(deny, id));
  if (denied) return { barred_by: "deny", withheld: { reason: `${which(denied)} is denied by the settings.` } };
  const unlisted = allow && called.find((id) => !matchesAny(allow, id));
  if (!unlisted) return undefined;
  return { barred_by: "allow", withheld: { reason: `${which(unlisted)} is not on the settings' allow list.` } };
}

/** The catalogue with all that the lists bar marked as withheld, so that no path to a run can miss them. */
export function restrict(catalog: Catalog, lists: AccessLists): Catalog {
  if (!lists.allow && lists.deny.length === 0) return catalog;
  // A list may use older ids too. But qgis:* is a provider of its own, and does not stand for native:*.
  const spelled = (patterns: readonly string[]): string[] =>
    patterns.flatMap((one) => [one, one.startsWith("grass7:") ? newerId(one) : catalog.currentId(one)]);
  const current = { allow: lists.allow && spelled(lists.allow), deny: spelled(lists.deny) };
  const barred = new Map(catalog.entries.map((entry) => [entry.id, barrier(entry, catalog, current)]));
  const entries = catalog.entries.map((entry) => {
    // Folding would hide one that may run behind one that may not, or offer a barred one as an alternative.
    const apart = barred.get(entry.id)?.barred_by !== barred.get(entry.folded_into ?? entry.id)?.barred_by;
    return { ...entry, ...barred.get(entry.id), ...(apart ? { folded_into: undefined } : {}) };
  });
  return new Catalog(entries, catalog.allFacts, catalog.lacking, (id) => matchesAny(lists.deny, id));
}

/** A short allow list would otherwise be buried under hundreds of operations that cannot run. */
export function searchable(catalog: Catalog): Catalog {
  const entries = catalog.entries.filter((entry) => entry.barred_by !== "allow");
  return entries.length === catalog.entries.length ? catalog : new Catalog(entries, catalog.allFacts, catalog.lacking);
}
