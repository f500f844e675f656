import { AlidadeError } from "../../core/errors.js";
import type { SearchRequest } from "../../search/schema.js";
import type { PlannerHost } from "./host.js";

const NAMED_PER_STEP = 12;
const DESCRIBED_PER_STEP = 3;
const NEAR_MISSES = 3;
const MOST_DESCRIBED = 40;

/** The operations that the model is shown: what search finds for each step, with the best of them in full. */
export class Shortlist {
  readonly #searches: unknown[] = [];
  readonly #described = new Map<string, unknown>();

  constructor(readonly host: PlannerHost) {}

  async search(request: SearchRequest): Promise<void> {
    const { status, candidates, guesses = {}, near_misses = [] } = await this.host.search(request);
    if (status === "none" && (request.inputs || request.produces)) return this.search({ query: request.query });
    const ranked = candidates ?? interleave(Object.values(guesses));
    const found = [...ranked.slice(0, NAMED_PER_STEP), ...near_misses.slice(0, NEAR_MISSES)];
    const usable = new Map(
      found.filter(({ withheld }) => !withheld).map((one) => [one.id, one.distinguishes ?? one.title]),
    );
    this.#searches.push({ step: request.query, candidates: Object.fromEntries(usable) });
    await this.describe([...usable.keys()].slice(0, DESCRIBED_PER_STEP), MOST_DESCRIBED);
  }

  /** Adds these operations' parameters. An id that names nothing is left to the validator. */
  async describe(ids: string[], limit = Infinity): Promise<void> {
    for (const id of ids) {
      if (this.#described.has(id) || this.#described.size >= limit) continue;
      try {
        const { summary, parameters, outputs, pitfalls, example, withheld } = await this.host.describeOperation(id);
        this.#described.set(id, { summary, parameters, outputs, pitfalls, withheld, example: example?.arguments });
      } catch (error) {
        if (!(error instanceof AlidadeError)) throw error;
      }
    }
  }

  toJSON(): Record<string, unknown> {
    return { searches: this.#searches, described: Object.fromEntries(this.#described) };
  }
}

/** Every list's first, then every list's second, and so on. */
function interleave<T>(lists: T[][]): T[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, rank) => lists.flatMap((list) => list[rank] ?? [])).flat();
}
