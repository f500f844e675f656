import { distance } from "fastest-levenshtein";
import { AlidadeError, quoted } from "../core/errors.js";
import type { Entry, Lacking } from "./entry.js";
import type { AlgorithmFacts } from "./facts.js";
import { newerId } from "./older-ids.js";

/** Written entries joined to generated facts, by id. */
export class Catalog {
  /** In order of id, so that nothing depends on how the files were arranged. */
  readonly entries: readonly Entry[];
  readonly #entries: Map<string, Entry>;
  readonly #facts: Map<string, AlgorithmFacts>;

  /** Of two with one id, the later stands. `isDenied` bars calling an operation by an older id. */
  constructor(
    entries: readonly Entry[],
    facts: readonly AlgorithmFacts[] = [],
    readonly lacking: readonly Lacking[] = [],
    readonly isDenied: (id: string) => boolean = () => false,
  ) {
    this.#entries = new Map(entries.map((entry) => [entry.id, entry]));
    this.#facts = new Map(facts.map((algorithm) => [algorithm.id, algorithm]));
    this.entries = [...this.#entries.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
  }

  get allFacts(): AlgorithmFacts[] {
    return [...this.#facts.values()];
  }

  find(id: string): Entry | undefined {
    return this.#entries.get(id);
  }

  /** The id that a caller's stands for: its own, unless it is an older id of an algorithm that has moved. */
  currentId(id: string): string {
    return this.#hasMoved(id) && !this.isDenied(id) ? newerId(id) : id;
  }

  #hasMoved(id: string): boolean {
    return !this.#entries.has(id) && this.#facts.has(newerId(id));
  }

  get(id: string): Entry {
    const entry = this.find(id);
    if (entry) return entry;
    if (this.#hasMoved(id) && this.isDenied(id))
      throw new AlidadeError("OPERATION_DENIED", `${id} is withheld. It is denied by the settings.`);
    const near = this.nearIds(id);
    const hint = near.length > 0 ? `Near names: ${near.join(", ")}. ` : "";
    throw new AlidadeError(
      "UNKNOWN_OPERATION",
      `There is no operation ${quoted(id)}. ${hint}search_operations finds one from a description of the job.`,
      { near },
    );
  }

  facts(id: string): AlgorithmFacts | undefined {
    return this.#facts.get(id);
  }

  alternatives(id: string): string[] {
    return this.entries.filter((entry) => entry.folded_into === id).map((entry) => entry.id);
  }

  /** Ids that `given` may be a slip for. A wrong or missing provider costs less than a wrong name. */
  nearIds(given: string): string[] {
    const bare = (id: string): string => id.slice(id.indexOf(":") + 1).toLowerCase();
    const wanted = bare(given.slice(0, 200));
    const cost = (id: string): number => {
      const name = bare(id);
      const edits = wanted.length > 3 && name.includes(wanted) ? Math.min(2, name.length - wanted.length) : Infinity;
      return Math.min(edits, distance(wanted, name)) + (given.split(":")[0] === id.split(":")[0] ? 0 : 0.5);
    };
    return this.entries
      .map(({ id }) => ({ id, cost: cost(id) }))
      .filter((near) => near.cost <= Math.max(2.5, wanted.length / 3))
      .sort((a, b) => a.cost - b.cost)
      .slice(0, 5)
      .map((near) => near.id);
  }
}
