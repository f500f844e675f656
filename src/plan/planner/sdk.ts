import { Console } from "node:console";
import { AlidadeError, messageOf, quoted } from "../../core/errors.js";
import { cancelled } from "../../run/jobs/jobs.js";
import type { Prompt, Provider, Usage } from "./provider.js";

/** The SDKs log to stdout unless told otherwise, and stdout carries MCP. */
export const CLIENT_OPTIONS = { timeout: 300_000, maxRetries: 2, logger: new Console(process.stderr) };

export interface Completion {
  text: string;
  end: "done" | "refused" | "cut_off" | "prompt_cut";
  inputTokens: number;
  outputTokens: number;
}

/** What differs between the two SDKs. */
export interface Sdk {
  provider: string;
  model: string;
  key: string | undefined;
  /** The start of its variables' names. */
  prefix: "ANTHROPIC" | "OPENAI";
  ConnectionError: new (...args: never[]) => Error;
  complete(prompt: Prompt, schema?: Record<string, unknown>): Promise<Completion>;
}

function failure({ provider, model, key, prefix, ConnectionError }: Sdk, error: unknown): AlidadeError {
  const { status } = error as { status?: number };
  // A server may quote the key back.
  const said = quoted(key ? messageOf(error).replaceAll(key, "[key]") : messageOf(error), 400);
  const fault = (code: string, message: string): AlidadeError =>
    new AlidadeError(code, `The ${provider} provider ${message}`, { http_status: status });
  if (status === 401 || status === 403)
    return fault(
      "PLANNER_AUTH_FAILED",
      `did not accept the key. Check ${prefix}_API_KEY, and that it may use ${model}.`,
    );
  if (status === 429)
    return fault(
      "PLANNER_RATE_LIMITED",
      `is limiting requests. Wait and ask again, or check your quota. It said ${said}`,
    );
  if (error instanceof ConnectionError || (status ?? 0) >= 500)
    return fault(
      "PLANNER_UNAVAILABLE",
      `gave no answer (${said}). Check ${prefix}_BASE_URL and the network, or try later.`,
    );
  const fix = `Check ALIDADE_PLANNER_MODEL (now ${model}) and ${prefix}_BASE_URL.`;
  return status
    ? fault("PLANNER_REQUEST_REJECTED", `rejected the request: ${said}. ${fix}`)
    : fault("PLANNER_BAD_REPLY", `sent a reply that is not in its API's format. ${fix}`);
}

/** Counts tokens, and gives each way of failing the same error whichever SDK is behind it. */
export function providerOver(sdk: Sdk): Provider {
  const usage: Usage = { provider: sdk.provider, model: sdk.model, requests: 0, input_tokens: 0, output_tokens: 0 };
  async function ask(prompt: Prompt, schema?: Record<string, unknown>): Promise<string> {
    const { text, end, inputTokens, outputTokens } = await sdk.complete(prompt, schema).catch((error: unknown) => {
      throw prompt.signal?.aborted ? cancelled() : failure(sdk, error);
    });
    usage.requests += 1;
    usage.input_tokens += inputTokens;
    usage.output_tokens += outputTokens;
    if (end === "prompt_cut")
      throw new AlidadeError(
        "PLANNER_CUT_OFF",
        `The server read only ${inputTokens} tokens of a longer prompt, so the reply of ${sdk.model} was not used. Give it a context of 32,768 tokens: for Ollama, start it with OLLAMA_CONTEXT_LENGTH=32768.`,
      );
    if (end === "refused")
      throw new AlidadeError(
        "PLANNER_REFUSED",
        `${sdk.model} declined the request${text ? `: ${quoted(text, 400)}` : ""}. Reword it, or write the plan by hand.`,
      );
    if (end === "cut_off")
      throw new AlidadeError(
        "PLANNER_CUT_OFF",
        `The reply of ${sdk.model} was cut off at its token limit, and was not used. Ask for fewer steps at a time, or use a model with a longer context.`,
      );
    return text;
  }
  return { usage, structured: ask, text: (prompt) => ask(prompt) };
}
