import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { BUILT_IN_CATALOG, catalogFiles } from "../catalog/files.js";
import { type Settings, settingsPath } from "./settings.js";

const realPlace = (path: string): string =>
  existsSync(path) || dirname(path) === path
    ? realpathSync.native(path)
    : join(realPlace(dirname(path)), basename(path));

/** The real places of all that decides what runs: the default settings file too, which the next start would read. */
export function protectedPaths(config: string | undefined, { catalogs, models, plugins }: Settings): string[] {
  // A catalogue's files may be links to elsewhere in the workspace.
  const linked = catalogs.flatMap(catalogFiles);
  const named = [settingsPath(config), settingsPath(undefined), BUILT_IN_CATALOG, ...catalogs, ...models, ...plugins];
  const folders = named.map(realPlace);
  return [...new Set([...folders, ...linked.map(realPlace).filter((file) => !linked.includes(file))])];
}
