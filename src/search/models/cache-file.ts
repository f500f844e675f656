import { createHash } from "node:crypto";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { abandonedFolders, ownedName } from "../../core/owned-folders.js";

const CHECKSUM_BYTES = 32;

export const sha256 = (content: Uint8Array | string): Buffer => createHash("sha256").update(content).digest();

/** Readers, in this process or another, see the whole file or none of it. */
export async function writeWhole(path: string, content: Uint8Array | AsyncIterable<Uint8Array>): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  for (const left of abandonedFolders(dirname(path))) await rm(left, { force: true });
  const draft = join(dirname(path), ownedName());
  try {
    await writeFile(draft, content);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

/** A missing, unreadable or damaged file is only a cache miss. */
export async function readCached(path: string): Promise<Buffer | undefined> {
  const stored = await readFile(path).catch(() => undefined);
  const content = stored?.subarray(CHECKSUM_BYTES);
  return content && stored?.subarray(0, CHECKSUM_BYTES).equals(sha256(content)) ? content : undefined;
}

/** A cache that cannot be written costs the next process time, and this one nothing. */
export async function writeCached(path: string, content: Uint8Array): Promise<void> {
  await writeWhole(path, Buffer.concat([sha256(content), content])).catch(() => undefined);
}
