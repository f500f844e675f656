import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { join } from "node:path";
import { AlidadeError, systemCode } from "../../core/errors.js";
import type { PinnedFile, PinnedModel } from "./lock.js";

const CHUNK_BYTES = 1 << 20;

async function matchesPin(path: string, pin: PinnedFile): Promise<boolean> {
  const hash = createHash("sha256");
  for await (const chunk of createReadStream(path, { highWaterMark: CHUNK_BYTES })) hash.update(chunk);
  return hash.digest("hex") === pin.sha256;
}

export interface FolderFaults {
  missing: string[];
  altered: string[];
}

export async function folderFaults(model: PinnedModel, folder: string): Promise<FolderFaults> {
  const faults: FolderFaults = { missing: [], altered: [] };
  for (const [name, pin] of Object.entries(model.files)) {
    try {
      if (!(await matchesPin(join(folder, name), pin))) faults.altered.push(name);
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
