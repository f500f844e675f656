import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { z } from "zod";
import { AlidadeError, messageOf } from "../core/errors.js";
import { limitsSchema } from "../core/limits.js";
import { userConfigPath } from "../core/package.js";
import { parseStrictly } from "../core/parse.js";
import { readJson } from "../workspace/stored.js";
import { qgisMcpSchema, serverSchema } from "./source-settings.js";

export const CONFIG_NAME = "alidade.config.json";

export const settingsSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(1).default(1),
  catalogs: z.array(z.string()).default([]).describe("More catalogue folders, relative to this file."),
  models: z.array(z.string()).default([]).describe("QGIS .model3 files, or folders of them, relative to this file."),
  plugins: z.array(z.string()).default([]).describe("Folders of QGIS plugins whose providers workers load."),
  allow: z.array(z.string().min(1)).optional().describe("Only these operations may run. * matches any text."),
  deny: z.array(z.string().min(1)).default([]).describe("These never run, whatever allow says. * matches any text."),
  mcpServers: z.record(z.string(), serverSchema).default({}).describe("Their tools appear as <server>:<tool>."),
  workers: z.int().min(1).max(256).optional().describe("QGIS workers at most. Absent: one a core, up to 4."),
  sandbox: z.boolean().default(true).describe("Run workers in bubblewrap where it works."),
  contextual: z.boolean().optional().describe("Whether the sentence encoder ranks too."),
  download_model: z.boolean().default(true).describe("Let a server fetch the search model in the background."),
  limits: limitsSchema.optional(),
  qgis_mcp: qgisMcpSchema.optional().describe("A desktop QGIS with the qgis_mcp plugin. Absent: off."),
});

export type Settings = z.output<typeof settingsSchema>;
export type SettingsInput = z.input<typeof settingsSchema>;

export const settingsPath = (file: string | undefined): string => resolve(file ?? userConfigPath(CONFIG_NAME));

function readStored(path: string): Settings {
  let stored: unknown;
  try {
    stored = readJson(path, "CONFIG_INVALID");
  } catch (error) {
    // The JSON parser quotes the text around a fault, and that may be a secret.
    throw new AlidadeError(
      "CONFIG_INVALID",
      messageOf(error).replace(/Unexpected token.*valid JSON/s, "it has a syntax error"),
    );
  }
  return parseStrictly(settingsSchema, stored ?? {}, path, "CONFIG_INVALID");
}

/**
 * Settings from the named file or the user's config folder, then `overrides`. Never from the workspace.
 * Lists of folders, the deny list, limits and servers add to the file's; the rest replaces it.
 */
export function loadSettings(file: string | undefined, overrides: SettingsInput = {}): Settings {
  if (file && !existsSync(file)) throw new AlidadeError("CONFIG_INVALID", `The settings file ${file} does not exist.`);
  const path = settingsPath(file);
  const stored = readStored(path);
  const defined = Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== undefined));
  const given = parseStrictly(settingsSchema, defined, "The settings", "CONFIG_INVALID");
  const beside = (relative: string): string => resolve(dirname(path), relative);
  const paths = (key: "catalogs" | "models" | "plugins"): string[] => [
    ...new Set([...stored[key].map(beside), ...given[key].map((one) => resolve(one))]),
  ];
  // A server never starts in the current folder, which is often the workspace: `npx` would run what it found there.
  const servers = Object.entries(stored.mcpServers).map(([name, server]) => [
    name,
    { ...server, cwd: beside(server.cwd ?? ".") },
  ]);
  const merged = {
    ...stored,
    ...defined,
    catalogs: paths("catalogs"),
    models: paths("models"),
    plugins: paths("plugins"),
    deny: [...stored.deny, ...given.deny],
    limits: { ...stored.limits, ...overrides.limits },
    mcpServers: { ...Object.fromEntries(servers), ...given.mcpServers },
  };
  return parseStrictly(settingsSchema, merged, "The settings", "CONFIG_INVALID");
}
