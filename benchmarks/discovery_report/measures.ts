import { deliveredIds } from "../../src/search/contract.js";
import type { SearchResult } from "../../src/search/schema.js";
import { isAnswerable, type LabelledRequest } from "./requests.js";

export interface Outcome {
  request: LabelledRequest;
  result: SearchResult;
}

export interface Share {
  hits: number;
  of: number;
}

export const share = <Item>(outcomes: readonly Item[], counts: (outcome: Item) => boolean): Share => ({
  hits: outcomes.filter(counts).length,
  of: outcomes.length,
});

const answerable = (outcomes: readonly Outcome[]): Outcome[] => outcomes.filter(({ request }) => isAnswerable(request));

/** An `unsure` result has no candidates, so it is a miss. */
function isFoundAt(k: number, { request, result }: Outcome): boolean {
  const first = result.candidates?.slice(0, k) ?? [];
  return first.some(({ id, alternatives }) => [id, ...alternatives].some((one) => request.accepted.includes(one)));
}

export function foundAt(k: number, outcomes: readonly Outcome[]): Share {
  return share(answerable(outcomes), (outcome) => isFoundAt(k, outcome));
}

export function delivered(outcomes: readonly Outcome[]): Share {
  return share(answerable(outcomes), ({ request, result }) =>
    deliveredIds(result).some((id) => request.accepted.includes(id)),
  );
}

export function withStatus(status: SearchResult["status"], outcomes: readonly Outcome[]): Share {
  return share(answerable(outcomes), ({ result }) => result.status === status);
}

export function isFlagged({ result: { status, warnings } }: Outcome): boolean {
  const warnsOfDoubt = warnings.some(({ code }) => code === "RANKERS_DISAGREE" || code === "NO_SUCH_OPERATION");
  return status === "unsure" || status === "none" || warnsOfDoubt;
}

const ofKind = (kind: LabelledRequest["kind"], outcomes: readonly Outcome[]): Outcome[] =>
  outcomes.filter(({ request }) => request.kind === kind);

export function flagged(kind: LabelledRequest["kind"], outcomes: readonly Outcome[]): Share {
  return share(ofKind(kind, outcomes), isFlagged);
}

/** A few near-topic requests accept an operation that does part of the job, or that is withheld. */
export function flaggedOrAnswered(outcomes: readonly Outcome[]): Share {
  return share(ofKind("near_domain", outcomes), (outcome) => isFlagged(outcome) || isFoundAt(1, outcome));
}

/** Of all the chains' steps, those with an accepted operation among `idsOf` the reply. */
export function stepsDelivered(outcomes: readonly Outcome[], idsOf = deliveredIds): Share {
  const steps = outcomes.flatMap(({ request, result }) => request.steps.map((accepted) => ({ accepted, result })));
  return share(steps, ({ accepted, result }) => idsOf(result).some((id) => accepted.includes(id)));
}

export function medianSurvivors(outcomes: readonly Outcome[]): number {
  const counts = answerable(outcomes).map(({ result }) => result.survivors);
  return counts.sort((a, b) => a - b)[Math.floor(counts.length / 2)] ?? 0;
}

export function largestReply(outcomes: readonly Outcome[]): number {
  return outcomes.reduce((most, { result }) => Math.max(most, Buffer.byteLength(JSON.stringify(result))), 0);
}

/** Wilson's 95% interval, which stays honest near 100% and with few requests. */
export function interval({ hits, of }: Share): [low: number, high: number] {
  const z = 1.96;
  const centre = (hits + z ** 2 / 2) / (of + z ** 2);
  const half = (z * Math.sqrt((hits * (of - hits)) / of + z ** 2 / 4)) / (of + z ** 2);
  return [Math.max(0, centre - half), Math.min(1, centre + half)];
}
