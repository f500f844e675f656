import { chmodSync, constants, copyFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { stemOf } from "../workspace/dataset-files.js";
import { alias } from "../workspace/scratch.js";
import { findSidecars } from "../workspace/sidecars.js";
import { readHead } from "./indirect.js";

/**
 * SQLite writes even to read a database that keeps a log: it makes files beside it, and folds the log into it on
 * closing. It follows links to do so, which leaves only a copy.
 */
export function writesWhenRead(path: string): boolean {
  const head = readHead(path, 20);
  if (head.toString("latin1", 0, 15) !== "SQLite format 3") return false;
  return head[18] === 2 || findSidecars(path).some(({ ending }) => ending === "-wal" || ending === "-journal");
}

/** A copy that can be edited whatever the original allows, and that shares its blocks where the disk can. */
function copy(file: string, to: string): void {
  copyFileSync(file, to, constants.COPYFILE_FICLONE);
  chmodSync(to, 0o644);
}

/** Puts a file and its sidecars at `target`. Small sidecars are always copied, since GDAL rewrites some of them. */
export function placeFiles(path: string, target: string, how: "alias" | "copy"): string {
  (how === "alias" && !writesWhenRead(path) ? alias : copy)(path, target);
  for (const { path: sidecar, ending, afterName } of findSidecars(path)) {
    const place = (afterName ? target : join(dirname(target), stemOf(target))) + ending;
    (how === "alias" && /\.(dbf|ovr|msk|ige|rrd|rde)$/.test(ending) ? alias : copy)(sidecar, place);
  }
  return target;
}
