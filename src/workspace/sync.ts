import { closeSync, fsyncSync, openSync, readdirSync } from "node:fs";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { systemCode } from "../core/errors.js";
import { isFolder } from "./dataset-files.js";

const AT_ONCE = 4;

/** Puts a folder's list of names on the disk. Windows and some network file systems have no way to. */
export function syncFolder(folder: string): void {
  if (process.platform === "win32") return;
  const descriptor = openSync(folder, "r");
  try {
    fsyncSync(descriptor);
  } catch (error) {
    if (!["EINVAL", "ENOTSUP"].includes(systemCode(error) ?? "")) throw error;
  } finally {
    closeSync(descriptor);
  }
}

/** Puts a file on the disk, or a folder with all that is in it. */
export async function syncTree(path: string): Promise<void> {
  if (isFolder(path)) {
    const names = readdirSync(path);
    // Syncs that are asked for together share one wait for the disk.
    for (let at = 0; at < names.length; at += AT_ONCE)
      await Promise.all(names.slice(at, at + AT_ONCE).map((name) => syncTree(join(path, name))));
    return syncFolder(path);
  }
  const file = await open(path, process.platform === "win32" ? "r+" : "r");
  try {
    await file.sync();
  } finally {
    await file.close();
  }
}
