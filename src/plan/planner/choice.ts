import { quoted, suggest } from "../../core/errors.js";
import { notConfigured, type Provider } from "./provider.js";

const PROVIDERS = ["anthropic", "openai", "off"];

const chosenProvider = (): string =>
  process.env.ALIDADE_PLANNER?.trim().toLowerCase() || (process.env.ANTHROPIC_API_KEY?.trim() ? "anthropic" : "off");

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
      ? "No model provider is set. Set ANTHROPIC_API_KEY for Claude; or, for an OpenAI-compatible endpoint, " +
          "ALIDADE_PLANNER=openai, ALIDADE_PLANNER_MODEL, and OPENAI_API_KEY or OPENAI_BASE_URL."
      : `ALIDADE_PLANNER is ${quoted(name)}, which is no provider. ${suggest(name, PROVIDERS)}`,
  );
}
