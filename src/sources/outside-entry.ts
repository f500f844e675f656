import type { Entry, EntryFacets } from "../catalog/entry.js";
import type { StatedFacets } from "./source-settings.js";

/** Search reads this much of a description. More would only thin out the words that matter. */
const MAX_DESCRIPTION = 3000;
const PASSAGE = /\S.{0,498}(?=\s|$)|\S{1,499}/gu;

/** Someone else's text as one line of at most `limit` characters, without control or invisible ones. */
export function plainLine(text: string, limit: number): string {
  const line = text
    .slice(0, limit * 8)
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Cc}\s]+/gu, " ")
    .trim();
  return (line.length > limit ? `${line.slice(0, limit - 1)}…` : line).replace(/\p{Cs}/gu, "");
}

export function entryFacets({ inputs, ...others }: StatedFacets = {}): EntryFacets {
  const lists = Object.entries(others).flatMap(([facet, value]) => (value ? [[facet, [value].flat()]] : []));
  const places = inputs?.map((place) => (typeof place === "string" ? { accepts: [place] } : place));
  return { ...Object.fromEntries(lists), ...(places ? { inputs: places } : {}) };
}

/** An entry from no more than a name and a description, neither of which can be trusted to be short or tidy. */
export function entryFrom(id: string, title: string | undefined, description: string, facets: EntryFacets): Entry {
  const name = id
    .slice(id.indexOf(":") + 1)
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[_.-]+/g, " ");
  const heading = plainLine(title ?? "", 80) || plainLine(name, 80) || id;
  const [summary = heading, ...rest] = plainLine(description, MAX_DESCRIPTION).match(PASSAGE) ?? [];
  const sentence = plainLine(/^.{20,}?[.!?](?=\s|$)/.exec(summary)?.[0] ?? summary, 200);
  return { id, title: heading, summary, distinguishes: sentence, use_when: rest, requests: [sentence], facets };
}
