import { AlidadeError, quoted } from "../../core/errors.js";

const CLUTTER = /^(\..*|__MACOSX|Thumbs\.db|desktop\.ini)$/i;

/**
 * The relative path under which a sent file is kept; none for what a desktop hides in folders. Letters that Windows
 * forbids become `_`, since `|` and `:` also mean something in a dataset's path. macOS's split accents are joined.
 */
export function keptName(sent: string): string | undefined {
  const parts = sent.split(/[\\/]/);
  if (parts.includes("..") || /^([\\/]|[a-z]:[\\/])/i.test(sent)) {
    const message = `${quoted(sent)} leads out of the workspace. Send files under their own names.`;
    throw new AlidadeError("PATH_OUTSIDE_WORKSPACE", message, { path: sent });
  }
  const names = parts
    .map((part) =>
      part
        .normalize()
        .replace(/[\p{Cc}<>:"|?*]/gu, "_")
        .trim(),
    )
    .filter((part) => part !== "" && part !== ".");
  return names.length === 0 || names.some((name) => CLUTTER.test(name)) ? undefined : names.join("/");
}

/** Archives are usually made of one folder, which says nothing that the archive's name does not. */
export function withoutCommonFolder(names: string[]): string[] {
  const [folder] = /^[^/]+\//.exec(names[0] ?? "") ?? [];
  const isWrapping = folder && !/\.gdb\/$/i.test(folder) && names.every((name) => name.startsWith(folder));
  return isWrapping ? withoutCommonFolder(names.map((name) => name.slice(folder.length))) : names;
}
