import type { Catalog } from "../catalog/catalog.js";
import type { Facets } from "../core/facets.js";
import { type Engine, type Evidence, enginesOf } from "./evidence.js";
import { bridgeFor } from "./facets/bridges.js";
import type { Match } from "./facets/narrowing.js";
import { best, fuse, priorsOf, scoreOf } from "./fusion.js";
import type { Group } from "./groups.js";
import type { Candidate, NearMiss } from "./schema.js";
import { WEIGHTS } from "./weights.js";

const GUESSES = 3;
const MAX_NEAR_MISSES = 5;
/** A near miss has to be among this many best matches for the words, in the whole catalogue. */
const NEAR_MISS_DEPTH = 30;
/** A ranker has found a candidate when it puts it among its best ten survivors, or its best twentieth of many. */
const foundDepth = (survivors: number): number => Math.max(10, Math.round(survivors / 20));
/** The two rankers that share no method, so that their agreement means something. */
const JUDGES: Engine[] = ["bm25", "static"];

/** How one ranker would order the survivors by itself. */
interface Opinion {
  engine: Engine;
  scores: Float32Array;
  top: Match[];
}

function countAbove(scores: Float32Array, level: number): number {
  let count = 0;
  for (let at = 0; at < scores.length; at++) if ((scores[at] as number) > level) count++;
  return count;
}

/** One search's survivors in order, as the caller is shown them. */
export class Ranking {
  readonly fused: Float32Array;
  readonly #opinions: Opinion[];

  constructor(
    private readonly groups: readonly Group[],
    private readonly survivors: readonly Match[],
    readonly evidence: Evidence,
    private readonly declared: Facets,
  ) {
    const priors = priorsOf(groups, evidence.query);
    this.fused = fuse(priors, evidence);
    this.#opinions = enginesOf(evidence).map((engine) => {
      const scores = fuse(priors, evidence, [engine]);
      return { engine, scores, top: best(survivors, scores, foundDepth(survivors.length), declared.family) };
    });
  }

  top(count: number): Match[] {
    return best(this.survivors, this.fused, count, this.declared.family);
  }

  /** The excluded match that the words call for so plainly that the facet which excludes it is likelier to be wrong. */
  overruling(excluded: readonly Match[]): Match | undefined {
    const { family } = this.declared;
    const [[miss], [first]] = [best(excluded, this.fused, 1, family), this.top(1)];
    if (!miss || countAbove(this.fused, this.fused[miss.group] as number) > 0 || !this.isBacked(miss)) return undefined;
    const lead = scoreOf(miss, this.fused, family) - (first ? scoreOf(first, this.fused, family) : 0);
    return lead >= WEIGHTS.overrule ? miss : undefined;
  }

  /** Whether BM25 and the static ranker, as far as they are loaded, each find it. */
  isBacked(match: Match): boolean {
    return this.#opinions.every((opinion) => !JUDGES.includes(opinion.engine) || this.#found(opinion, match));
  }

  guesses(): Record<string, Candidate[]> {
    const guessesOf = ({ top }: Opinion) => top.slice(0, GUESSES).map((match) => this.candidate(match));
    return Object.fromEntries(this.#opinions.map((opinion) => [opinion.engine, guessesOf(opinion)]));
  }

  nearMisses(excluded: readonly Match[], catalog: Catalog): NearMiss[] {
    return best(excluded, this.fused, MAX_NEAR_MISSES, this.declared.family)
      .filter(({ group }) => countAbove(this.fused, this.fused[group] as number) < NEAR_MISS_DEPTH)
      .map((match) => {
        const nearMiss: NearMiss = Object.assign(this.candidate(match), { excluded_by: match.excludedBy ?? "inputs" });
        const bridge = bridgeFor(match, this.declared, catalog);
        if (bridge) nearMiss.bridge = bridge;
        return nearMiss;
      });
  }

  candidate(match: Match): Candidate {
    const members = this.groups[match.group] ?? [];
    const named = members.find((member) => member.id === this.evidence.query.name);
    const { id, title, distinguishes, withheld, unverified } = named ?? match.lead;
    const candidate: Candidate = {
      id,
      title,
      distinguishes,
      found_by: this.#opinions.filter((opinion) => this.#found(opinion, match)).map(({ engine }) => engine),
      alternatives: members.map((member) => member.id).filter((other) => other !== id),
    };
    if (withheld) candidate.withheld = withheld;
    if (unverified) candidate.unverified = unverified;
    if (match.excludedBy) candidate.excluded_by = match.excludedBy;
    return candidate;
  }

  /** A near miss is found if it would have been among the ranker's best, had it survived. */
  #found({ engine, scores, top }: Opinion, match: Match): boolean {
    if ((this.evidence.scores[engine]?.[match.group] ?? 0) <= 0) return false;
    if (!match.excludedBy) return top.includes(match);
    const last = top[foundDepth(this.survivors.length) - 1];
    return !last || (scores[match.group] as number) >= (scores[last.group] as number);
  }
}
