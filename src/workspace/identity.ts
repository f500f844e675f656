import { statSync } from "node:fs";
import { filesOf } from "./dataset-files.js";

/** File systems stamp a write with a clock that ticks this slowly, at worst; those that keep whole seconds, far more so. */
const TICK_MS = 25;
const COARSE_TICK_MS = 2100;

/** What stands for some content, without reading it. */
export interface Identity {
  readonly stamp: string;
  /** Whether any later write must change the stamp. Until then, nothing may be remembered under it. */
  readonly isSettled: boolean;
}

function isPast(timeNs: bigint): boolean {
  return Date.now() - Number(timeNs / 1_000_000n) > (timeNs % 1_000_000_000n === 0n ? COARSE_TICK_MS : TICK_MS);
}

/**
 * A program can put a file's modification time back, but not its change time. `justMoved` is for a file that we have
 * renamed ourselves: that set the change time, and wrote nothing.
 */
export function identityOfFiles(files: readonly string[], justMoved = false): Identity {
  const states = files.map((file) => ({ file, found: statSync(file, { bigint: true }) }));
  return {
    stamp: states.map(({ file, found }) => [file, found.ino, found.size, found.mtimeNs, found.ctimeNs]).join("\n"),
    isSettled: states.every(({ found }) => isPast(justMoved ? found.mtimeNs : found.ctimeNs)),
  };
}

/** Of a dataset, with its sidecars and its database log. */
export const identityOf = (path: string, justMoved = false): Identity => identityOfFiles(filesOf(path), justMoved);

/** Of what is made from these, by a recipe that always gives the same. */
export const derivedIdentity = (recipe: unknown, from: readonly Identity[]): Identity => ({
  stamp: JSON.stringify([recipe, ...from.map(({ stamp }) => stamp)]),
  isSettled: from.every(({ isSettled }) => isSettled),
});
