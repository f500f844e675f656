import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { z } from "zod";
import { AlidadeError } from "../core/errors.js";
import { limitsSchema } from "../core/limits.js";
import { userConfigPath } from "../core/package.js";
import { parseStrictly } from "../core/parse.js";
import { readJson } from "../workspace/stored.js";
import { qgisMcpSchema } from "./sources.js";

export const CONFIG_NAME = "alidade.config.json";

export const settingsSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(1).default(1),
  catalogs: z.array(z.string()).default([]).describe("More catalogue folders, relative to this file."),
  workers: z.int().min(1).max(256).optional().describe("QGIS workers at most. Absent: one a core, up to 4."),
  sandbox: z.boolean().default(true).describe("Run workers in bubblewrap where it works."),
  contextual: z.boolean().optional().describe("Whether the sentence encoder ranks too."),
  download_model: z.boolean().default(true).describe("Let a server fetch the search model in the background."),
  limits: limitsSchema.optional(),
  qgis_mcp: qgisMcpSchema.optional().describe("A desktop QGIS with the qgis_mcp plugin. Absent: off."),
});

export type Settings = z.output<typeof settingsSchema>;
export type SettingsInput = z.input<typeof settingsSchema>;

/** Settings from the named file or the user's config folder, then `overrides`. Never from the workspace. */
export function loadSettings(file: string | undefined, overrides: SettingsInput = {}): Settings {
  if (file && !existsSync(file)) throw new AlidadeError("CONFIG_INVALID", `The settings file ${file} does not exist.`);
  const path = resolve(file ?? userConfigPath(CONFIG_NAME));
  const stored = parseStrictly(settingsSchema, readJson(path, "CONFIG_INVALID") ?? {}, path, "CONFIG_INVALID");
  const catalogs = [...stored.catalogs.map((folder) => resolve(dirname(path), folder)), ...(overrides.catalogs ?? [])];
  const limits = { ...stored.limits, ...overrides.limits };
  const given = Object.entries(overrides).filter(([, value]) => value !== undefined);
  return parseStrictly(
    settingsSchema,
    { ...stored, ...Object.fromEntries(given), catalogs, limits },
    "The settings",
    "CONFIG_INVALID",
  );
}
