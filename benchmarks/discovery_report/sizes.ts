import { Catalog } from "../../src/catalog/catalog.js";
import type { Entry } from "../../src/catalog/entry.js";
import { sha256 } from "../../src/search/models/cache-file.js";
import { percent, table } from "./markdown.js";
import { delivered, foundAt, type Outcome, type Share, withStatus } from "./measures.js";
import { type OfflineSearch, outcomes, type Variant, WORDS_ONLY } from "./offline-search.js";
import type { LabelledRequest } from "./requests.js";

/** A small catalogue answers few requests, so it is drawn more often. */
const DRAWS: [entries: number, draws: number][] = [
  [50, 6],
  [100, 4],
  [200, 2],
  [400, 1],
];

export interface SizePoint {
  entries: number;
  figures: Record<string, Share>;
}

/** Whole groups, in an order fixed by the seed, until there are enough entries. */
function draw(whole: OfflineSearch, size: number, seed: string): OfflineSearch {
  const shuffled = whole.narrowing.groups
    .map((group) => ({ group, place: sha256(`${seed} ${group[0].id}`) }))
    .sort((a, b) => a.place.compare(b.place));
  const entries: Entry[] = [];
  for (const { group } of shuffled) if (entries.length + group.length <= size) entries.push(...group);
  return whole.over(new Catalog(entries));
}

function measure(entries: number, systems: readonly OfflineSearch[], requests: readonly LabelledRequest[]): SizePoint {
  const pooled = (variant?: Variant): Outcome[] =>
    systems.flatMap((system) => {
      const answerable = requests.filter(({ labels }) => system.catalog.find(labels?.[0]?.best ?? ""));
      return outcomes(system, answerable, variant);
    });
  const declared = pooled();
  const figures = {
    delivered: delivered(declared),
    "found@3": foundAt(3, declared),
    "found@3, words only": foundAt(3, pooled(WORDS_ONLY)),
    "the same, BM25 alone": foundAt(3, pooled({ ...WORDS_ONLY, engines: ["bm25"] })),
    "answered with choose": withStatus("choose", declared),
  };
  return { entries, figures };
}

export function sizePoints(whole: OfflineSearch, requests: readonly LabelledRequest[]): SizePoint[] {
  const parts = DRAWS.map(([size, draws]) => {
    const systems = Array.from({ length: draws }, (_, at) => draw(whole, size, `${size} ${at}`));
    return measure(size, systems, requests);
  });
  return [...parts, measure(whole.catalog.entries.length, [whole], requests)];
}

export function sizesTable(points: readonly SizePoint[]): string {
  const rows = points.map(({ entries, figures }) => [
    entries,
    figures.delivered?.of ?? 0,
    ...Object.values(figures).map(percent),
  ]);
  return table(["entries", "searches", ...Object.keys(points[0]?.figures ?? {})], rows);
}
