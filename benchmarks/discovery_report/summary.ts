import { percent, percentWithInterval, table } from "./markdown.js";
import { delivered, flagged, foundAt, largestReply, medianSurvivors, type Outcome, withStatus } from "./measures.js";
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
  ["median survivors", (t) => medianSurvivors(t.declared)],
  ["largest reply, kB", (t) => (largestReply([...t.declared, ...t.wordsOnly]) / 1000).toFixed(1)],
];

export function summaryTable(trials: readonly Trial[]): string {
  const rows = ROWS.map(([name, figure]) => [name, ...trials.map(figure)]);
  return table(["", ...trials.map(({ name }) => name)], rows);
}

export function targetsTable({ declared, wordsOnly }: Trial): string {
  const targets = [
    ["delivered", delivered(declared), 99],
    ["found@3", foundAt(3, declared), 97],
    ["found@1", foundAt(1, declared), 88],
    ["found@3, words only", foundAt(3, wordsOnly), 90],
    ["answered with `choose`", withStatus("choose", declared), 60],
    ["off-topic flagged", flagged("off_domain", declared), 90],
    ["off-topic flagged, words only", flagged("off_domain", wordsOnly), 90],
    ["near-topic flagged", flagged("near_domain", declared), 50],
  ] as const;
  const verdict = (met: boolean): string => (met ? "met" : "**missed**");
  const falseAlarms = flagged("answerable", declared);
  return table(
    ["", "target", "measured", "requests", ""],
    [
      ...targets.map(([name, share, least]) => {
        const met = 100 * share.hits >= least * share.of;
        return [name, `${least} or more`, percent(share), `${share.hits} of ${share.of}`, verdict(met)];
      }),
      [
        "answerable flagged",
        "5 at most",
        percent(falseAlarms),
        `${falseAlarms.hits} of ${falseAlarms.of}`,
        verdict(100 * falseAlarms.hits <= 5 * falseAlarms.of),
      ],
    ],
  );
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

export function headlines({ declared, wordsOnly }: Trial, entries: number): string {
  const found = foundAt(3, declared);
  const [offTopic, falseAlarms] = [flagged("off_domain", declared), flagged("answerable", declared)];
  return [
    `- Among ${entries} operations, the labelled answer is first for ${percent(foundAt(1, declared))}% of ${found.of} test requests, in the top three for ${percent(found)}% (${percent(foundAt(3, wordsOnly))}% with no facets), and somewhere in the reply for ${percent(delivered(declared))}%.`,
    `- ${offTopic.hits} of ${offTopic.of} off-topic requests are flagged, and ${falseAlarms.hits} of ${falseAlarms.of} answerable ones.`,
    "- Requests, labels and catalogue are all model-written, so people's own questions will score lower: see [docs/discovery.md](docs/discovery.md).",
  ].join("\n");
}
