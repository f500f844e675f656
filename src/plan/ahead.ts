import { existsSync } from "node:fs";
import { AlidadeError } from "../core/errors.js";
import type { RunControl } from "../run/stages.js";
import type { CheckedStep } from "./checked-step.js";

const writesLayer = ({ outputs }: CheckedStep): boolean => outputs.some(({ output }) => output.ref.layername);
const filesOf = ({ outputs }: CheckedStep): string[] => outputs.flatMap(({ real }) => real ?? []);

/**
 * Of the steps after the first of `pending`, those that would get the same result now as in their turn. A question, an
 * outside tool or a replaced file could change anything after it, so nothing is looked for past one.
 */
export function stepsThatMayStart(pending: readonly CheckedStep[]): CheckedStep[] {
  const barrier = pending.findIndex((one) => !one.operation || filesOf(one).some((file) => existsSync(file)));
  const open = barrier < 0 ? pending : pending.slice(0, barrier + 1);
  return open.filter((one, at) => {
    const before = open.slice(0, at);
    const waits = before.some(
      (earlier) => one.needs.has(earlier.step.id) || filesOf(earlier).some((file) => filesOf(one).includes(file)),
    );
    return at > 0 && one.operation && !writesLayer(one) && !waits;
  });
}

type Held = Required<Pick<RunControl, "signal" | "turn">>;

/** Steps that work early, and publish in their turn or not at all. So a plan ends as it would have, only sooner. */
export class Ahead<Result> {
  readonly #started = new Map<CheckedStep, { result: Promise<Result>; giveTurn(): void; stop: AbortController }>();

  constructor(private readonly cancel: AbortSignal | undefined) {}

  get size(): number {
    return this.#started.size;
  }

  start(step: CheckedStep, run: (held: Held) => Promise<Result>): void {
    if (this.#started.has(step)) return;
    const stop = new AbortController();
    const signal = AbortSignal.any([stop.signal, ...(this.cancel ? [this.cancel] : [])]);
    let giveTurn = (): void => {};
    const turn = new Promise<void>((resolve) => {
      giveTurn = resolve;
      signal.addEventListener("abort", () => resolve());
    });
    const result = run({ signal, turn });
    result.catch(() => {});
    this.#started.set(step, { result, giveTurn, stop });
  }

  /** Its turn has come. Undefined if it was not started. */
  take(step: CheckedStep): Promise<Result> | undefined {
    const started = this.#started.get(step);
    this.#started.delete(step);
    started?.giveTurn();
    return started?.result;
  }

  async dropAll(): Promise<void> {
    const all = [...this.#started.values()];
    this.#started.clear();
    for (const { stop } of all) stop.abort(new AlidadeError("CANCELLED", "The plan ended before this step's turn."));
    await Promise.allSettled(all.map(({ result }) => result));
  }
}
