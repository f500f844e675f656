import OpenAI from "openai";
import { notConfigured, type Provider } from "./provider.js";
import { CLIENT_OPTIONS, providerOver } from "./sdk.js";

/** Our prompts are mostly JSON, of which a token holds fewer characters than this. */
const MOST_CHARACTERS_A_TOKEN = 3.9;

/** Ollama cuts a prompt to its context, a power of two, without a word. Only the count of tokens that it read shows it. */
function wasCutShort(prompt: string, tokensRead: number): boolean {
  const context = 2 ** Math.round(Math.log2(tokensRead));
  const fillsIt = context >= 2048 && Math.abs(tokensRead - context) <= 8;
  return fillsIt && prompt.length > tokensRead * MOST_CHARACTERS_A_TOKEN;
}

/** Uses chat completions, which is the part of the API that compatible servers have in common. */
export function openaiProvider(model: string | undefined): Provider {
  const key = process.env.OPENAI_API_KEY?.trim() || undefined;
  if (!model) throw notConfigured("The openai provider has no default model. Set ALIDADE_PLANNER_MODEL.");
  if (!key && !process.env.OPENAI_BASE_URL?.trim())
    throw notConfigured("The openai provider needs OPENAI_API_KEY, or OPENAI_BASE_URL for a server that takes no key.");
  // The SDK insists on a key, though a local server needs none.
  const client = new OpenAI({ ...CLIENT_OPTIONS, apiKey: key ?? "none" });
  return providerOver({
    provider: "openai",
    model,
    key,
    prefix: "OPENAI",
    ConnectionError: OpenAI.APIConnectionError,
    async complete({ system, user, signal }, schema) {
      // A local server holds its model to the schema, but may never show it to the model.
      const orders = schema ? `${system}\nThe schema: ${JSON.stringify(schema)}` : system;
      const { choices, usage } = await client.chat.completions.create(
        {
          model,
          messages: [
            { role: "system", content: orders },
            { role: "user", content: user },
          ],
          response_format: schema && { type: "json_schema", json_schema: { name: "reply", strict: true, schema } },
        },
        { signal },
      );
      const [choice] = choices;
      if (!choice) throw new Error("The reply has no choices.");
      const { message, finish_reason } = choice;
      const refused = message.refusal || finish_reason === "content_filter";
      const end = refused ? "refused" : finish_reason === "length" ? "cut_off" : "done";
      return {
        text: message.refusal || message.content || "",
        end: wasCutShort(orders + user, usage?.prompt_tokens ?? 0) ? "prompt_cut" : end,
        inputTokens: usage?.prompt_tokens ?? 0,
        outputTokens: usage?.completion_tokens ?? 0,
      };
    },
  });
}
