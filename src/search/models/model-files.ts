import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { AlidadeError, systemCode } from "../../core/errors.js";
import { sha256 } from "./cache-file.js";
import type { PinnedFile, PinnedModel } from "./lock.js";

export const matchesPin = (content: Uint8Array, pin: PinnedFile): boolean =>
  sha256(content).toString("hex") === pin.sha256;

export interface FolderFaults {
  missing: string[];
  altered: string[];
}

export async function folderFaults(model: PinnedModel, folder: string): Promise<FolderFaults> {
  const faults: FolderFaults = { missing: [], altered: [] };
  for (const [name, pin] of Object.entries(model.files)) {
    try {
      if (!matchesPin(await readFile(join(folder, name)), pin)) faults.altered.push(name);
    } catch (error) {
      if (!["ENOENT", "ENOTDIR"].includes(systemCode(error) ?? "")) throw error;
      faults.missing.push(name);
    }
  }
  return faults;
}

export function hashMismatch(where: string): AlidadeError {
  return new AlidadeError(
    "MODEL_HASH_MISMATCH",
    `${where} does not have the sha256 that models.lock pins, so it was refused.`,
  );
}

export async function requireModelFiles(model: PinnedModel, folder: string): Promise<void> {
  const { missing, altered } = await folderFaults(model, folder);
  if (altered[0]) throw hashMismatch(join(folder, altered[0]));
  if (missing.length > 0) {
    throw new AlidadeError("MODEL_NOT_FOUND", `The model ${model.repository} is not in ${folder}.`, { missing });
  }
}
