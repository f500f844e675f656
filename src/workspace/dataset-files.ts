import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import type { Workspace } from "./workspace.js";

const SHAPEFILE = [".shx", ".dbf", ".prj", ".cpg", ".qpj", ".qix", ".sbn", ".sbx", ".ind", ".idm", ".qmd"];
const WORLD_FILES = [".prj", ".wld", ".hdr"];

/** Files that replace a main file's extension and belong to it. */
const BY_STEM: Record<string, string[]> = {
  ".shp": SHAPEFILE,
  ".dbf": [".cpg"],
  ".tab": [".dat", ".map", ".id", ".ind"],
  ".mif": [".mid"],
  ".gml": [".xsd", ".gfs"],
  ".csv": [".csvt"],
  ".tif": [".tfw", ".tifw"],
  ".tiff": [".tfw", ".tiffw"],
  ".png": [".pgw", ".wld"],
  ".jpg": [".jgw", ".wld"],
  ".jp2": [".j2w"],
  ".asc": [".prj"],
  ".xyz": [".prj"],
  ".img": [".ige", ".rrd"],
  ".bil": WORLD_FILES,
  ".flt": WORLD_FILES,
  ".sdat": [".sgrd", ".prj"],
  ".2dm": [".prj"],
};
/** Files that add to a main file's whole name. */
const BY_NAME = [".aux.xml", ".ovr", ".msk", "-wal"];

export const MANIFEST_ENDING = ".provenance.json";
export const stemOf = (path: string): string => basename(path, extname(path));

/** Every name that a sidecar of `path` could have. */
export function possibleSidecars(path: string): string[] {
  const stem = join(dirname(path), stemOf(path));
  const endings = BY_STEM[extname(path).toLowerCase()] ?? [];
  return [
    ...endings.flatMap((ending) => [stem + ending, stem + ending.toUpperCase()]),
    ...BY_NAME.map((end) => path + end),
  ];
}

export function sidecarsOf(path: string): string[] {
  const found = possibleSidecars(path).filter((file) => existsSync(file));
  // Where names ignore case, each file has answered twice.
  return found.filter(
    (file, index) => found.findIndex((other) => other.toLowerCase() === file.toLowerCase()) === index,
  );
}

export const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** The files under a folder, in a fixed order. Links to folders are listed, not entered. */
export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => (entry.isDirectory() ? filesUnder(join(folder, entry.name)) : join(folder, entry.name)));
}

/** All the files of a dataset, each held to the workspace: a sidecar can be a link too. */
export function confinedFiles(workspace: Workspace, path: string): string[] {
  const files = isFolder(path) ? filesUnder(path) : [path, ...sidecarsOf(path)];
  for (const file of files) workspace.resolve(file);
  return files;
}

/** Changes whenever the dataset is written, replaced or removed; cheap, because it reads nothing. */
export function signature(path: string): string {
  const files = isFolder(path) ? [path, ...filesUnder(path)] : [path, ...sidecarsOf(path)];
  return files.map(stateOf).join(" ");
}

export function stateOf(file: string): string {
  const found = statSync(file, { bigint: true, throwIfNoEntry: false });
  return found ? `${found.ino}:${found.size}:${found.mtimeNs}` : "absent";
}
