import type { Facets } from "../../src/core/facets.js";
import type { Engine } from "../../src/search/evidence.js";
import { Narrowing } from "../../src/search/facets/narrowing.js";
import { NARROWING_FACETS } from "../../src/search/schema.js";
import { percent, table } from "./markdown.js";
import { delivered, flagged, foundAt, medianSurvivors, withStatus } from "./measures.js";
import { type OfflineSearch, outcomes, type Variant, WORDS_ONLY } from "./offline-search.js";
import type { LabelledRequest } from "./requests.js";

class WithoutNearMisses extends Narrowing {
  override narrow(declared: Facets) {
    return { survivors: super.narrow(declared).survivors, nearMisses: [] };
  }
}

/** What the specification forbids, to show its cost. */
class FilteringByFamily extends Narrowing {
  override narrow(declared: Facets) {
    const { survivors, nearMisses } = super.narrow(declared);
    const inFamily = survivors.filter(({ lead }) => {
      const families: readonly string[] | undefined = lead.facets.family;
      return !declared.family || !families || families.includes(declared.family);
    });
    return { survivors: inFamily, nearMisses };
  }
}

export function facetsTable(system: OfflineSearch, requests: readonly LabelledRequest[]): string {
  const { groups } = system.narrowing;
  const variants: [string, Variant][] = [
    ["every facet, as declared", {}],
    ...[...NARROWING_FACETS, "family"].map((facet): [string, Variant] => [
      `without \`${facet}\``,
      { facets: (declared) => ({ ...declared, [facet]: undefined }) },
    ]),
    ["`inputs` and `produces` alone", { facets: ({ inputs, produces }) => ({ inputs, produces }) }],
    ["no facet", WORDS_ONLY],
    ["every facet, no near misses", { narrowing: new WithoutNearMisses(groups) }],
    ["every facet, and `family` filters", { narrowing: new FilteringByFamily(groups) }],
  ];
  const rows = variants.map(([name, variant]) => {
    const seen = outcomes(system, requests, variant);
    const shares = [foundAt(1, seen), foundAt(3, seen), delivered(seen), withStatus("choose", seen)];
    return [name, ...shares.map(percent), medianSurvivors(seen)];
  });
  return table(["", "found@1", "found@3", "delivered", "`choose`", "median survivors"], rows);
}

const LINEUPS: Engine[][] = [
  ["bm25"],
  ["static"],
  ["contextual"],
  ["bm25", "static"],
  ["bm25", "static", "contextual"],
];

export function rankersTable(system: OfflineSearch, requests: readonly LabelledRequest[]): string {
  const rows = LINEUPS.map((engines) => {
    const declared = outcomes(system, requests, { engines });
    const wordsOnly = outcomes(system, requests, { ...WORDS_ONLY, engines });
    const found = [foundAt(1, declared), foundAt(3, declared), foundAt(1, wordsOnly), foundAt(3, wordsOnly)];
    const flags = [flagged("off_domain", declared), flagged("answerable", declared)];
    return [
      engines.join(" + "),
      ...found.map(percent),
      ...flags.map((share) => (engines.length > 1 ? percent(share) : "–")),
    ];
  });
  return table(
    ["", "found@1", "found@3", "found@1, words only", "found@3, words only", "off-topic flagged", "answerable flagged"],
    rows,
  );
}
