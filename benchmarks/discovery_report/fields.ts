import { Catalog } from "../../src/catalog/catalog.js";
import type { Entry } from "../../src/catalog/entry.js";
import { percent, percentOf, table } from "./markdown.js";
import { foundAt, type Share } from "./measures.js";
import { type OfflineSearch, outcomes, WORDS_ONLY } from "./offline-search.js";
import type { LabelledRequest } from "./requests.js";

const BLANKS: [string, Partial<Entry>][] = [
  ["`requests`", { requests: [] }],
  ["`use_when`", { use_when: [] }],
  ["`verbs`", { verbs: [] }],
  ["`known_as`", { known_as: {} }],
  ["`title`", { title: "" }],
  ["`summary`", { summary: "" }],
  ["`distinguishes`", { distinguishes: "" }],
  ["the first four together", { requests: [], use_when: [], verbs: [], known_as: {} }],
];

/** Takes each field out of every entry and searches again, by words alone, with BM25 and the static ranker. */
export function fieldsTable(whole: OfflineSearch, requests: readonly LabelledRequest[]): string {
  const without = (blank: Partial<Entry>) =>
    new Catalog(
      whole.catalog.entries.map((entry) => ({ ...entry, ...blank })),
      [],
      whole.catalog.lacking,
    );
  const found = (system: OfflineSearch): Share[] => {
    const seen = outcomes(system, requests, { ...WORDS_ONLY, engines: ["bm25", "static"] });
    return [foundAt(1, seen), foundAt(3, seen)];
  };
  const baseline = found(whole);
  const row = (name: string, shares: Share[]): string[] => [
    name,
    ...shares.map((share, at) => {
      const change = percentOf(share) - percentOf(baseline[at] ?? share);
      return `${percent(share)} (${change > 0 ? "+" : ""}${change.toFixed(1)})`;
    }),
  ];
  return table(
    ["left out", "found@1", "found@3"],
    [
      ["nothing", ...baseline.map(percent)],
      ...BLANKS.map(([name, blank]) => row(name, found(whole.over(without(blank), false)))),
    ],
  );
}
