import { percent, percentWithInterval, table } from "./markdown.js";
import {
  delivered,
  flagged,
  foundAt,
  largestReply,
  medianSurvivors,
  type Outcome,
  share,
  withStatus,
} from "./measures.js";
import { isAnswerable, type LabelledRequest } from "./requests.js";

/** One set of requests, searched with the facets that each declares, and with none. */
export interface Trial {
  name: string;
  declared: Outcome[];
  wordsOnly: Outcome[];
}

const count = ({ declared }: Trial, kind: LabelledRequest["kind"]): number =>
  declared.filter(({ request }) => request.kind === kind).length;

const ROWS: [string, (trial: Trial) => string | number][] = [
  [
    "answerable, off-topic, near-topic requests",
    (t) => `${count(t, "answerable")}, ${count(t, "off_domain")}, ${count(t, "near_domain")}`,
  ],
  ["delivered", (t) => percentWithInterval(delivered(t.declared))],
  ["found@3", (t) => percentWithInterval(foundAt(3, t.declared))],
  ["found@1", (t) => percentWithInterval(foundAt(1, t.declared))],
  ["found@3, words only", (t) => percentWithInterval(foundAt(3, t.wordsOnly))],
  ["answered with `choose`", (t) => percentWithInterval(withStatus("choose", t.declared))],
  ["off-topic flagged", (t) => percentWithInterval(flagged("off_domain", t.declared))],
  ["off-topic flagged, words only", (t) => percentWithInterval(flagged("off_domain", t.wordsOnly))],
  ["near-topic flagged", (t) => percentWithInterval(flagged("near_domain", t.declared))],
  ["answerable flagged", (t) => percentWithInterval(flagged("answerable", t.declared))],
  [
    "answerable split into steps",
    (t) =>
      percentWithInterval(
        share(
          t.declared.filter(({ request }) => isAnswerable(request)),
          ({ result }) => "steps" in result,
        ),
      ),
  ],
  ["median survivors", (t) => medianSurvivors(t.declared)],
  ["largest reply, kB", (t) => (largestReply([...t.declared, ...t.wordsOnly]) / 1000).toFixed(1)],
];

export function summaryTable(trials: readonly Trial[]): string {
  const rows = ROWS.map(([name, figure]) => [name, ...trials.map(figure)]);
  return table(["", ...trials.map(({ name }) => name)], rows);
}

/** The same results, scored against each labelling pass's single best answer. */
export function labelsTable({ declared }: Trial): string {
  const answerable = declared.filter(({ request }) => isAnswerable(request));
  const passes = [0, 1].map((pass): [string, Outcome[]] => [
    `pass ${pass + 1}, its best alone`,
    answerable.map(({ request, result }) => ({
      request: { ...request, accepted: [request.labels?.[pass]?.best ?? ""] },
      result,
    })),
  ]);
  const rows = [["any that either pass accepts", answerable] as const, ...passes].map(([name, scored]) => [
    name,
    ...[foundAt(1, scored), foundAt(3, scored), delivered(scored)].map(percent),
  ]);
  return table(["a hit is", "found@1", "found@3", "delivered"], rows);
}
