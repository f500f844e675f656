import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { MANIFEST_ENDING } from "../workspace/dataset-files.js";
import type { Workspace } from "../workspace/workspace.js";
import { formatFamily } from "./formats.js";

const MOST_FILES = 300;
const MOST_FOLDERS = 2000;

export const workspaceFilesSchema = z.array(
  z.object({ path: z.string(), format: z.string(), bytes: z.number(), has_manifest: z.boolean() }),
);

/** The datasets under a folder, nearest first, by their names alone. Needs no QGIS. */
export function listDatasets(
  workspace: Workspace,
  start = workspace.root,
): { files: z.infer<typeof workspaceFilesSchema>; complete: boolean } {
  const files: z.infer<typeof workspaceFilesSchema> = [];
  const folders = [start];
  for (const [visited, folder] of folders.entries()) {
    if (visited >= MOST_FOLDERS) return { files, complete: false };
    for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = join(folder, entry.name);
      const format = formatFamily(path);
      const isCompanion =
        /\.(provenance|plan)\.json$/i.test(path) ||
        (/\.dbf$/i.test(path) && [".shp", ".SHP"].some((end) => existsSync(path.slice(0, -4) + end)));
      if (entry.name.startsWith(".") || entry.name === "node_modules" || entry.isSymbolicLink() || isCompanion)
        continue;
      if (entry.isDirectory() && !format) folders.push(path);
      else if (format) {
        if (files.length === MOST_FILES) return { files, complete: false };
        files.push({
          path: workspace.relative(path),
          format,
          bytes: statSync(path).size,
          has_manifest: existsSync(path + MANIFEST_ENDING),
        });
      }
    }
  }
  return { files, complete: true };
}
