import type { Candidate, SearchResult } from "./schema.js";

/** Leaves room under 12 kB for a protocol's envelope. */
const MAX_REPLY_BYTES = 11_600;

const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

function clipped(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length).replace(/\W+\w*$/, "")}…`;
}

function clipProse(candidate: Candidate, length: number): void {
  candidate.distinguishes = clipped(candidate.distinguishes, length);
  candidate.title = clipped(candidate.title, length);
  if (candidate.unverified) candidate.unverified = clipped(candidate.unverified, length);
  if (candidate.withheld)
    candidate.withheld = { ...candidate.withheld, reason: clipped(candidate.withheld.reason, length) };
}

/** What the entry does comes before the semicolon; what its neighbours do, after. */
function keepFirstClause(candidate: Candidate): void {
  candidate.distinguishes = candidate.distinguishes.replace(/;.*/s, ".");
}

const SHORTENINGS: ((candidate: Candidate) => void)[] = [
  keepFirstClause,
  (candidate) => clipProse(candidate, 90),
  (candidate) => clipProse(candidate, 30),
];

/** Shortens the prose of the least likely candidates until the reply fits. No candidate is ever dropped for size. */
export function fitReply(result: SearchResult): SearchResult {
  let excess = bytesOf(result) - MAX_REPLY_BYTES;
  const listed = result.candidates ?? Object.values(result.guesses ?? {}).flat();
  const leastLikelyFirst = [...listed.slice(0, 5), ...(result.near_misses ?? []), ...listed.slice(5)].reverse();
  for (const shorten of SHORTENINGS) {
    for (const candidate of leastLikelyFirst) {
      if (excess <= 0) return result;
      const before = bytesOf(candidate);
      shorten(candidate);
      excess -= before - bytesOf(candidate);
    }
  }
  return result;
}
