import { z } from "zod";
import { asAlidadeError } from "../../core/errors.js";
import { openProvider } from "./choice.js";
import { DIAGNOSIS_PROMPT, sections } from "./prompts.js";
import { type Provider, usageSchema } from "./provider.js";

const SENT_CHARACTERS = 4000;

export const opinionSchema = z.object({
  note: z.string().describe("Says that a model was asked, and which; or why that failed."),
  answer: z.string().optional().describe("The model's words, unchecked."),
  usage: usageSchema.optional(),
});

export type Opinion = z.infer<typeof opinionSchema>;

/** A model's guess at an error that no rule knows. A provider's failure is told, and does not fail the diagnosis. */
export async function askAboutError(text: string, signal?: AbortSignal): Promise<Opinion> {
  const half = SENT_CHARACTERS / 2;
  const error = text.length > SENT_CHARACTERS ? `${text.slice(0, half)}\n…\n${text.slice(-half)}` : text;
  let provider: Provider | undefined;
  try {
    provider = await openProvider();
    const answer = await provider.text({ system: DIAGNOSIS_PROMPT, user: sections({ error }), signal });
    const { usage } = provider;
    const note = `The error's text was sent to ${usage.model} (${usage.provider}). Its answer is a guess, and was not checked.`;
    return { note, answer: answer.trim(), usage };
  } catch (failure) {
    const { code, message } = asAlidadeError(failure);
    if (code === "CANCELLED") throw failure;
    return { note: `Asking the model provider about this error failed. ${code}: ${message}`, usage: provider?.usage };
  }
}
