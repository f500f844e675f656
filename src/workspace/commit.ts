import { existsSync, linkSync, mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { z } from "zod";
import { AlidadeError } from "../core/errors.js";
import { abandonedFolders } from "../core/owned-folders.js";
import { stateOf } from "./dataset-files.js";
import { holding } from "./lock.js";
import { JOURNAL, type Scratch } from "./scratch.js";
import { readJson, writeWhole } from "./stored.js";
import { syncFolder } from "./sync.js";
import { isWithin, type Workspace } from "./workspace.js";

export interface Move {
  from: string;
  to: string;
}

/** `backup` is a second name for the file that the move lands on. */
type Step = Move & { backup?: string };

const journalSchema = z.object({
  version: z.literal(1),
  moves: z.array(z.tuple([z.string(), z.string()])),
  /** The state of each file that the moves set aside or land on. */
  found: z.record(z.string(), z.string()).optional(),
});

type Journal = z.infer<typeof journalSchema>;

function move({ from, to }: Move): void {
  mkdirSync(dirname(to), { recursive: true });
  renameSync(from, to);
}

/** The folders whose entries these moves may change, counting those that are yet to be made. */
function foldersChangedBy(moves: Move[]): Set<string> {
  const upToExisting = (path: string): string[] => [path, ...(existsSync(path) ? [] : upToExisting(dirname(path)))];
  return new Set(moves.flatMap(({ to }) => upToExisting(dirname(to))));
}

function secondName(file: string, name: string): string | undefined {
  try {
    linkSync(file, name);
    return name;
  } catch {
    return undefined;
  }
}

/** A file is replaced by one rename, and so is never absent, wherever a hard link can keep the old one. */
function stepsFor(scratch: Scratch, displaced: string[], staged: Move[]): Step[] {
  let count = 0;
  const aside = (path: string): string => join(scratch.real, `old-${count++}-${basename(path).slice(-60)}`);
  const landing = staged.map(({ from, to }) => {
    const replaces = !displaced.includes(to) && existsSync(to);
    const backup = replaces ? secondName(to, aside(to)) : undefined;
    return { from: scratch.realPathOf(from), to, backup, inTheWay: replaces && !backup };
  });
  const leaving = [...displaced, ...landing.filter(({ inTheWay }) => inTheWay).map(({ to }) => to)];
  return [...leaving.map((from) => ({ from, to: aside(from) })), ...landing];
}

/**
 * Moves staged files into place, in order, after setting `displaced` files aside: all of them or none.
 * Call it while locked, with the staged files synced. If this process is killed, the journal lets any other finish.
 */
export function commit(workspace: Workspace, scratch: Scratch, displaced: string[], staged: Move[]): void {
  const steps = stepsFor(scratch, displaced, staged);
  const lost = [...displaced, ...staged.map(({ to }) => to)].filter((path) => existsSync(path));
  const journal: Journal = {
    version: 1,
    moves: steps.map(({ from, to }) => [workspace.relative(from), workspace.relative(to)]),
    found: Object.fromEntries(lost.map((path) => [workspace.relative(path), stateOf(path)])),
  };
  const path = join(scratch.real, JOURNAL);
  const changed = foldersChangedBy(steps);
  const done: Step[] = [];
  try {
    writeWhole(path, JSON.stringify(journal), { synced: true });
    syncFolder(dirname(scratch.real));
    for (const step of steps) {
      move(step);
      done.push(step);
    }
    for (const folder of changed) syncFolder(folder);
  } catch (error) {
    // Should this fail too, the journal stays, and with it the folder that holds the old files.
    for (const { from, to, backup } of done.reverse()) {
      renameSync(to, from);
      if (backup) renameSync(backup, to);
    }
    rmSync(path, { force: true });
    throw error;
  }
  rmSync(path);
}

/** The moves that a journal still calls for; undefined if it is unsound, or if its files have since been changed. */
function movesLeft(workspace: Workspace, folder: string): Move[] | undefined {
  const journal = journalSchema.safeParse(readJson(join(folder, JOURNAL), "STATE_UNREADABLE")).data;
  if (!journal) return undefined;
  const asFound = (path: string): boolean =>
    !journal.found || journal.found[workspace.relative(path)] === stateOf(path);
  const left: Move[] = [];
  for (const [source, target] of journal.moves) {
    const [from, to] = [workspace.resolve(source), workspace.resolve(target)];
    const lands = isWithin(folder, from);
    // A workspace may come from anyone, so its journal only moves data into or out of its own folder.
    if (!lands && !isWithin(folder, to)) return undefined;
    const data = workspace.resolveData(lands ? target : source);
    if (!existsSync(from) || (!lands && existsSync(to))) continue;
    const occupied = existsSync(data) && !left.some((earlier) => earlier.from === data);
    if (occupied && (!asFound(data) || (lands && !journal.found))) return undefined;
    left.push({ from, to });
  }
  return left;
}

function finishCommit(workspace: Workspace, folder: string): void {
  let moves: Move[] | undefined;
  try {
    moves = movesLeft(workspace, folder);
  } catch (error) {
    if (!(error instanceof AlidadeError)) throw error;
  }
  if (!moves) {
    // Neither the old files nor the new may be thrown away, and neither may stop other work.
    renameSync(folder, join(workspace.stateFolder("unfinished"), basename(folder)));
    return;
  }
  const changed = foldersChangedBy(moves);
  for (const one of moves) move(one);
  for (const one of changed) syncFolder(one);
  rmSync(join(folder, JOURNAL));
  syncFolder(folder);
}

function foldersWithJournals(workspace: Workspace): string[] {
  const root = workspace.statePath("tmp");
  const folders = existsSync(root) ? readdirSync(root).map((name) => join(root, name)) : [];
  return folders.filter((folder) => existsSync(join(folder, JOURNAL)));
}

/**
 * Runs `work` while no other process commits to this workspace. It should be brief. A journal lasts only as long as
 * its writer holds this lock, so any that is found is of a commit that was cut off, and is finished first.
 */
export function whileLocked<T>(workspace: Workspace, work: () => T, signal?: AbortSignal): Promise<T> {
  const afterRecovery = (): T => {
    for (const folder of foldersWithJournals(workspace)) finishCommit(workspace, folder);
    return work();
  };
  return holding(workspace, ".commit", afterRecovery, signal);
}

/** Waits for a commit that is under way, or finishes one that was cut off. With neither, it takes no lock. */
export async function recover(workspace: Workspace, signal?: AbortSignal): Promise<void> {
  if (foldersWithJournals(workspace).length > 0 && workspace.isWritable) await whileLocked(workspace, () => {}, signal);
}

/** Clears the scratch folders of killed processes. What cannot be removed, being another user's, is left. */
export function sweep(workspace: Workspace): void {
  for (const folder of abandonedFolders(workspace.statePath("tmp"))) {
    try {
      if (!existsSync(join(folder, JOURNAL))) rmSync(folder, { recursive: true, force: true });
    } catch {}
  }
}
