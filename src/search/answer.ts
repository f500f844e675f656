import type { Catalog } from "../catalog/catalog.js";
import type { Warning } from "../core/errors.js";
import {
  CHOOSE_HINT,
  doubtWarning,
  mistakenFacetWarning,
  narrowingQuestion,
  noneHint,
  rankedHint,
  STEPS_HINT,
  UNSURE_HINT,
} from "./advice.js";
import { confidenceIn } from "./confidence.js";
import { type Evidence, enginesOf, type Parts } from "./evidence.js";
import { narrowBy, relaxations } from "./facets/counts.js";
import type { Narrowing } from "./facets/narrowing.js";
import { noSuchOperation } from "./lacking.js";
import { Ranking } from "./ranking.js";
import { fitReply } from "./reply-size.js";
import { MAX_CANDIDATES, type SearchRequest, type SearchResult, type Step } from "./schema.js";
import { CANDIDATES_A_STEP, rankSteps } from "./steps.js";

const MAX_STEP_CHARACTERS = 160;

const stepOf = (ranking: Ranking): Step => ({
  text: ranking.evidence.written.slice(0, MAX_STEP_CHARACTERS),
  candidates: ranking.top(CANDIDATES_A_STEP).map((match) => ranking.candidate(match)),
});

/** Turns the rankers' scores and the declared facets into the reply. It is pure: no model, file or clock. */
export function answer(
  catalog: Catalog,
  narrowing: Narrowing,
  request: SearchRequest,
  evidence: Parts<Evidence>,
  earlierWarnings: readonly Warning[] = [],
): SearchResult {
  const engines = enginesOf(evidence.whole);
  const { survivors, nearMisses } = narrowing.narrow(request);
  const ranking = new Ranking(narrowing.groups, survivors, evidence.whole, request);
  const steps = rankSteps(narrowing.groups, evidence.steps, request);
  const hasWords = evidence.whole.query.wordCount > 0;
  const overruling = hasWords ? ranking.overruling(nearMisses) : undefined;
  const limit = Math.min(request.limit ?? MAX_CANDIDATES, MAX_CANDIDATES);
  const shown = [...(overruling ? [overruling] : []), ...ranking.top(limit)].slice(0, limit);
  const confidence = request.query ? confidenceIn(ranking, shown[0], steps) : "sound";
  const guesses = confidence !== "sound" && engines.length > 1 ? ranking.guesses() : undefined;
  const shownMisses = hasWords ? ranking.nearMisses(nearMisses, catalog) : [];
  const reply = (status: SearchResult["status"], hint: string, body: Partial<SearchResult>): SearchResult => {
    const warnsOfDoubt = confidence !== "sound" && (status === "choose" || status === "ranked");
    return fitReply({
      status,
      survivors: survivors.length,
      hint: steps.length > 0 ? `${STEPS_HINT} ${hint}` : hint,
      ...(steps.length > 0 && { steps: steps.map(stepOf) }),
      ...body,
      ...(warnsOfDoubt && guesses && { guesses }),
      ...(shownMisses.length > 0 && { near_misses: shownMisses }),
      engines,
      warnings: [
        ...earlierWarnings,
        ...(hasWords ? noSuchOperation(catalog, ranking, shown[0], steps) : []),
        ...(overruling && status !== "unsure" ? [mistakenFacetWarning(overruling)] : []),
        ...(warnsOfDoubt ? [doubtWarning(engines.length)] : []),
      ],
    });
  };

  const candidates = shown.map((match) => ranking.candidate(match));
  if (survivors.length === 0) {
    const relax = relaxations(narrowing, request);
    return reply("none", noneHint(relax), { candidates, relax });
  }
  if (survivors.length + (overruling ? 1 : 0) <= limit) return reply("choose", CHOOSE_HINT, { candidates });

  const narrow_by = narrowBy(narrowing, request, survivors.length);
  if (confidence === "lost" && guesses && survivors.length > MAX_CANDIDATES) {
    return reply("unsure", UNSURE_HINT, { guesses, question: narrowingQuestion(narrow_by?.facet) });
  }
  const hint = rankedHint(limit, survivors.length, narrow_by?.facet);
  return reply("ranked", hint, { candidates, ...(narrow_by && { narrow_by }) });
}
