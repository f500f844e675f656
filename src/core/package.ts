import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import envPaths from "env-paths";

/** A path inside the installed package, the same from src/ and from dist/. */
export function packagePath(...parts: string[]): string {
  return join(fileURLToPath(new URL("../..", import.meta.url)), ...parts);
}

export const VERSION: string = JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version;

/** A path in the user's cache, which holds only what can be fetched or built again. */
export function cachePath(...parts: string[]): string {
  return join(process.env.ALIDADE_CACHE_DIR || envPaths("alidade", { suffix: "" }).cache, ...parts);
}

export function userConfigPath(...parts: string[]): string {
  return join(envPaths("alidade", { suffix: "" }).config, ...parts);
}
