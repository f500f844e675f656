import OpenAI from "openai";
import { notConfigured, type Provider } from "./provider.js";
import { CLIENT_OPTIONS, providerOver } from "./sdk.js";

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
      const { choices, usage } = await client.chat.completions.create(
        {
          model,
          messages: [
            // A local server holds its model to the schema, but may never show it to the model.
            { role: "system", content: schema ? `${system}\nThe schema: ${JSON.stringify(schema)}` : system },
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
      return {
        text: message.refusal || message.content || "",
        end: refused ? "refused" : finish_reason === "length" ? "cut_off" : "done",
        inputTokens: usage?.prompt_tokens ?? 0,
        outputTokens: usage?.completion_tokens ?? 0,
      };
    },
  });
}
