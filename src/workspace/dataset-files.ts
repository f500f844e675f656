import { readdirSync, statSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { sidecarsOf } from "./sidecars.js";
import type { Workspace } from "./workspace.js";

export const MANIFEST_ENDING = ".provenance.json";
export const stemOf = (path: string): string => basename(path, extname(path));

export const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** The files under a folder, in a fixed order. Links to folders are listed, not entered. */
export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(join(folder, entry.name)) : join(folder, entry.name)));
}

export const filesOf = (path: string): string[] => (isFolder(path) ? filesUnder(path) : [path, ...sidecarsOf(path)]);

/** All the files of a dataset, each held to the workspace: a sidecar can be a link too. */
export function confinedFiles(workspace: Workspace, path: string): string[] {
  const files = filesOf(path);
  for (const file of files) workspace.resolve(file);
  return files;
}

/** Changes whenever the dataset is written, replaced or removed; cheap, because it reads nothing. */
export function signature(path: string): string {
  const files = isFolder(path) ? [path, ...filesUnder(path)] : [path, ...sidecarsOf(path)];
  return files.map(stateOf).join(" ");
}

export function stateOf(file: string): string {
  const found = statSync(file, { bigint: true, throwIfNoEntry: false });
  return found ? `${found.ino}:${found.size}:${found.mtimeNs}` : "absent";
}
