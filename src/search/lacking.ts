import type { Catalog } from "../catalog/catalog.js";
import { isAdded } from "../catalog/engines.js";
import type { Lacking } from "../catalog/entry.js";
import type { Warning } from "../core/errors.js";
import { lackingWarning, unknownMethodWarning } from "./advice.js";
import { floorsOf, matchLevel } from "./confidence.js";
import { enginesOf } from "./evidence.js";
import type { Match } from "./facets/narrowing.js";
import { fuse } from "./fusion.js";
import type { Ranking } from "./ranking.js";
import { WEIGHTS } from "./weights.js";

export interface Rival {
  job: Lacking;
  score: number;
}

/** Of the jobs that the catalogue lacks, the one that best matches the words. */
export function nearestLacking({ lacking }: Catalog, { evidence, fused }: Ranking): Rival | undefined {
  const scores = fuse(new Float32Array(lacking.length), evidence, enginesOf(evidence), fused.length);
  const score = Math.max(...scores);
  const job = lacking[scores.indexOf(score)];
  return job && { job, score };
}

/** The lacking job that matches the words better than any operation does, by more than `margin`. */
function lackedBy(catalog: Catalog, ranking: Ranking, first: Match | undefined, margin: number): Lacking[] {
  // Whoever adds an operation may well have filled one of the gaps.
  if (first && isAdded(first.lead.id)) return [];
  const rival = nearestLacking(catalog, ranking);
  if (!rival || rival.score < floorsOf(ranking).lost) return [];
  return rival.score - matchLevel(ranking, first) > margin ? [rival.job] : [];
}

export function noSuchOperation(
  catalog: Catalog,
  ranking: Ranking,
  first: Match | undefined,
  steps: readonly Ranking[],
): Warning[] {
  const [job] = [
    ...lackedBy(catalog, ranking, first, WEIGHTS.lacking.margin),
    ...steps.flatMap((step) => lackedBy(catalog, step, step.top(1)[0], WEIGHTS.lacking.marginOfStep)),
  ];
  if (job) return [lackingWarning(job, catalog)];
  const [method] = ranking.evidence.query.unknownMethods;
  return method && !(first && isAdded(first.lead.id)) ? [unknownMethodWarning(method, first)] : [];
}
