import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { AlidadeError, messageOf, systemCode } from "../core/errors.js";
import { DEEPEST, refuseDeepNesting } from "../core/nesting.js";
import { ownedName } from "../core/owned-folders.js";
import { decodeText } from "../core/text.js";
import { syncFolder } from "./sync.js";

export const jsonText = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/**
 * Readers see the old file or the new one, never a part. With `synced`, that holds after a power cut too.
 * write-file-atomic would write through a link that stands at `path`, and leaves the folder unsynced.
 */
export function writeWhole(path: string, data: string | Uint8Array, { synced = false } = {}): void {
  const draft = join(dirname(path), `.${ownedName()}`);
  try {
    writeFileSync(draft, data, { flush: synced });
    renameSync(draft, path);
    if (synced) syncFolder(dirname(path));
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** A JSON file's value, or undefined if there is no such file. */
export function readJson(path: string, code: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(decodeText(readFileSync(path)));
  } catch (error) {
    if (systemCode(error) === "ENOENT") return undefined;
    throw new AlidadeError(code, `${path} cannot be read as JSON: ${messageOf(error)}. Mend or replace the file.`);
  }
  // A record holds a call, which may itself be as deep as is allowed.
  refuseDeepNesting(value, path, code, 2 * DEEPEST);
  return value;
}
