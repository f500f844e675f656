import type { z } from "zod";
import type { Progress } from "../run/stages.js";
import type { StatedFacets } from "./source-settings.js";

export interface OperationContext {
  /** Aborts at the time limit, and when the run is cancelled. */
  signal: AbortSignal;
  /** The real path of a workspace path. It refuses one that leads outside, or to the settings or a catalogue. */
  resolve(path: string): string;
  onProgress(progress: Progress): void;
}

export interface OperationDefinition<Input extends z.ZodObject = z.ZodObject, Result = unknown> {
  /** Such as `acme:flood_score`. */
  id: string;
  title?: string;
  /** What search finds it by. Its first sentence should tell it from its neighbours. */
  description: string;
  /** A facet that is left out never drops it from a search. */
  facets?: StatedFacets;
  input: Input;
  /** Whether a call answers `blocked` until it is resumed: always, or judged from its input. */
  requiresApproval?: boolean | { judge(input: z.output<Input>): boolean }["judge"];
  /** Declares that a repeat is safe: `true`, the number of tries in all, or that with the first wait. Default: one try. */
  retry?: boolean | number | { attempts?: number; delay_ms?: number };
  /** Default: 60. */
  timeout_seconds?: number;
  /** Default: after 5 failures in a row, calls are refused for 30 s. */
  breaker?: { failures?: number; rest_seconds?: number };
  /** An object becomes the run's `values`; anything else, `values.result`. A thrown AlidadeError is never retried. */
  run(input: z.output<Input>, context: OperationContext): Result | Promise<Result>;
}

/** A function as an operation, for `createAlidade({ operations })`. `run`'s input is typed by the schema. */
export function defineOperation<Input extends z.ZodObject, Result>(
  definition: OperationDefinition<Input, Result>,
): OperationDefinition<Input, Result> {
  return definition;
}
