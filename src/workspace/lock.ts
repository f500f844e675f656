import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { AlidadeError } from "../core/errors.js";
import { isAbandoned, keepFresh, ownedName, SILENCE_MS, touchedAt } from "../core/owned-folders.js";
import { sha256 } from "./hash.js";
import type { Workspace } from "./workspace.js";

/** For a caller that has no time limit of its own. */
const PATIENCE_MS = 40_000;
const LONGEST_PAUSE_MS = 100;

/**
 * Files a claim and then looks for others, so that of two claimants at least one sees the other and withdraws.
 * A claim is removed by its own name once its owner is dead, so no live holder can lose the lock to a clean-up.
 */
function claim(folder: string, prefix: string): string | undefined {
  const own = join(folder, prefix + ownedName());
  writeFileSync(own, "");
  const others = readdirSync(folder)
    .filter((name) => name.startsWith(prefix))
    .map((name) => join(folder, name))
    .filter((path) => path !== own);
  // Our own claim has the time by the file system's clock, which is the one that other hosts' claims go by.
  const dead = others.filter((path) => isAbandoned(path, touchedAt(own) - SILENCE_MS));
  for (const path of dead) rmSync(path, { force: true });
  if (dead.length === others.length) return own;
  rmSync(own, { force: true });
  return undefined;
}

/** Runs `work` while no other holds the lock of that name, in this process or another. */
export async function holding<T>(
  workspace: Workspace,
  name: string,
  work: () => T | Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const prefix = `${sha256(name.toLowerCase()).slice(0, 16)}.`;
  const deadline = signal ? Infinity : Date.now() + PATIENCE_MS;
  for (let pause = 4; Date.now() < deadline; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    signal?.throwIfAborted();
    const held = claim(workspace.stateFolder("locks"), prefix);
    if (held) {
      const stopHeartbeat = keepFresh(held);
      try {
        return await work();
      } finally {
        stopHeartbeat();
        rmSync(held, { force: true });
      }
    }
    await sleep(pause * (0.5 + Math.random()));
  }
  throw new AlidadeError(
    "WORKSPACE_BUSY",
    "Another alidade process has stalled while writing to this workspace. Resume or end it, and try again.",
  );
}
