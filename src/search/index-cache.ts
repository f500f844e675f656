import { readdir, rm, stat, utimes } from "node:fs/promises";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { cachePath, VERSION } from "../core/package.js";
import type { Engine } from "./evidence.js";
import { type Group, searchedText } from "./groups.js";
import { readCached, sha256, writeCached } from "./models/cache-file.js";
import { VECTOR_RECIPES } from "./models/lock.js";
import { WEIGHTS } from "./weights.js";

/** Raise this when terms are made, or an index is built, in another way. */
const INDEX_RECIPE = 3;
const MAX_FILES = 48;

/** Built indexes, named by the searched text: an edit to a facet or an example keeps them. */
export class IndexCache {
  readonly #folder = cachePath("search", "indexes");
  readonly #digest: string;

  constructor(groups: readonly Group[]) {
    const recipe = [VERSION, INDEX_RECIPE, VECTOR_RECIPES, WEIGHTS.fields, WEIGHTS.bm25, process.versions.v8];
    const texts = groups.map((group) => sha256(JSON.stringify(group.map(searchedText))));
    this.#digest = sha256(Buffer.concat([sha256(JSON.stringify(recipe)), ...texts])).toString("hex", 0, 12);
  }

  async get<Index>(engine: Engine, build: () => Promise<Index>): Promise<Index> {
    const path = join(this.#folder, `${this.#digest}.${engine}`);
    const cached = await readCached(path);
    if (cached) {
      await utimes(path, new Date(), new Date()).catch(() => undefined);
      return deserialize(cached);
    }
    const index = await build();
    await writeCached(path, serialize(index));
    // Another process may be pruning too, or the cache may be read-only.
    await this.#prune().catch(() => undefined);
    return index;
  }

  async #prune(): Promise<void> {
    const paths = (await readdir(this.#folder)).map((name) => join(this.#folder, name));
    const dated = await Promise.all(paths.map(async (path) => ({ path, used: (await stat(path)).mtimeMs })));
    for (const { path } of dated.sort((a, b) => b.used - a.used).slice(MAX_FILES)) await rm(path, { force: true });
  }
}
