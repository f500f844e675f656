import { existsSync } from "node:fs";
import type { IncomingMessage } from "node:http";
import { extname } from "node:path";
import type { Engine } from "../../api/engine.js";
import { AlidadeError } from "../../core/errors.js";
import { formatFamily } from "../../datasets/formats.js";
import { isCompanion } from "../../datasets/listing.js";
import { diskFull, freeBytes } from "../../run/disk-watch.js";
import { commit, sweep, whileLocked } from "../../workspace/commit.js";
import { isFolder, MANIFEST_ENDING, signature } from "../../workspace/dataset-files.js";
import { sha256 } from "../../workspace/hash.js";
import { Scratch } from "../../workspace/scratch.js";
import { replacedSidecars } from "../../workspace/sidecars.js";
import { syncTree } from "../../workspace/sync.js";
import { keptName } from "./names.js";
import { type Arrival, receive } from "./receive.js";
import { withZipsUnpacked } from "./unpack.js";

export type UploadReply =
  { status: "ok"; files: string[]; datasets: string[] } | { status: "blocked"; at_stake: string[]; replace: string };

/** A geodatabase is one dataset of many files. */
const datasetOf = (path: string): string => /^.*?\.gdb(?=[\\/])/i.exec(path)?.[0] ?? path;

function refuseIncomplete(arrivals: Arrival[]): void {
  if (arrivals.length === 0)
    throw new AlidadeError(
      "INVALID_ARGUMENT",
      "There is no file to keep. Hidden files and empty folders are left out.",
    );
  const seen = new Set<string>();
  for (const { name } of arrivals) {
    if (seen.has(name.toLowerCase()))
      throw new AlidadeError("INVALID_ARGUMENT", `Two of the files are called ${name}. Rename one.`);
    seen.add(name.toLowerCase());
  }
  for (const { name } of arrivals) {
    const stem = name.slice(0, -".shp".length);
    if (extname(name).toLowerCase() !== ".shp" || seen.has(`${stem}.shx`.toLowerCase())) continue;
    const fix = `Add it together with ${stem}.shx, ${stem}.dbf and ${stem}.prj, or as a zip of them.`;
    throw new AlidadeError("INVALID_ARGUMENT", `${name} is only one part of a shapefile. ${fix}`);
  }
}

/** What must go: the files of these names, and with a dataset its old parts and manifest, which would now mislead. */
function displacedBy(targets: string[]): string[] {
  const parts = (real: string): string[] => (formatFamily(real) ? replacedSidecars(real) : []);
  const all = [...new Set(targets.map(datasetOf))].flatMap((real) => [real, ...parts(real), real + MANIFEST_ENDING]);
  return [...new Set(all)].filter((path) => existsSync(path));
}

function placeOf({ workspace, operations }: Engine, name: string): string {
  const real = workspace.resolveData(name);
  operations.refuseProtected(real);
  if (isFolder(real)) throw new AlidadeError("INVALID_PATH", `${name} is a folder in the workspace. Rename the file.`);
  return real;
}

function keep(engine: Engine, scratch: Scratch, arrivals: Arrival[], replace: string | undefined): UploadReply {
  const { workspace } = engine;
  const moves = arrivals.map(({ name, file }) => ({ from: file, to: placeOf(engine, name) }));
  const targets = moves.map(({ to }) => to);
  const displaced = displacedBy(targets);
  const stake = sha256(JSON.stringify(displaced.map((path) => [path, signature(path)])));
  const shown = (paths: string[]): string[] => paths.map((path) => workspace.relative(path));
  if (displaced.length > 0 && replace !== stake)
    return { status: "blocked", at_stake: shown(displaced), replace: stake };
  commit(workspace, scratch, displaced, moves);
  const datasets = [...new Set(targets.map(datasetOf))].filter((path) => formatFamily(path) && !isCompanion(path));
  return { status: "ok", files: shown(targets), datasets: shown(datasets) };
}

/** Puts a request's files in the workspace, all or none. `replace` is from the `blocked` answer that is agreed to. */
export async function upload(engine: Engine, request: IncomingMessage, replace?: string): Promise<UploadReply> {
  const { workspace, runner } = engine;
  const root = workspace.stateFolder("tmp");
  sweep(workspace);
  if (Number(request.headers["content-length"]) > (await freeBytes(root)))
    throw diskFull("The disk has no room for these files.");
  const scratch = new Scratch(workspace, root);
  try {
    const folder = scratch.folder();
    const sent = (await receive(request, folder)).flatMap(({ name: given, file }) => {
      const name = keptName(given);
      return name ? { name, file } : [];
    });
    const arrivals = await withZipsUnpacked(runner, sent);
    refuseIncomplete(arrivals);
    await syncTree(folder);
    return await whileLocked(workspace, () => keep(engine, scratch, arrivals, replace));
  } finally {
    scratch.remove();
  }
}
