import type { Facets } from "../../src/core/facets.js";
import { isForeignRequest } from "./languages.js";
import { percent, table } from "./markdown.js";
import {
  delivered,
  flagged,
  flaggedOrAnswered,
  foundAt,
  type Outcome,
  type Share,
  share,
  stepsDelivered,
  withStatus,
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
    choose: withStatus("choose", declared),
    offTopic: flagged("off_domain", declared),
    offTopicByWords: flagged("off_domain", wordsOnly),
    falseAlarms: flagged("answerable", declared),
    nearTopic: flagged("near_domain", declared),
    lacking: flaggedOrAnswered(outcomes(system, sets.lacking)),
    namesFalseAlarms: flagged("answerable", names),
    namesAt1: foundAt(1, names),
    namesAt3: foundAt(3, names),
    steps: stepsDelivered(outcomes(system, sets.steps)),
    foreignAt3: foundAt(3, foreign),
    foreignDelivered: delivered(foreign),
    safer: saferShown(system, [...wordsOnly, ...names]),
    mistakenFacet: foundAt(1, outcomes(system, sets.test, MISTAKEN_FACET)),
  };
}

type Figures = ReturnType<typeof figuresOf>;

const TARGETS: [set: string, measure: string, figure: keyof Figures, least?: number, most?: number][] = [
  ["test", "delivered", "delivered", 99],
  ["test", "found@3", "foundAt3", 97],
  ["test", "found@1", "foundAt1", 88],
  ["test", "found@3, words only", "foundAt3ByWords", 90],
  ["test", "answered with `choose`", "choose", 60],
  ["test", "off-topic flagged", "offTopic", 90],
  ["test", "off-topic flagged, words only", "offTopicByWords", 90],
  ["test", "near-topic flagged", "nearTopic", 85],
  ["test", "answerable flagged", "falseAlarms", undefined, 3],
  ["test", "found@1, with `produces` made wrong", "mistakenFacet"],
  ["test, names", "the safer operation is the one shown", "safer", 100],
  ["lacking", "flagged or rightly answered", "lacking", 85],
  ["names", "answerable flagged", "namesFalseAlarms", undefined, 3],
  ["names", "found@1, words only", "namesAt1", 85],
  ["names", "found@3, words only", "namesAt3", 95],
  ["steps", "steps delivered", "steps", 92],
  ["languages", "found@3, words only", "foreignAt3", 80],
  ["languages", "delivered, words only", "foreignDelivered", 97],
];

export function targetsTable(figures: Figures): string {
  const rows = TARGETS.map(([set, measure, figure, least, most]) => {
    const { hits, of } = figures[figure];
    const target = least ? `${least} or more` : most ? `${most} at most` : "";
    const isMet = 100 * hits >= (least ?? 0) * of && 100 * hits <= (most ?? 100) * of;
    return [set, measure, target, percent({ hits, of }), `${hits} of ${of}`, target && (isMet ? "met" : "**missed**")];
  });
  return table(["set", "", "target", "measured", "count", ""], rows);
}

export function headlines(figures: Figures, entries: number): string {
  const figure = (name: keyof Figures): string => `${percent(figures[name])}%`;
  return [
    `- Among ${entries} operations, the labelled answer is first for ${figure("foundAt1")} of ${figures.foundAt1.of} test requests, in the top three for ${figure("foundAt3")} (${figure("foundAt3ByWords")} with no facets), and somewhere in the reply for ${figure("delivered")}.`,
    `- Search flags ${figure("lacking")} of GIS jobs that no operation does, and ${figure("falseAlarms")} of those that one does. It delivers ${figure("steps")} of the steps of a chain, and in six other languages has the answer in the top three for ${figure("foreignAt3")}.`,
    "- Requests, labels and catalogue are all model-written, so people's own questions will score lower: see [docs/discovery.md](docs/discovery.md).",
  ].join("\n");
}
