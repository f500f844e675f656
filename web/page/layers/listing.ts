import { signal } from "@preact/signals";
import { fileOf } from "../server/paths.js";

export const PAGE = 100;

/** Which page of the workspace's datasets is listed. */
export const listed = signal({ name: "", offset: 0 });
/** The entry whose actions and manifest are unfolded. */
export const unfolded = signal<string | undefined>(undefined);
/** A file that must come into sight, though it may be on another page. */
export const sought = signal<string | undefined>(undefined);

export function turnTo(name: string, offset = 0): void {
  listed.value = { name, offset };
}

export function revealFile(path: string): void {
  unfolded.value = path;
  sought.value = fileOf(path);
}
