import type { Catalog } from "../catalog/catalog.js";
import type { Entry } from "../catalog/entry.js";
import { plainSpelling } from "./text/spelling.js";
import type { WEIGHTS } from "./weights.js";

/** An entry followed by those folded into it. Search ranks groups, and every member's words count for the group. */
export type Group = [head: Entry, ...folded: Entry[]];

export type SearchedField = keyof typeof WEIGHTS.fields;

/** In order of the head's id, which is what breaks ties. */
export function groupsOf(catalog: Catalog): Group[] {
  const isHead = (entry: Entry): boolean => {
    const target = catalog.find(entry.folded_into ?? "");
    return !target || target.folded_into !== undefined;
  };
  const groups = new Map(catalog.entries.filter(isHead).map((head): [string, Group] => [head.id, [head]]));
  for (const entry of catalog.entries) if (!isHead(entry)) groups.get(entry.folded_into ?? "")?.push(entry);
  return [...groups.values()];
}

/** What the rankers score: the groups, and after them each job that the catalogue lacks, as a group of its own. */
export function searchedGroups(catalog: Catalog): Group[] {
  const lacking = catalog.lacking.map(
    ({ known_as = [], ...job }): Group => [{ ...job, distinguishes: "", known_as: { any: known_as }, facets: {} }],
  );
  return [...groupsOf(catalog), ...lacking];
}

export function searchedText(entry: Entry): Record<SearchedField, string[]> {
  return {
    id: [entry.id.slice(entry.id.indexOf(":") + 1)],
    title: [entry.title],
    summary: [entry.summary],
    distinguishes: [entry.distinguishes],
    use_when: entry.use_when ?? [],
    verbs: entry.verbs ?? [],
    known_as: Object.values(entry.known_as ?? {}).flat(),
    requests: entry.requests,
  };
}

/** The texts that each get a vector. `distinguishes` is left out, since half of it is about other entries. */
export function passagesOf(group: Group): string[] {
  return group.flatMap((entry) => {
    const { title, summary, use_when, requests, verbs, known_as } = searchedText(entry);
    const passages = [...title, ...summary, ...use_when, ...requests, verbs.join(", "), known_as.join(", ")];
    return passages.filter(Boolean).map((passage) => plainSpelling(passage).toLowerCase());
  });
}
