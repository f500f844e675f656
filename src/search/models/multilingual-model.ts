import { existsSync } from "node:fs";
import { join } from "node:path";
import { cachePath } from "../../core/package.js";
import { downloadFiles } from "./download.js";
import { MULTILINGUAL } from "./lock.js";
import type { Model } from "./model.js";
import { folderFaults, requireModelFiles } from "./model-files.js";
import { loadMultilingualEncoder, type MultilingualEncoder } from "./multilingual-encoder.js";
import type { Task } from "./task.js";

/** The pinned multilingual model: in the cache, or under the folder that the user keeps the English one in. */
export class MultilingualModel {
  readonly folder: string;
  #encoder?: MultilingualEncoder;

  constructor(private readonly english: Model) {
    this.folder = english.isUsers ? join(english.folder, "multilingual") : cachePath("models", MULTILINGUAL.revision);
  }

  /** A quick look, which checks no hash. */
  get seemsReady(): boolean {
    return Object.keys(MULTILINGUAL.files).every((name) => existsSync(join(this.folder, name)));
  }

  async download(task: Task): Promise<void> {
    const { missing, altered } = await folderFaults(MULTILINGUAL, this.folder);
    await downloadFiles(MULTILINGUAL, this.english.isUsers ? missing : [...missing, ...altered], this.folder, task);
  }

  async encoder(): Promise<MultilingualEncoder> {
    if (this.#encoder) return this.#encoder;
    await requireModelFiles(MULTILINGUAL, this.folder);
    this.#encoder = await loadMultilingualEncoder(this.folder);
    return this.#encoder;
  }

  async close(): Promise<void> {
    await this.#encoder?.close();
    this.#encoder = undefined;
  }
}
