import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { AlidadeError, quoted, systemCode } from "../core/errors.js";

export const STATE_FOLDER = ".alidade";

export function isWithin(folder: string, path: string): boolean {
  const rest = relative(folder, path);
  return rest !== ".." && !rest.startsWith(`..${sep}`) && !isAbsolute(rest);
}

/** The real place of a path that need not exist yet: links are followed as far as it does. */
function realPlace(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (systemCode(error) !== "ENOENT" || lstatSync(path, { throwIfNoEntry: false })) throw error;
    return join(realPlace(dirname(path)), basename(path));
  }
}

/** Whether this user may make files in a folder, or in the nearest one above it that exists. */
export function canWriteIn(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch (error) {
    return systemCode(error) === "ENOENT" && canWriteIn(dirname(folder));
  }
}

/** The one folder that operations may read and write. */
export class Workspace {
  readonly root: string;

  constructor(folder: string) {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
      throw new AlidadeError(
        "WORKSPACE_NOT_FOUND",
        `The workspace ${folder} is not a folder. Create it, or name another.`,
      );
    }
    this.root = realpathSync.native(folder);
  }

  /** The real path of `path`, which must lie inside the workspace, links followed. */
  resolve(path: string): string {
    const outside = (why: string): AlidadeError =>
      new AlidadeError("PATH_OUTSIDE_WORKSPACE", `${quoted(path)} ${why}. Use a path inside the workspace.`, { path });
    let real: string;
    try {
      real = realPlace(resolve(this.root, path));
    } catch (error) {
      if (!isWithin(this.root, resolve(this.root, path))) throw outside("is outside the workspace");
      if (["ENOENT", "ELOOP"].includes(systemCode(error) ?? "")) throw outside("is a link that leads nowhere");
      throw new AlidadeError(
        "INVALID_PATH",
        `${quoted(path)} cannot be a path here (${systemCode(error)}). Rename it.`,
      );
    }
    if (!isWithin(this.root, real)) throw outside("is outside the workspace, or is a link that leads out of it");
    return real;
  }

  /** As `resolve`, for data. Hidden files are where programs keep settings, and where we keep our own state. */
  resolveData(path: string): string {
    const real = this.resolve(path);
    if (
      real === this.root ||
      this.relative(real)
        .split("/")
        .some((part) => part.startsWith("."))
    ) {
      const message = `${quoted(path)} is hidden, or is the workspace itself. Use a name that does not start with a dot.`;
      throw new AlidadeError("INVALID_PATH", message, { path });
    }
    return real;
  }

  /** As it is shown and stored: relative, with forward slashes. */
  relative(real: string): string {
    return relative(this.root, real).split(sep).join("/");
  }

  /** Where a file of our own state is, whether or not it exists. */
  statePath(...parts: string[]): string {
    return this.resolve(join(STATE_FOLDER, ...parts));
  }

  /** Whether our own state can be kept in it. If not, it can still be read. */
  get isWritable(): boolean {
    return canWriteIn(this.statePath("tmp"));
  }

  /** Creates and returns a folder of our own state. */
  stateFolder(name: string): string {
    const folder = this.statePath(name);
    if (!canWriteIn(folder)) {
      throw new AlidadeError(
        "PERMISSION_DENIED",
        `The workspace ${this.root} is read-only, so nothing can be run in it. Use a folder that this user may write.`,
      );
    }
    if (!existsSync(folder)) {
      mkdirSync(folder, { recursive: true });
      writeFileSync(this.statePath(".gitignore"), "*\n");
    }
    return folder;
  }
}
