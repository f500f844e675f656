import { copyFileSync, existsSync, linkSync, mkdirSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { keepFresh, ownedName } from "../core/owned-folders.js";
import type { Workspace } from "./workspace.js";

/** The file in a scratch folder that lists the moves of a commit, for as long as they are unfinished. */
export const JOURNAL = "commit.json";

let elsewhere: string | undefined;

/** A read-only workspace can still be inspected and drawn, with the working copies in the system's temporary folder. */
export function scratchRoot(workspace: Workspace): string {
  if (workspace.isWritable) return workspace.stateFolder("tmp");
  if (!elsewhere) {
    const folder = join(tmpdir(), ownedName());
    keepFresh(folder);
    process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
    elsewhere = folder;
  }
  mkdirSync(elsewhere, { recursive: true, mode: 0o700 });
  return realpathSync(elsewhere);
}

/** One job's temporary folder. It is in the workspace, so that a finished output moves out of it by a rename. */
export class Scratch {
  readonly real: string;
  /** The same folder, by the path to give a worker. */
  readonly path: string;
  readonly #stopHeartbeat: () => void;
  #folders = 0;

  constructor(workspace: Workspace, alias: string) {
    this.real = join(scratchRoot(workspace), ownedName());
    this.path = join(alias, basename(this.real));
    mkdirSync(this.real);
    this.#stopHeartbeat = keepFresh(this.real);
  }

  realPathOf(path: string): string {
    return path.replace(this.path, () => this.real);
  }

  folder(): string {
    const folder = join(this.path, String(++this.#folders));
    mkdirSync(folder);
    return folder;
  }

  /** A path in a folder of its own, so that a file's sidecars can be told from others'. */
  file(name: string): string {
    return join(this.folder(), name);
  }

  remove(): void {
    this.#stopHeartbeat();
    if (existsSync(join(this.real, JOURNAL))) return;
    rmSync(this.real, { recursive: true, force: true, maxRetries: 3 });
  }
}

/** Makes a file appear under another name without copying it, where the system allows. */
export function alias(file: string, as: string): void {
  try {
    if (process.platform === "win32") linkSync(file, as);
    else symlinkSync(file, as);
  } catch {
    copyFileSync(file, as);
  }
}

/** A file name that needs no quoting in a shell, in SQL or in GRASS. */
export const plainName = (name: string): string =>
  name
    .replace(/\W/g, "_")
    .replace(/^(?=\d|$)/, "_")
    .slice(0, 100);
