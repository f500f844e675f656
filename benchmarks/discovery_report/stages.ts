import { Catalog } from "../../src/catalog/catalog.js";
import { deliveredIds } from "../../src/search/contract.js";
import { ENGINES, mapParts } from "../../src/search/evidence.js";
import { Narrowing } from "../../src/search/facets/narrowing.js";
import { groupsOf } from "../../src/search/groups.js";
import { WEIGHTS } from "../../src/search/weights.js";
import { MISTAKEN_FACET } from "./headlines.js";
import { isForeignRequest } from "./languages.js";
import { percent, table } from "./markdown.js";
import { flagged, flaggedOrAnswered, foundAt, type Outcome, type Share, stepsDelivered } from "./measures.js";
import { type OfflineSearch, outcomes, type Variant, WORDS_ONLY } from "./offline-search.js";
import type { LabelledRequest, RequestSets } from "./requests.js";

type Measure = [name: string, requests: LabelledRequest[], of: (seen: Outcome[]) => Share, variant?: Variant];

/** How a stage is left out: by reading the requests again without it, by a variant of the search, or by its weights. */
interface Removal extends Variant {
  reader?: Parameters<OfflineSearch["readingWith"]>[0];
  weights?: Partial<typeof WEIGHTS>;
}

async function measured(system: OfflineSearch, [, requests, of, variant]: Measure, removal: Removal): Promise<string> {
  const searched = removal.reader ? await system.readingWith(removal.reader).read(requests) : system;
  const kept = { ...WEIGHTS };
  Object.assign(WEIGHTS, removal.weights);
  try {
    return percent(of(outcomes(searched, requests, { ...variant, ...removal })));
  } finally {
    Object.assign(WEIGHTS, kept);
  }
}

/** Each stage, by the measure that it is there for, with it and without. */
export async function stagesTable(system: OfflineSearch, sets: RequestSets): Promise<string> {
  const inSteps = (seen: Outcome[]): Share =>
    stepsDelivered(seen, (result) => deliveredIds({ ...result, candidates: [], guesses: {}, near_misses: [] }));
  const foreign: Measure = ["languages: found@3", sets.languages.filter(isForeignRequest), (seen) => foundAt(3, seen)];
  const lacking: Measure = ["lacking: flagged or rightly answered", sets.lacking, flaggedOrAnswered];
  const ofSteps: Measure = ["steps: delivered in `steps` alone", sets.steps, inSteps];
  const keepingNames: Removal = { reader: { without: "names" } };
  const unweighted = new Catalog(
    system.catalog.entries.map((entry) => ({ ...entry, usage: undefined })),
    [],
    system.catalog.lacking,
  );
  const offTopic = (seen: Outcome[]): Share => flagged("off_domain", seen);
  const stages: [string, Measure, Removal][] = [
    [
      "the `contextual` ranker",
      ["test and scenario: off-topic flagged, words only", [...sets.test, ...sets.scenario], offTopic, WORDS_ONLY],
      { engines: ["bm25", "static"] },
    ],
    [
      "`usage`",
      ["names: found@1", sets.names, (seen) => foundAt(1, seen)],
      { narrowing: new Narrowing(groupsOf(unweighted)) },
    ],
    [
      "taking out names",
      ["names: answerable flagged", sets.names, (seen) => flagged("answerable", seen)],
      keepingNames,
    ],
    ["the same", ["names: found@1", sets.names, (seen) => foundAt(1, seen)], keepingNames],
    ["entries for what is lacking", lacking, { catalog: new Catalog(system.catalog.entries) }],
    [
      "unknown methods",
      lacking,
      { evidence: (all) => mapParts(all, (part) => ({ ...part, query: { ...part.query, unknownMethods: [] } })) },
    ],
    [
      "splitting",
      ["steps: delivered", sets.steps, stepsDelivered],
      { evidence: ({ whole }) => ({ whole, steps: [] }) },
    ],
    ["kinds along the chain", ofSteps, { weights: { chain: { ...WEIGHTS.chain, link: 0, end: 0 } } }],
    ["the glossary", foreign, { reader: { without: "glossary" } }],
    ["the model's nearest words", foreign, { reader: { lexicon: undefined } }],
    ["the `multilingual` ranker", foreign, { engines: ENGINES }],
    ["the same", ["languages: found@1", foreign[1], (seen) => foundAt(1, seen)], { engines: ENGINES }],
    [
      "overruling a facet",
      ["test: found@1, with `produces` made wrong", sets.test, (seen) => foundAt(1, seen), MISTAKEN_FACET],
      { weights: { overrule: Number.POSITIVE_INFINITY } },
    ],
    [
      "the same",
      ["test: found@1", sets.test, (seen) => foundAt(1, seen)],
      { weights: { overrule: Number.POSITIVE_INFINITY } },
    ],
  ];
  const rows: string[][] = [];
  for (const [stage, measure, removal] of stages) {
    rows.push([stage, measure[0], await measured(system, measure, {}), await measured(system, measure, removal)]);
  }
  return table(["stage", "measure", "with it", "without"], rows);
}
