import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Versions } from "../../../src/http/page/datasets.js";
import { call, tokenRefused } from "./api.js";
import { inTurn } from "./lanes.js";
import { fileOf } from "./paths.js";

const LOOK_EVERY_MS = 2000;

/** Null: the file is not there. */
export type Version = string | null;

const watchers = new Set<{ file: string; seen?: Version; onChange(version: Version): void }>();
let foldersMark: string | undefined;

export const watchedFolders = signal(["."]);
/** Goes up whenever the list of datasets may be out of date. */
export const workspaceChanges = signal(0);
export const runsMark = signal("");

/** Any program may change a file, so the page asks, and does not wait to be told. */
export const lookForChanges = inTurn(async () => {
  const asked = [...watchers];
  const files = asked.map(({ file }) => file);
  const now = await call<Versions>("page/versions", { files, folders: watchedFolders.value }).catch(() => undefined);
  if (!now) return;
  let changed = foldersMark !== undefined && foldersMark !== now.folders;
  for (const [at, watcher] of asked.entries()) {
    const version = now.files[at] ?? null;
    if (!watchers.has(watcher) || version === watcher.seen) continue;
    changed ||= watcher.seen !== undefined;
    watcher.seen = version;
    watcher.onChange(version);
  }
  foldersMark = now.folders;
  runsMark.value = now.runs;
  if (changed) workspaceChanges.value++;
});

/** Calls `onChange` with a dataset's version now, and again at each change. Returns the way to stop. */
export function watchFile(path: string, onChange: (version: Version) => void): () => void {
  const watcher = { file: fileOf(path), onChange };
  watchers.add(watcher);
  lookForChanges();
  return () => watchers.delete(watcher);
}

/** Undefined until it is known. */
export function useVersion(path: string): Version | undefined {
  const [known, setKnown] = useState<{ path: string; version: Version }>();
  useEffect(() => (path ? watchFile(path, (version) => setKnown({ path, version })) : undefined), [path]);
  return known?.path === path ? known.version : undefined;
}

export function keepLooking(): void {
  const look = (): unknown => document.hidden || tokenRefused.value || lookForChanges();
  setInterval(look, LOOK_EVERY_MS);
  document.addEventListener("visibilitychange", look);
}

/** `stem` and `extension`, with a number between them if a file has that name. */
export async function freePath(stem: string, extension: string): Promise<string> {
  for (let from = 1; ; from += 20) {
    const files = Array.from({ length: 20 }, (_, at) => `${stem}${from + at > 1 ? `_${from + at}` : ""}${extension}`);
    const free = (await call<Versions>("page/versions", { files })).files.indexOf(null);
    if (free >= 0) return files[free] as string;
  }
}
