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

const share = (outcomes: readonly Outcome[], counts: (outcome: Outcome) => boolean): Share => ({
  hits: outcomes.filter(counts).length,
  of: outcomes.length,
});

const answerable = (outcomes: readonly Outcome[]): Outcome[] => outcomes.filter(({ request }) => isAnswerable(request));

/** An `unsure` result has no candidates, so it is a miss. */
export function foundAt(k: number, outcomes: readonly Outcome[]): Share {
  return share(answerable(outcomes), ({ request, result }) => {
    const first = result.candidates?.slice(0, k) ?? [];
    return first.some(({ id, alternatives }) => [id, ...alternatives].some((one) => request.accepted.includes(one)));
  });
}

export function delivered(outcomes: readonly Outcome[]): Share {
  return share(answerable(outcomes), ({ request, result }) =>
    deliveredIds(result).some((id) => request.accepted.includes(id)),
  );
}

export function withStatus(status: SearchResult["status"], outcomes: readonly Outcome[]): Share {
  return share(answerable(outcomes), ({ result }) => result.status === status);
}

export function flagged(kind: LabelledRequest["kind"], outcomes: readonly Outcome[]): Share {
  return share(
    outcomes.filter(({ request }) => request.kind === kind),
    ({ result: { status, warnings } }) =>
      status === "unsure" || status === "none" || warnings.some(({ code }) => code === "RANKERS_DISAGREE"),
  );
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
