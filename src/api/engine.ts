import { availableParallelism } from "node:os";
import type { Catalog } from "../catalog/catalog.js";
import { loadCatalog } from "../catalog/load.js";
import { loadSettings, type Settings, type SettingsInput } from "../config/settings.js";
import { resolveLimits } from "../core/limits.js";
import { Approvals } from "../jobs/approvals.js";
import { Jobs } from "../jobs/jobs.js";
import { Operations } from "../run/operations.js";
import { Runner } from "../run/runner.js";
import { Searcher, type SearcherOptions } from "../search/searcher.js";
import { WorkerPool } from "../worker/pool.js";
import { scratchRoot } from "../workspace/scratch.js";
import { Workspace } from "../workspace/workspace.js";

export interface EngineOptions extends SettingsInput {
  /** The folder that operations may read and write. Default: the current one. */
  workspace?: string;
  /** A settings file. Default: alidade.config.json in the user's config folder, if there is one. */
  config?: string;
  /** A folder with the search model's files. Default: ALIDADE_MODEL_DIR, else the cache. */
  modelDir?: string;
  onModelProgress?: SearcherOptions["onProgress"];
}

/** Everything that the tools share: one catalogue, one workspace, one pool of workers. */
export class Engine {
  readonly pool: WorkerPool;
  readonly runner: Runner;
  readonly operations: Operations;
  readonly jobs: Jobs;
  readonly approvals: Approvals;
  readonly #searchOptions: SearcherOptions;
  #searcher: Searcher | undefined;

  private constructor(
    readonly settings: Settings,
    readonly workspace: Workspace,
    readonly catalog: Catalog,
    searchOptions: SearcherOptions,
  ) {
    const limits = resolveLimits(settings.limits);
    this.pool = new WorkerPool({
      size: settings.workers ?? Math.min(4, availableParallelism()),
      sandbox: settings.sandbox,
      memoryBytes: Math.round(limits.memory_mb * 2 ** 20),
      workspace: workspace.root,
      scratchRoot: () => scratchRoot(workspace),
    });
    this.runner = new Runner(workspace, this.pool, limits);
    this.operations = new Operations(() => this.catalog, this.runner);
    this.jobs = new Jobs(workspace);
    this.approvals = new Approvals(workspace);
    this.#searchOptions = searchOptions;
  }

  static async open({
    workspace = ".",
    config,
    modelDir,
    onModelProgress,
    ...overrides
  }: EngineOptions = {}): Promise<Engine> {
    const settings = loadSettings(config, overrides);
    const search = { modelDir, contextual: settings.contextual, onProgress: onModelProgress };
    return new Engine(settings, new Workspace(workspace), await loadCatalog(settings.catalogs), search);
  }

  get searcher(): Searcher {
    this.#searcher ??= new Searcher(this.catalog, this.#searchOptions);
    return this.#searcher;
  }

  /** For a server: loads the search index, fetches the model and starts QGIS, all in the background. */
  warm(): void {
    const firstSearch = this.searcher.search({ query: "buffer" }).catch(() => {});
    // QGIS waits its turn, so that it does not slow the first answer on a small machine.
    firstSearch.then(() => {
      this.pool.warm();
      const mayFetch = this.settings.download_model && !(this.#searchOptions.modelDir ?? process.env.ALIDADE_MODEL_DIR);
      if (mayFetch) this.searcher.prepare().catch(() => {});
    });
  }

  /** Gives running work `graceMs` to finish, cancels the rest, and ends the workers. */
  async close(graceMs = 0): Promise<void> {
    await this.jobs.close(graceMs);
    await Promise.all([this.pool.close(), this.#searcher?.close()]);
  }
}
