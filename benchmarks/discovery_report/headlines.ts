import type { Facets } from "../../src/core/facets.js";
import { isForeignRequest } from "./languages.js";
import { percent, percentWithInterval, table } from "./markdown.js";
import {
  delivered,
  flagged,
  flaggedOrAnswered,
  foundAt,
  type Outcome,
  type Share,
  share,
  stepsDelivered,
} from "./measures.js";
import { type OfflineSearch, outcomes, type Variant } from "./offline-search.js";
import type { RequestSets } from "./requests.js";
import type { Trial } from "./summary.js";

/** The caller declares a raster where a layer will come back, or the reverse. */
export const MISTAKEN_FACET: Variant = {
  facets: ({ inputs, produces }): Facets => ({ inputs, produces: produces === "raster" ? "polygon" : "raster" }),
};

/** Of the candidates whose group has a safer operation, in searches by words alone, those that show it. */
function saferShown({ catalog }: OfflineSearch, seen: readonly Outcome[]): Share {
  const isSafer = (id: string): boolean => catalog.find(id)?.safer === true;
  const candidates = seen.flatMap(({ result }) => result.candidates?.slice(0, 3) ?? []);
  return share(
    candidates.filter(({ id, alternatives }) => [id, ...alternatives].some(isSafer)),
    ({ id }) => isSafer(id),
  );
}

export function figuresOf(system: OfflineSearch, sets: RequestSets, { declared, wordsOnly }: Trial) {
  const names = outcomes(system, sets.names);
  const foreign = outcomes(system, sets.languages.filter(isForeignRequest));
  return {
    delivered: delivered(declared),
    foundAt3: foundAt(3, declared),
    foundAt1: foundAt(1, declared),
    foundAt3ByWords: foundAt(3, wordsOnly),
    falseAlarms: flagged("answerable", declared),
    lacking: flaggedOrAnswered(outcomes(system, sets.lacking)),
    namesFalseAlarms: flagged("answerable", names),
    steps: stepsDelivered(outcomes(system, sets.steps)),
    foreignAt3: foundAt(3, foreign),
    foreignDelivered: delivered(foreign),
    safer: saferShown(system, [...wordsOnly, ...names]),
    mistakenFacet: foundAt(1, outcomes(system, sets.test, MISTAKEN_FACET)),
  };
}

type Figures = ReturnType<typeof figuresOf>;

const ROWS: [set: string, measure: string, figure: keyof Figures][] = [
  ["test", "delivered", "delivered"],
  ["test", "found@3", "foundAt3"],
  ["test", "found@1", "foundAt1"],
  ["test", "found@1, with `produces` made wrong", "mistakenFacet"],
  ["test", "answerable flagged", "falseAlarms"],
  ["test, names", "the safer operation is the one shown", "safer"],
  ["lacking", "flagged or rightly answered", "lacking"],
  ["names", "answerable flagged", "namesFalseAlarms"],
  ["steps", "steps delivered", "steps"],
  ["languages", "found@3, words only", "foreignAt3"],
  ["languages", "delivered, words only", "foreignDelivered"],
];

export function headlineTable(figures: Figures): string {
  const rows = ROWS.map(([set, measure, figure]) => {
    const { hits, of } = figures[figure];
    return [set, measure, percentWithInterval({ hits, of }), `${hits} of ${of}`];
  });
  return table(["set", "measure", "", "count"], rows);
}

export function headlines(figures: Figures, entries: number): string {
  const figure = (name: keyof Figures): string => `${percent(figures[name])}%`;
  return [
    `- Among ${entries} operations, the labelled answer is first for ${figure("foundAt1")} of ${figures.foundAt1.of} test requests, in the top three for ${figure("foundAt3")} (${figure("foundAt3ByWords")} with no facets), and somewhere in the reply for ${figure("delivered")}.`,
    `- Search flags ${figure("lacking")} of GIS jobs that no operation does, and, wrongly, ${figure("falseAlarms")} of those that one does. It delivers ${figure("steps")} of the steps of a chain, and in six other languages has the answer in the top three for ${figure("foreignAt3")}.`,
    "- Requests, labels and catalogue are all model-written, so people's own questions will score lower: see [docs/discovery.md](docs/discovery.md).",
  ].join("\n");
}
