import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { basename, relative } from "node:path";
import { filesUnder, isFolder, stateOf } from "./dataset-files.js";
import { sidecarsOf } from "./sidecars.js";

const BUFFER_BYTES = 1 << 20;

export const sha256 = (data: string | Uint8Array): string => createHash("sha256").update(data).digest("hex");

/** Reads through one fixed buffer, so that memory does not depend on the file. */
export async function hashFile(path: string): Promise<string> {
  if (statSync(path).size <= BUFFER_BYTES) return sha256(readFileSync(path));
  const hash = createHash("sha256");
  const buffer = Buffer.allocUnsafe(BUFFER_BYTES);
  const file = await open(path);
  try {
    for (;;) {
      const { bytesRead } = await file.read(buffer, 0, BUFFER_BYTES, null);
      if (bytesRead === 0) return hash.digest("hex");
      hash.update(buffer.subarray(0, bytesRead));
    }
  } finally {
    await file.close();
  }
}

/** Hashes a large result while QGIS is still checking it. The hash is used only if the file then stays as it is. */
export class HashesAhead {
  readonly #started = new Map<string, Promise<string>>();

  constructor(paths: Iterable<string>) {
    for (const path of [...paths].filter((one) => statSync(one).size > 16 * BUFFER_BYTES)) {
      const hash = hashFile(path);
      hash.catch(() => {});
      this.#started.set(stateOf(path), hash);
    }
  }

  readonly hash = (path: string): Promise<string> => this.#started.get(stateOf(path)) ?? hashFile(path);
}

export type FileHasher = (path: string) => Promise<string>;

export interface DatasetHash {
  sha256: string;
  /** By file name. */
  sidecars?: Record<string, string>;
}

async function hashEach(
  files: string[],
  name: (file: string) => string,
  hash: FileHasher,
): Promise<[string, string][]> {
  const hashes: [string, string][] = [];
  for (const file of files) hashes.push([name(file), await hash(file)]);
  return hashes;
}

/** A folder's hash is that of its `sha256sum` listing. */
export async function hashDataset(path: string, hash: FileHasher = hashFile): Promise<DatasetHash> {
  if (isFolder(path)) {
    const listing = await hashEach(filesUnder(path), (file) => relative(path, file).replaceAll("\\", "/"), hash);
    return { sha256: sha256(listing.map(([name, digest]) => `${digest}  ${name}\n`).join("")) };
  }
  // SQLite leaves an empty log beside a file that someone merely has open.
  const present = sidecarsOf(path).filter((file) => !/-(wal|journal)$/.test(file) || statSync(file).size > 0);
  const sidecars = await hashEach(present, basename, hash);
  return { sha256: await hash(path), ...(sidecars.length > 0 ? { sidecars: Object.fromEntries(sidecars) } : {}) };
}
