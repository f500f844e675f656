import { Ranking } from "../../src/search/ranking.js";
import { percent, table } from "./markdown.js";
import { isFlagged, share } from "./measures.js";
import { type OfflineSearch, outcomes, type Variant, WORDS_ONLY } from "./offline-search.js";
import type { LabelledRequest } from "./requests.js";

const VERDICTS = ["sure", "flagged: the rankers disagree", "flagged for another cause"] as const;

/** An `unsure` reply has no first candidate, so the one that would have come first is worked out here. */
function verdictsOn(system: OfflineSearch, requests: readonly LabelledRequest[], variant: Variant) {
  const { narrowing } = system;
  return outcomes(system, requests, variant).map((outcome) => {
    const { query, accepted } = outcome.request;
    const facets = variant.facets?.(outcome.request.facets) ?? outcome.request.facets;
    const { survivors, nearMisses } = narrowing.narrow(facets);
    const ranking = new Ranking(narrowing.groups, survivors, system.evidenceFor(query).whole, facets);
    const first = ranking.overruling(nearMisses) ?? ranking.top(1)[0];
    const cause = first && !ranking.isBacked(first) ? 1 : 2;
    const isRight = narrowing.groups[first?.group ?? -1]?.some(({ id }) => accepted.includes(id)) === true;
    return { verdict: VERDICTS[isFlagged(outcome) ? cause : 0], isRight };
  });
}

/** How often the first candidate is right, by whether search was sure of it. */
export function doubtTable(system: OfflineSearch, test: LabelledRequest[], tuning: LabelledRequest[]): string {
  const columns = [test, tuning].flatMap((requests) => [
    verdictsOn(system, requests, {}),
    verdictsOn(system, requests, WORDS_ONLY),
  ]);
  const rows = VERDICTS.map((verdict) => [
    verdict,
    ...columns.map((column) => {
      const right = share(
        column.filter((one) => one.verdict === verdict),
        ({ isRight }) => isRight,
      );
      return `${percent(right)} (${right.hits} of ${right.of})`;
    }),
  ]);
  return table(["", "test and names", "the same, words only", "tuning", "the same, words only"], rows);
}
