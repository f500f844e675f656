import type { Catalog } from "../catalog/catalog.js";
import type { Warning } from "../core/errors.js";
import { CHOOSE_HINT, doubtWarning, narrowingQuestion, noneHint, rankedHint, UNSURE_HINT } from "./advice.js";
import { confidenceIn } from "./confidence.js";
import { type Evidence, enginesOf } from "./evidence.js";
import { narrowBy, relaxations } from "./facets/counts.js";
import type { Narrowing } from "./facets/narrowing.js";
import { Ranking } from "./ranking.js";
import { fitReply } from "./reply-size.js";
import { MAX_CANDIDATES, type SearchRequest, type SearchResult } from "./schema.js";

/** Turns the rankers' scores and the declared facets into the reply. It is pure: no model, file or clock. */
export function answer(
  catalog: Catalog,
  narrowing: Narrowing,
  request: SearchRequest,
  evidence: Evidence,
  earlierWarnings: readonly Warning[] = [],
): SearchResult {
  const engines = enginesOf(evidence);
  const { survivors, nearMisses } = narrowing.narrow(request);
  const ranking = new Ranking(narrowing.groups, survivors, evidence, request);
  const confidence = request.query ? confidenceIn(evidence, ranking.fused, survivors) : "sound";
  const shownMisses = evidence.query.wordCount > 0 ? ranking.nearMisses(nearMisses, catalog) : [];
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
  if (survivors.length <= limit) return reply("choose", CHOOSE_HINT, { candidates: ranking.candidates(limit) });

  const narrow_by = narrowBy(narrowing, request, survivors.length);
  if (confidence === "lost" && engines.length > 1 && survivors.length > MAX_CANDIDATES) {
    return reply("unsure", UNSURE_HINT, { guesses: ranking.guesses(), question: narrowingQuestion(narrow_by?.facet) });
  }
  const hint = rankedHint(limit, survivors.length, narrow_by?.facet);
  return reply("ranked", hint, { candidates: ranking.candidates(limit), ...(narrow_by && { narrow_by }) });
}
