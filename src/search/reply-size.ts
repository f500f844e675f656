import type { Candidate, SearchResult } from "./schema.js";

/** Leaves room under 12 kB for a protocol's envelope. */
const MAX_REPLY_BYTES = 11_600;
/** Where the order can be trusted, the caller reads only the first few with care. */
const MAX_RANKED_BYTES = 6450;
const READ_IN_FULL = 10;

type Shorten = (candidate: Candidate) => void;

const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

function clipped(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length).replace(/\W+\w*$/, "")}…`;
}

const clipTo =
  (length: number): Shorten =>
  (candidate) => {
    candidate.title = clipped(candidate.title, length);
    if (candidate.distinguishes) candidate.distinguishes = clipped(candidate.distinguishes, length);
    if (candidate.unverified) candidate.unverified = clipped(candidate.unverified, length);
    if (candidate.withheld)
      candidate.withheld = { ...candidate.withheld, reason: clipped(candidate.withheld.reason, length) };
  };

/** What the entry does comes before the semicolon; what its neighbours do, after. */
const keepFirstClause: Shorten = (candidate) => {
  candidate.distinguishes &&= candidate.distinguishes.replace(/;.*/s, ".");
};

/** Its title still says what it does. */
const nameOnly: Shorten = (candidate) => {
  delete candidate.distinguishes;
  delete candidate.found_by;
  clipTo(80)(candidate);
};

/** In the order in which they are tried, each with its candidates, the least likely first. */
function shorteningsOf(result: SearchResult): [Shorten, Candidate[]][] {
  const { status, candidates, guesses = {}, near_misses = [], steps = [] } = result;
  const listed = candidates ?? Object.values(guesses).flat();
  const repeated = candidates ? Object.values(guesses).flat() : [];
  const ofSteps = [0, 1, 2].flatMap((rank) => steps.flatMap((step) => step.candidates[rank] ?? []));
  const each = (among: Candidate[], ...ways: Shorten[]): [Shorten, Candidate[]][] =>
    ways.map((shorten) => [shorten, among.toReversed()]);
  const all = each(
    [...ofSteps, ...listed.slice(0, 5), ...near_misses, ...listed.slice(5)],
    keepFirstClause,
    clipTo(90),
    clipTo(30),
  );
  const rest = [...near_misses, ...repeated, ...listed.slice(READ_IN_FULL)];
  const lastResort = each([...ofSteps, ...listed, ...near_misses], nameOnly, clipTo(0));
  if (status === "choose" && steps.length === 0) return [...each([...near_misses, ...repeated], nameOnly), ...all];
  return [...each(rest, nameOnly, clipTo(30), clipTo(0)), ...all, ...lastResort];
}

/** Shortens the prose of the least likely candidates until the reply fits. No candidate is ever dropped for size. */
export function fitReply(result: SearchResult): SearchResult {
  const isPlain = result.status === "ranked" && !result.steps;
  let excess = bytesOf(result) - (isPlain ? MAX_RANKED_BYTES : MAX_REPLY_BYTES);
  for (const [shorten, among] of shorteningsOf(result)) {
    for (const candidate of among) {
      if (excess <= 0) return result;
      const before = bytesOf(candidate);
      shorten(candidate);
      excess -= before - bytesOf(candidate);
    }
  }
  return result;
}
