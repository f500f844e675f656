import { z } from "zod";
import { AlidadeError } from "../../core/errors.js";

export const usageSchema = z.object({
  provider: z.string(),
  model: z.string(),
  requests: z.number(),
  input_tokens: z.number(),
  output_tokens: z.number(),
});

export type Usage = z.infer<typeof usageSchema>;

export interface Prompt {
  system: string;
  user: string;
  signal?: AbortSignal;
}

/** All that is asked of a model. Both methods give its reply as text, which the caller must not trust. */
export interface Provider {
  /** The total of every reply so far, refused and cut-off ones included. */
  readonly usage: Usage;
  structured(prompt: Prompt, schema: Record<string, unknown>): Promise<string>;
  text(prompt: Prompt): Promise<string>;
}

export const notConfigured = (message: string): AlidadeError => new AlidadeError("PLANNER_NOT_CONFIGURED", message);
