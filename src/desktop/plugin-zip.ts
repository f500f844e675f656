import { readdirSync, readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { packagePath, VERSION } from "../core/package.js";
import { jsonText } from "../workspace/stored.js";

/** The plugin as QGIS's plugin manager wants it: one folder, with metadata.txt in it. */
export function pluginZip(): Uint8Array {
  const read = (name: string): string => readFileSync(packagePath("plugin", "alidade", name), "utf8");
  const sources = readdirSync(packagePath("plugin", "alidade")).filter((name) => name.endsWith(".py"));
  const files = {
    ...Object.fromEntries(sources.map((name) => [name, read(name)])),
    LICENSE: readFileSync(packagePath("LICENSE"), "utf8"),
    "metadata.txt": `${read("metadata.txt")}version=${VERSION}\n`,
    // A QGIS started from a menu seldom has the shell's PATH, so the plugin is told where this installation is.
    "engine.json": jsonText({ version: 1, command: [process.execPath, packagePath("dist", "cli", "main.js")] }),
  };
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [`alidade/${name}`, strToU8(text)])));
}
