import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { packagePath, VERSION } from "../core/package.js";
import type { Methods, Qgis } from "../worker/protocol.js";
import type { DatasetCache } from "../workspace/cache.js";
import { signature, stateOf } from "../workspace/dataset-files.js";
import { sha256 } from "../workspace/hash.js";
import { derivedIdentity, type Identity } from "../workspace/identity.js";

/** Methods that only read the files under their `path` keys, and whose answer depends on nothing else. */
const PURE = new Set<keyof Methods>([
  "inspect",
  "inspect_mesh",
  "inspect_point_cloud",
  "sample_rows",
  "find_feature_ids",
  "count_invalid",
  "column_summary",
  "distinct_values",
  "held_values",
  "compare_keys",
  "count_on_borders",
  "count_several_matches",
  "overlapping_share",
  "edge_step",
  "range_without",
]);

let codeStamp: string | undefined;

/** A build that corrects how data is read must not be served the facts of the one before, whatever its version says. */
function stampOfCode(): string {
  const folders = [dirname(fileURLToPath(import.meta.url)), packagePath("python", "alidade_worker")];
  const files = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => /\.([jt]s|py)$/.test(name))
      .map((name) => join(folder, name)),
  );
  return sha256([VERSION, ...files.sort().map(stateOf)].join());
}

/** One job's worker, which is not asked again what any job has been told about the same content. */
export class Recall implements Qgis {
  readonly #known = new Map<string, { identity: Identity; state: string }>();

  constructor(
    readonly cache: DatasetCache,
    private readonly worker: Qgis,
  ) {}

  get engine(): Qgis["engine"] {
    return this.worker.engine;
  }

  /** Says what content a path has. A path that nobody has vouched for is always read. */
  know(path: string, identity: Identity | undefined): void {
    if (identity) this.#known.set(path, { identity, state: signature(path) });
  }

  identityAt(path: string): Identity | undefined {
    const known = this.#known.get(path);
    return known && known.state === signature(path) ? known.identity : undefined;
  }

  /** Of whatever is worked out from a recipe, whose files are named under `path` keys; if they are all known. */
  identityOf(recipe: unknown): Identity | undefined {
    const from: (Identity | undefined)[] = [];
    const plain = JSON.stringify(recipe, (key, value) => (key === "path" ? from.push(this.identityAt(value)) : value));
    codeStamp ??= stampOfCode();
    const isKnown = from.every((one) => one !== undefined);
    return isKnown ? derivedIdentity([codeStamp, this.engine.versions, plain], from) : undefined;
  }

  call<M extends keyof Methods>(
    method: M,
    params: Methods[M][0],
    onProgress?: (percent: number) => void,
  ): Promise<Methods[M][1]> {
    const ask = (): Promise<Methods[M][1]> => this.worker.call(method, params, onProgress);
    // The names of a container's parts hold the path that it was opened by, which is this job's own.
    const namesNoPath = (answer: unknown): boolean => !(answer instanceof Object && "rasters" in answer);
    return PURE.has(method) ? this.kept([method, params], ask, namesNoPath) : ask();
  }

  /** A value that is worked out by `recipe`. */
  kept<T>(recipe: unknown, find: () => Promise<T>, mayKeep?: (value: T) => boolean): Promise<T> {
    const identity = this.identityOf(recipe);
    return identity ? this.cache.value(identity, find, mayKeep) : find();
  }

  /** One file made by `recipe`, at `place` if it was kept. It is shared with other jobs, so it is never edited. */
  async copy<T extends { path: string }>(recipe: unknown, place: string, make: () => Promise<T>): Promise<T> {
    const identity = this.identityOf(recipe);
    const made = await (identity ? this.cache.copy(identity, place, make) : make());
    this.know(made.path, identity);
    return made;
  }
}
