import { type Dirent, existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { MANIFEST_ENDING } from "../workspace/dataset-files.js";
import type { Workspace } from "../workspace/workspace.js";
import { formatFamily } from "./formats.js";

const PAGE = 300;
/** A workspace may be a whole home folder. */
const MOST_FOLDERS = 50_000;

export const workspaceFilesSchema = z.array(
  z.object({ path: z.string(), format: z.string(), bytes: z.number(), has_manifest: z.boolean() }),
);

export const listingRequestSchema = z.strictObject({
  name: z.string().max(1000).optional().describe("List only paths that contain this, in any case. * is any text."),
  offset: z.int().min(0).optional().describe("Datasets to skip: the last page's next_offset."),
  limit: z.int().min(1).max(10_000).optional().describe(`Datasets in a page. Default: ${PAGE}.`),
});

export const pageSchema = z.object({
  total: z.number().describe("Datasets on all the pages."),
  next_offset: z.number().optional().describe("Absent on the last page."),
});

export interface Listing extends z.infer<typeof pageSchema> {
  files: z.infer<typeof workspaceFilesSchema>;
  /** False if there were too many folders to look in them all. */
  searchedAll: boolean;
}

function entriesOf(folder: string): Dirent[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.name.startsWith(".") && entry.name !== "node_modules" && !entry.isSymbolicLink())
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** A folder that this user may not read, or that has just gone, hides no other. */
function entriesIfReadable(folder: string): Dirent[] {
  try {
    return entriesOf(folder);
  } catch {
    return [];
  }
}

export const isCompanion = (path: string): boolean =>
  /\.(provenance|plan)\.json$/i.test(path) ||
  (/\.dbf$/i.test(path) && [".shp", ".SHP"].some((end) => existsSync(path.slice(0, -4) + end)));

function datasetsUnder(start: string): { found: { path: string; format: string }[]; searchedAll: boolean } {
  const found: { path: string; format: string }[] = [];
  const folders = [start];
  for (const [visited, folder] of folders.entries()) {
    if (visited >= MOST_FOLDERS) return { found, searchedAll: false };
    for (const entry of folder === start ? entriesOf(folder) : entriesIfReadable(folder)) {
      const path = join(folder, entry.name);
      const format = formatFamily(entry.name);
      if (format && !isCompanion(path)) found.push({ path, format });
      else if (entry.isDirectory()) folders.push(path);
    }
  }
  return { found, searchedAll: true };
}

const folded = (text: string): string => text.normalize().toLowerCase();

function containsInOrder(text: string, parts: string[]): boolean {
  let at = 0;
  return parts.every((part) => {
    const found = text.indexOf(part, at);
    at = found + part.length;
    return found >= 0;
  });
}

/** One page of the datasets under a folder, nearest first, by their names alone. Needs no QGIS. */
export function listDatasets(
  workspace: Workspace,
  { name, offset = 0, limit = PAGE }: z.infer<typeof listingRequestSchema> = {},
  start = workspace.root,
): Listing {
  const { found, searchedAll } = datasetsUnder(start);
  const parts = folded(name ?? "").split("*");
  const named = name ? found.filter(({ path }) => containsInOrder(folded(workspace.relative(path)), parts)) : found;
  const files = named.slice(offset, offset + limit).map(({ path, format }) => ({
    path: workspace.relative(path),
    format,
    bytes: statSync(path, { throwIfNoEntry: false })?.size ?? 0,
    has_manifest: existsSync(path + MANIFEST_ENDING),
  }));
  const more = offset + limit < named.length;
  return { files, total: named.length, ...(more ? { next_offset: offset + limit } : {}), searchedAll };
}

/** Whether nothing was left off this page. */
export const isWhole = ({ files, total, searchedAll }: Listing): boolean => searchedAll && files.length === total;
