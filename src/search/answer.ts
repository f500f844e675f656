import type { Catalog } from "../catalog/catalog.js";
import type { Warning } from "../core/errors.js";
import { CHOOSE_HINT, doubtWarning, narrowingQuestion, noneHint, rankedHint, UNSURE_HINT } from "./advice.js";
import { confidenceIn } from "./confidence.js";
import { type Evidence, enginesOf } from "./evidence.js";
import { bridgeFor } from "./facets/bridges.js";
import { narrowBy, relaxations } from "./facets/counts.js";
import type { Match, Narrowing } from "./facets/narrowing.js";
import { best, fuse } from "./fusion.js";
import { fitReply } from "./reply-size.js";
import { type Candidate, MAX_CANDIDATES, type NearMiss, type SearchRequest, type SearchResult } from "./schema.js";

const GUESSES = 3;
const MAX_NEAR_MISSES = 5;
/** A near miss has to be among this many best matches for the words, in the whole catalogue. */
const NEAR_MISS_DEPTH = 30;
/** A ranker has found a candidate when it puts it among this many best. */
const FOUND_DEPTH = 10;

/** Turns the rankers' scores and the declared facets into the reply. It is pure: no model, file or clock. */
export function answer(
  catalog: Catalog,
  narrowing: Narrowing,
  request: SearchRequest,
  evidence: Evidence,
  earlierWarnings: readonly Warning[] = [],
): SearchResult {
  const { groups } = narrowing;
  const engines = enginesOf(evidence);
  const { survivors, nearMisses } = narrowing.narrow(request);
  const fused = fuse(groups, evidence);
  const confidence = request.query ? confidenceIn(evidence, fused, survivors) : "sound";

  const ownTops = engines.map((engine) => {
    const scores = fuse(groups, evidence, [engine]);
    const top = best(survivors, scores, FOUND_DEPTH, request.family);
    const floor = (scores[top.at(-1)?.group ?? -1] ?? 0) - (top.at(-1)?.cost ?? 0);
    const found = (match: Match): boolean =>
      (evidence.scores[engine]?.[match.group] ?? 0) > 0 &&
      (match.excludedBy ? (scores[match.group] as number) >= floor : top.includes(match));
    return { engine, top, found };
  });
  const candidate = (match: Match): Candidate => {
    const { id, title, distinguishes, withheld, unverified } = match.lead;
    return {
      id,
      title,
      distinguishes,
      found_by: ownTops.filter(({ found }) => found(match)).map(({ engine }) => engine),
      alternatives: (groups[match.group] ?? []).map((member) => member.id).filter((other) => other !== id),
      ...(withheld && { withheld }),
      ...(unverified && { unverified }),
    };
  };
  const nearMiss = (match: Match): NearMiss => {
    const bridge = bridgeFor(match, request, catalog);
    return { ...candidate(match), excluded_by: match.excludedBy ?? "inputs", ...(bridge && { bridge }) };
  };

  const nearMissFloor = fused.toSorted().at(-NEAR_MISS_DEPTH) ?? Number.NEGATIVE_INFINITY;
  const wellWorded = nearMisses.filter(
    ({ group }) => evidence.query.wordCount > 0 && (fused[group] as number) >= nearMissFloor,
  );
  const shownMisses = best(wellWorded, fused, MAX_NEAR_MISSES, request.family).map(nearMiss);
  const reply = (status: SearchResult["status"], hint: string, body: Partial<SearchResult>): SearchResult => {
    const warnsOfDoubt = confidence !== "sound" && (status === "choose" || status === "ranked");
    return fitReply({
      status,
      survivors: survivors.length,
      hint,
      ...body,
      ...(shownMisses.length > 0 && { near_misses: shownMisses }),
      engines,
      warnings: [...earlierWarnings, ...(warnsOfDoubt ? [doubtWarning(engines.length)] : [])],
    });
  };

  if (survivors.length === 0) {
    const relax = relaxations(narrowing, request);
    return reply("none", noneHint(relax), { candidates: [], relax });
  }
  const limit = Math.min(request.limit ?? MAX_CANDIDATES, MAX_CANDIDATES);
  const ranked = (): Candidate[] => best(survivors, fused, limit, request.family).map(candidate);
  if (survivors.length <= limit) return reply("choose", CHOOSE_HINT, { candidates: ranked() });

  const narrow_by = narrowBy(narrowing, request, survivors.length);
  if (confidence === "lost" && engines.length > 1 && survivors.length > MAX_CANDIDATES) {
    const guesses = Object.fromEntries(
      ownTops.map(({ engine, top }) => [engine, top.slice(0, GUESSES).map(candidate)]),
    );
    return reply("unsure", UNSURE_HINT, { guesses, question: narrowingQuestion(narrow_by?.facet) });
  }
  const hint = rankedHint(limit, survivors.length, narrow_by?.facet);
  return reply("ranked", hint, { candidates: ranked(), ...(narrow_by && { narrow_by }) });
}
