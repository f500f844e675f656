import { quoted, suggest } from "../../core/errors.js";
import { notConfigured, type Provider } from "./provider.js";

const PROVIDERS = ["anthropic", "openai", "off"];

/** A key alone turns nothing on: many environments hold one for other programs. */
const chosenProvider = (): string => process.env.ALIDADE_PLANNER?.trim().toLowerCase() || "off";

/** For a process that the user started in order to ask a model, where the key is consent enough. */
export function chooseProviderByKey(): void {
  if (!process.env.ALIDADE_PLANNER?.trim() && process.env.ANTHROPIC_API_KEY?.trim())
    process.env.ALIDADE_PLANNER = "anthropic";
}

/** A misspelt provider counts as set, so that the first call says what is wrong with it. */
export const hasProvider = (): boolean => chosenProvider() !== "off";

/** The provider that the environment names, with a fresh count of tokens. Only now is its SDK loaded. */
export async function openProvider(): Promise<Provider> {
  const name = chosenProvider();
  const model = process.env.ALIDADE_PLANNER_MODEL?.trim() || undefined;
  if (name === "anthropic") return (await import("./anthropic.js")).anthropicProvider(model);
  if (name === "openai") return (await import("./openai.js")).openaiProvider(model);
  throw notConfigured(
    name === "off"
      ? "The planner is off. Set ALIDADE_PLANNER=anthropic and ANTHROPIC_API_KEY for Claude; or, for an " +
          "OpenAI-compatible endpoint, ALIDADE_PLANNER=openai, ALIDADE_PLANNER_MODEL, and OPENAI_API_KEY or OPENAI_BASE_URL."
      : `ALIDADE_PLANNER is ${quoted(name)}, which is no provider. ${suggest(name, PROVIDERS)}`,
  );
}
