import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { lock } from "proper-lockfile";
import { abandonedFolders } from "../core/owned-folders.js";
import { type Scratch, scratchRoot } from "./scratch.js";
import { readJson } from "./stored.js";
import { isWithin, type Workspace } from "./workspace.js";

export interface Move {
  from: string;
  to: string;
}

const JOURNAL = "commit.json";

/** Runs `work` while no other process changes this workspace's outputs. It should be brief. */
export async function whileLocked<T>(workspace: Workspace, work: () => T): Promise<T> {
  const retries = { retries: 600, minTimeout: 5, maxTimeout: 100, randomize: true };
  const release = await lock(scratchRoot(workspace), { retries, realpath: false, onCompromised: () => {} });
  try {
    return work();
  } finally {
    await release().catch(() => {});
  }
}

/** All or none: a move that fails takes back those before it. */
function applyMoves(moves: Move[]): void {
  const done: Move[] = [];
  try {
    for (const move of moves) {
      mkdirSync(dirname(move.to), { recursive: true });
      renameSync(move.from, move.to);
      done.push(move);
    }
  } catch (error) {
    for (const { from, to } of done.reverse()) renameSync(to, from);
    throw error;
  }
}

/**
 * Moves staged files into place, in order, after setting `displaced` files aside. Call it while locked.
 * The journal lets the next process finish the moves if this one is killed among them.
 */
export function commit(workspace: Workspace, scratch: Scratch, displaced: string[], staged: Move[]): void {
  const moves = [
    ...displaced.map((from, index) => ({ from, to: join(scratch.real, `old-${index}-${basename(from)}`) })),
    ...staged.map(({ from, to }) => ({ from: from.replace(scratch.path, () => scratch.real), to })),
  ];
  const journal = join(scratch.real, JOURNAL);
  const entries = moves.map(({ from, to }) => [workspace.relative(from), workspace.relative(to)]);
  writeFileSync(journal, JSON.stringify({ version: 1, moves: entries }));
  try {
    applyMoves(moves);
  } finally {
    rmSync(journal);
  }
}

function finishCommit(workspace: Workspace, folder: string): void {
  const journal = readJson(join(folder, JOURNAL), "STATE_UNREADABLE") as { moves?: string[][] } | undefined;
  for (const [source = "", target = ""] of journal?.moves ?? []) {
    const [from, to] = [workspace.resolve(source), workspace.resolve(target)];
    // A workspace may come from anyone, so its journal only moves data into or out of its own folder.
    workspace.resolveData(isWithin(folder, from) ? target : source);
    if ((isWithin(folder, from) || isWithin(folder, to)) && existsSync(from) && !existsSync(to))
      applyMoves([{ from, to }]);
  }
}

/** Finishes the commits of killed processes, and clears what they left. */
export async function recover(workspace: Workspace): Promise<void> {
  for (const folder of abandonedFolders(workspace.statePath("tmp"))) {
    if (existsSync(join(folder, JOURNAL))) await whileLocked(workspace, () => finishCommit(workspace, folder));
    rmSync(folder, { recursive: true, force: true });
  }
}
