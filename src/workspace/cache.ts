import { linkSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { LRUCache } from "lru-cache";
import { systemCode } from "../core/errors.js";
import { stateOf } from "./dataset-files.js";
import { sha256 } from "./hash.js";
import type { Identity } from "./identity.js";
import { writeWhole } from "./stored.js";
import { syncTree } from "./sync.js";
import type { Workspace } from "./workspace.js";

const MEMORY_CHARACTERS = 16e6;
const MOST_FILES = 2000;
/** What is found again this quickly is not worth a file. */
const WORTH_A_FILE_MS = 40;

/** Nothing depends on the cache: a file of it may be gone, cut short or unwritable at any moment. */
async function ifPossible<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof SyntaxError || systemCode(error)) return undefined;
    throw error;
  }
}

/** What has been found out about files, and copies made from them, for as long as the files are unchanged. */
export class DatasetCache {
  readonly #memory = new LRUCache<string, string>({
    maxSize: MEMORY_CHARACTERS,
    sizeCalculation: (text, key) => text.length + key.length,
  });

  constructor(
    private readonly workspace: Workspace,
    private readonly maxBytes: number,
  ) {}

  /** The value that `find` gives for this content. It must survive JSON. */
  async value<T>(identity: Identity, find: () => Promise<T>, mayKeep = (_: T): boolean => true): Promise<T> {
    const key = sha256(identity.stamp);
    const text = this.#memory.get(key) ?? (await this.#read(key));
    const kept = text === undefined ? undefined : await ifPossible((): [T] => JSON.parse(text));
    if (kept) {
      this.#memory.set(key, text);
      return kept[0];
    }
    const began = performance.now();
    const found = await find();
    if (mayKeep(found)) await this.tell(identity, found, performance.now() - began >= WORTH_A_FILE_MS);
    return found;
  }

  async tell(identity: Identity, value: unknown, isWorthAFile: boolean): Promise<void> {
    if (!identity.isSettled) return;
    const [key, text] = [sha256(identity.stamp), JSON.stringify([value])];
    this.#memory.set(key, text);
    if (isWorthAFile) await this.#write(key, () => text);
  }

  /**
   * The file that `make` writes for this content, with what it says of it. A job gets a link of its own at `place`,
   * so that the cache can be emptied under it. It must not edit the file: one that was edited is made again.
   */
  async copy<T extends { path: string }>(identity: Identity, place: string, make: () => Promise<T>): Promise<T> {
    const key = sha256(identity.stamp);
    const text = await this.#read(key);
    const kept = await ifPossible(() => {
      const { made, state } = JSON.parse(text ?? "") as { made: T; state: string };
      linkSync(this.workspace.statePath("cache", `${key}.data`), place);
      if (stateOf(place) === state) return { ...made, path: place };
      rmSync(place);
      return undefined;
    });
    if (kept) return kept;
    const began = performance.now();
    const made = await make();
    if (!identity.isSettled || performance.now() - began < WORTH_A_FILE_MS) return made;
    if (statSync(made.path).size > this.maxBytes) return made;
    await this.#write(key, async (folder) => {
      await syncTree(made.path);
      rmSync(join(folder, `${key}.data`), { force: true });
      linkSync(made.path, join(folder, `${key}.data`));
      return JSON.stringify({ made, state: stateOf(made.path) });
    });
    return made;
  }

  #read(key: string): Promise<string | undefined> {
    return ifPossible(() => {
      const file = this.workspace.statePath("cache", `${key}.json`);
      const text = readFileSync(file, "utf8");
      utimesSync(file, new Date(), new Date());
      return text;
    });
  }

  async #write(key: string, prepare: (folder: string) => string | Promise<string>): Promise<void> {
    if (!this.workspace.isWritable) return;
    await ifPossible(async () => {
      const folder = this.workspace.stateFolder("cache");
      writeWhole(join(folder, `${key}.json`), await prepare(folder));
      this.#trim(folder);
    });
  }

  /** The least recently used go first. A copy's use is marked on its record, since its own time vouches for it. */
  #trim(folder: string): void {
    const stat = (name: string) => statSync(join(folder, name), { throwIfNoEntry: false });
    const files = readdirSync(folder).map((name) => {
      const own = stat(name);
      const record = name.endsWith(".data") ? stat(name.replace(/data$/, "json")) : own;
      return { name, bytes: own?.size ?? 0, used: (record ?? own)?.mtimeMs ?? 0 };
    });
    let bytes = 0;
    for (const [at, file] of files.sort((a, b) => b.used - a.used).entries()) {
      bytes += file.bytes;
      if (bytes > this.maxBytes || at >= MOST_FILES) rmSync(join(folder, file.name), { force: true });
    }
  }
}
