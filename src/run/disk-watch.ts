import { lstat, readdir, statfs } from "node:fs/promises";
import { join } from "node:path";
import { AlidadeError } from "../core/errors.js";
import type { Limits } from "../core/limits.js";
import { overLimit } from "../datasets/over-limit.js";

const SAMPLE_MS = 250;
/** GRASS makes hundreds of files, so where a count is slow the next waits longer, up to this. */
const SLOWEST_MS = 2000;
const REST_PER_COUNT = 50;
/** What is left for other programs when a run that is filling the disk is stopped. */
const RESERVE_BYTES = 500e6;

/** Links are not followed, since they lead to the inputs. Files come and go during the count. */
async function bytesWritten(path: string, since: number): Promise<number> {
  const found = await lstat(path).catch(() => undefined);
  if (!found?.isDirectory()) return found?.isFile() && found.mtimeMs >= since ? found.size : 0;
  const names = await readdir(path).catch(() => []);
  const sizes = await Promise.all(names.map((name) => bytesWritten(join(path, name), since)));
  return sizes.reduce((sum, size) => sum + size, 0);
}

export async function freeBytes(folder: string): Promise<number> {
  const { bavail, bsize, blocks } = await statfs(folder);
  // Some network and virtual file systems report no size at all.
  return blocks > 0 ? bavail * bsize : Infinity;
}

export const diskFull = (why: string): AlidadeError =>
  new AlidadeError("DISK_FULL", `${why} Free some space, or work on a smaller area; existing files are unchanged.`);

async function excess(folders: string[], since: number, { scratch_mb }: Limits): Promise<AlidadeError | undefined> {
  let total = 0;
  for (const folder of folders) {
    const written = await bytesWritten(folder, since);
    if ((await freeBytes(folder)) < Math.min(written, RESERVE_BYTES))
      return diskFull("The run was stopped, since its working files were about to fill the disk.");
    total += written;
  }
  const size = `${Math.ceil(total / 1e6)} MB`;
  return total > scratch_mb * 1e6
    ? overLimit(`What the run has written, ${size},`, "scratch_mb", scratch_mb)
    : undefined;
}

/** Calls `onExcess` if what is written to these folders from now on outgrows the limit or the disk. Returns its stop. */
export function watchDisk(folders: string[], limits: Limits, onExcess: (error: AlidadeError) => void): () => void {
  // A file's time comes from a coarser clock than ours.
  const since = Date.now() - 2000;
  let watching = true;
  const look = async (): Promise<void> => {
    const began = performance.now();
    const error = watching && (await excess(folders, since, limits).catch(() => undefined));
    const rest = Math.min(SLOWEST_MS, Math.max(SAMPLE_MS, REST_PER_COUNT * (performance.now() - began)));
    if (watching && error) onExcess(error);
    else if (watching) setTimeout(look, rest).unref();
  };
  setTimeout(look, SAMPLE_MS).unref();
  return () => {
    watching = false;
  };
}
