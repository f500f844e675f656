import {
  CircuitState,
  ConsecutiveBreaker,
  circuitBreaker,
  ExponentialBackoff,
  handleWhen,
  isBrokenCircuitError,
  isTaskCancelledError,
  retry,
  TimeoutStrategy,
  timeout,
} from "cockatiel";
import { AlidadeError } from "../core/errors.js";
import type { SourceHealth } from "./source.js";
import type { ServerSettings } from "./source-settings.js";

export type ResilienceSettings = Pick<ServerSettings, "timeout_seconds" | "retry" | "breaker">;

/** A failure of the source rather than of the request: another try may succeed, and a run of them opens the circuit. */
export class SourceFault extends AlidadeError {}

const faults = handleWhen((error) => error instanceof SourceFault);

/** One source's time limit, retries and circuit breaker. */
export class Resilience {
  readonly #breaker;
  #lastFault: string | undefined;

  constructor(readonly settings: ResilienceSettings) {
    const { failures, rest_seconds } = settings.breaker;
    this.#breaker = circuitBreaker(faults, {
      halfOpenAfter: rest_seconds * 1000,
      breaker: new ConsecutiveBreaker(failures),
    });
    this.#breaker.onSuccess(() => {
      this.#lastFault = undefined;
    });
  }

  get health(): Pick<SourceHealth, "circuit" | "last_error"> {
    const { state } = this.#breaker;
    const circuit = state === CircuitState.Closed ? "closed" : state === CircuitState.HalfOpen ? "half_open" : "open";
    return { circuit, last_error: this.#lastFault };
  }

  async run<T>(
    id: string,
    repeatable: boolean,
    work: (signal: AbortSignal) => Promise<T>,
    cancel?: AbortSignal,
  ): Promise<T> {
    const { attempts, delay_ms } = this.settings.retry;
    const backoff = new ExponentialBackoff({ initialDelay: delay_ms });
    const retries = retry(faults, { maxAttempts: repeatable ? attempts - 1 : 0, backoff });
    try {
      return await retries.execute(() => this.#breaker.execute(() => this.#once(id, work, cancel)), cancel);
    } catch (error) {
      if (!isBrokenCircuitError(error)) throw error;
      const { rest_seconds } = this.settings.breaker;
      const message = `${id} is not being called, since its source keeps failing. Try again in ${rest_seconds} s. The last failure: ${this.#lastFault}`;
      throw new AlidadeError("CIRCUIT_OPEN", message, { retry_after_seconds: rest_seconds });
    }
  }

  async #once<T>(id: string, work: (signal: AbortSignal) => Promise<T>, cancel?: AbortSignal): Promise<T> {
    const seconds = this.settings.timeout_seconds;
    const limit = timeout(seconds * 1000, { strategy: TimeoutStrategy.Aggressive, abortOnReturn: false });
    let own: AbortSignal | undefined;
    try {
      cancel?.throwIfAborted();
      return await limit.execute(({ signal }) => {
        own = signal;
        return work(signal);
      }, cancel);
    } catch (error) {
      cancel?.throwIfAborted();
      const message = `${id} did not answer within its time limit of ${seconds} s; it may still have acted. Ask for less, or raise the limit.`;
      const fault = own?.aborted || isTaskCancelledError(error) ? new SourceFault("TIME_LIMIT", message) : error;
      if (fault instanceof SourceFault) this.#lastFault = fault.message;
      throw fault;
    }
  }
}
