import Anthropic from "@anthropic-ai/sdk";
import { notConfigured, type Provider } from "./provider.js";
import { CLIENT_OPTIONS, type Completion, providerOver } from "./sdk.js";

const DEFAULT_MODEL: Anthropic.Model = "claude-opus-5-6";
const MAX_TOKENS = 16_000;

const ENDS: Partial<Record<Anthropic.StopReason, Completion["end"]>> = {
  refusal: "refused",
  max_tokens: "cut_off",
  model_context_window_exceeded: "cut_off",
};

export function anthropicProvider(model: string = DEFAULT_MODEL): Provider {
  const key = process.env.ANTHROPIC_API_KEY?.trim() || process.env.ANTHROPIC_AUTH_TOKEN?.trim();
  if (!key) throw notConfigured("The anthropic provider needs a key. Set ANTHROPIC_API_KEY.");
  const client = new Anthropic(CLIENT_OPTIONS);
  return providerOver({
    provider: "anthropic",
    model,
    key,
    prefix: "ANTHROPIC",
    ConnectionError: Anthropic.APIConnectionError,
    async complete({ system, user, signal }, schema) {
      const { content, stop_reason, usage } = await client.messages.create(
        {
          model,
          max_tokens: MAX_TOKENS,
          system,
          messages: [{ role: "user", content: user }],
          output_config: schema && { format: { type: "json_schema", schema } },
        },
        { signal },
      );
      return {
        text: content.map((block) => (block.type === "text" ? block.text : "")).join(""),
        end: ENDS[stop_reason ?? "end_turn"] ?? "done",
        inputTokens:
          usage.input_tokens + (usage.cache_read_input_tokens ?? 0) + (usage.cache_creation_input_tokens ?? 0),
        outputTokens: usage.output_tokens,
      };
    },
  });
}
