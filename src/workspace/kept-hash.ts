import type { DatasetCache } from "./cache.js";
import { type FileHasher, hashFile } from "./hash.js";
import { derivedIdentity, type Identity, identityOfFiles } from "./identity.js";

export const hashIdentity = (file: string, justMoved = false): Identity =>
  derivedIdentity("sha256", [identityOfFiles([file], justMoved)]);

/** Reads a file only if it has changed since it was last hashed. */
export const keptHasher =
  (cache: DatasetCache): FileHasher =>
  (file) =>
    cache.value(hashIdentity(file), () => hashFile(file));
