import { createHash } from "node:crypto";
import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { writeWhole } from "../workspace/stored.js";
import type { Workspace } from "../workspace/workspace.js";

const KEPT = 100;

/** Saves among our own state, named by content, so that no file of the user's is touched. Returns its path. */
export function savePreview(workspace: Workspace, png: Buffer): string {
  const folder = workspace.stateFolder("previews");
  const path = join(folder, `map-${createHash("sha256").update(png).digest("hex").slice(0, 12)}.png`);
  writeWhole(path, png);
  const ours = readdirSync(folder).filter((name) => /^map-[\da-f]{12}\.png$/.test(name));
  const dated = ours.map((name) => ({
    name,
    at: statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0,
  }));
  for (const { name } of dated.sort((a, b) => b.at - a.at).slice(KEPT)) rmSync(join(folder, name), { force: true });
  return workspace.relative(path);
}
