import { cpSync, existsSync, readdirSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import type { Runner } from "../../../run/runner.js";
import type { Frame, Frames, Storage } from "./methods.js";

/** A fixture as one twin holds it. */
export interface Stored {
  path: string;
  changed: boolean;
  /** Its own CRS, if the twin has it in another. */
  movedFrom?: string;
}

export interface Twin {
  storage: Storage;
  frame: Frame;
  files: Map<string, Stored>;
}

/** The fixtures' twins. Each file is made when an example first reads it, and all examples then share it. */
export class TwinStore {
  readonly #made = new Map<string, unknown>();

  /** Of two folders with one file, the later stands. */
  constructor(
    private readonly runner: Runner,
    private readonly folders: string[],
  ) {}

  has(path: string): boolean {
    return this.#folderOf(path) >= 0;
  }

  /** The site is that of the last folder that the paths draw on. */
  async twin(storage: Storage, paths: string[]): Promise<Twin> {
    const site = Math.max(0, ...paths.map((path) => this.#folderOf(path)));
    const frames = await this.#frames(site);
    const frame = frames[storage] ?? frames.home;
    const [base, folder] = [this.#copy("base"), this.#copy(storage === "base" ? storage : `${storage}-${site}`)];
    const files = new Map<string, Stored>();
    for (const path of paths) {
      const [source, target] = [this.#real(base, path), this.#real(folder, path)];
      const made =
        storage !== "base" &&
        (await this.#once(target, () =>
          this.runner.withBench(async ({ qgis, scratch }) => {
            const staging = scratch.folder();
            const stored = await qgis.call("store_twin", { source, folder: staging, form: storage, frame });
            for (const name of readdirSync(staging)) cpSync(join(staging, name), join(dirname(target), name));
            return stored;
          }),
        ));
      files.set(
        path,
        made
          ? { path: posix.join(folder, path, "..", made.name), changed: true, movedFrom: made.moved_from ?? undefined }
          : { path: posix.join(folder, path), changed: false },
      );
    }
    return { storage, frame, files };
  }

  #frames(site: number): Promise<Frames> {
    return this.#once(`frames ${site}`, async () => {
      const folder = this.#real(this.#copy(`site-${site}`, this.folders.slice(site, site + 1)));
      const frames = await this.runner.withBench(({ qgis }) => qgis.call("twin_frames", { folder }));
      if (frames) return frames;
      if (site === 0) throw new Error("No fixture has a projected CRS.");
      return this.#frames(site - 1);
    });
  }

  #copy(name: string, sources = this.folders): string {
    const folder = `twins/${name}`;
    return this.#once(folder, () => {
      for (const source of sources) cpSync(source, this.#real(folder), { recursive: true });
      return folder;
    });
  }

  #folderOf(path: string): number {
    return this.folders.findLastIndex((folder) => existsSync(join(folder, path)));
  }

  #real(...parts: string[]): string {
    return this.runner.workspace.resolve(join(...parts));
  }

  #once<T>(key: string, make: () => T): T {
    if (!this.#made.has(key)) this.#made.set(key, make());
    return this.#made.get(key) as T;
  }
}
