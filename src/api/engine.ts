import { availableParallelism } from "node:os";
import type { Catalog } from "../catalog/catalog.js";
import { loadCatalog } from "../catalog/load.js";
import { resolveLimits } from "../core/limits.js";
import { Approvals } from "../run/jobs/approvals.js";
import { Jobs } from "../run/jobs/jobs.js";
import { Operations } from "../run/operations.js";
import { Runner } from "../run/runner.js";
import { fitReply } from "../search/reply-size.js";
import type { SearchRequest, SearchResult } from "../search/schema.js";
import type { Searcher, SearcherOptions } from "../search/searcher.js";
import type { OperationDefinition } from "../sources/define-operation.js";
import { LiveSearch } from "../sources/live-search.js";
import { protectedPaths } from "../sources/protected-paths.js";
import { Additions, additionsToLoad } from "../sources/qgis/additions.js";
import { type ServerOption, splitServers } from "../sources/servers/in-process.js";
import { loadSettings, type Settings, type SettingsInput } from "../sources/settings.js";
import { outsideIds } from "../sources/source.js";
import { Sources } from "../sources/sources.js";
import { HeaderReader } from "../worker/header-reader.js";
import { WorkerPool } from "../worker/pool.js";
import { recover } from "../workspace/commit.js";
import { scratchRoot } from "../workspace/scratch.js";
import { Workspace } from "../workspace/workspace.js";
import { setupWarnings } from "./setup-warnings.js";

const LIKELY_CHOICES = 5;

export interface EngineOptions extends Omit<SettingsInput, "mcpServers"> {
  mcpServers?: Record<string, ServerOption>;
  /** Functions made with `defineOperation`. */
  operations?: readonly OperationDefinition[];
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
  readonly headers: HeaderReader;
  readonly runner: Runner;
  readonly operations: Operations;
  readonly jobs: Jobs;
  readonly approvals: Approvals;
  readonly sources: Sources;
  readonly #search: LiveSearch;

  private constructor(
    readonly settings: Settings,
    readonly workspace: Workspace,
    written: Catalog,
    config: string | undefined,
    searchOptions: SearcherOptions,
  ) {
    const limits = resolveLimits(settings.limits);
    const confinement = {
      sandbox: settings.sandbox,
      memoryBytes: Math.round(limits.memory_mb * 2 ** 20),
      workspace: workspace.root,
    };
    this.pool = new WorkerPool({
      ...confinement,
      size: settings.workers ?? Math.min(4, availableParallelism()),
      scratchRoot: () => scratchRoot(workspace),
      ...additionsToLoad(settings),
    });
    this.headers = new HeaderReader(this.pool, confinement);
    this.runner = new Runner(workspace, this.pool, limits);
    this.sources = new Sources({
      settings,
      written,
      protectedPaths: protectedPaths(config, settings),
      additions: new Additions(this.runner),
    });
    this.operations = new Operations(this.sources, this.runner);
    this.jobs = new Jobs(workspace);
    this.approvals = new Approvals(workspace);
    this.#search = new LiveSearch(() => this.catalog, searchOptions);
  }

  static async open({
    workspace = ".",
    config,
    modelDir,
    onModelProgress,
    mcpServers,
    operations = [],
    ...overrides
  }: EngineOptions = {}): Promise<Engine> {
    const servers = splitServers(mcpServers);
    const settings = loadSettings(config, { ...overrides, mcpServers: servers.settings });
    const search = {
      modelDir,
      contextual: settings.contextual,
      downloadAtNeed: settings.download_model,
      onProgress: onModelProgress,
    };
    const written = await loadCatalog(settings.catalogs, outsideIds(settings.mcpServers, operations));
    const engine = new Engine(settings, new Workspace(workspace), written, config, search);
    // If this fails, the first call that reads a dataset says why.
    await recover(engine.workspace).catch(() => {});
    await engine.sources.addServers(servers.inProcess);
    await engine.sources.addFunctions(operations, (path) => {
      const real = engine.workspace.resolveData(path);
      engine.operations.refuseProtected(real);
      return real;
    });
    return engine;
  }

  /** As it now stands: an outside server's tools join it when that server has answered. */
  get catalog(): Catalog {
    return this.sources.catalog;
  }

  get searcher(): Searcher {
    return this.#search.searcher;
  }

  /** Searches every source. A `hurried` search waits only briefly for a server that is still starting. */
  async search(request: SearchRequest, hurried = false): Promise<SearchResult> {
    const outages = await this.sources.refresh(hurried);
    const result = await this.#search.search(request);
    const more = [...outages, ...setupWarnings(this.catalog, result.candidates?.slice(0, LIKELY_CHOICES))];
    return more.length > 0 ? fitReply({ ...result, warnings: [...result.warnings, ...more] }) : result;
  }

  async prepareSearch(): Promise<void> {
    await this.sources.refresh(false);
    await this.#search.prepare();
  }

  /** For a server: connects its sources, loads the search index, fetches the model and starts QGIS, all in the background. */
  warm(): void {
    const firstSearch = this.search({ query: "buffer" }, true).catch(() => {});
    // QGIS waits its turn, so that it does not slow the first answer on a small machine.
    firstSearch.then(() => {
      this.pool.warm();
      const mayFetch =
        this.settings.download_model && !(this.#search.options.modelDir ?? process.env.ALIDADE_MODEL_DIR);
      if (mayFetch) this.prepareSearch().catch(() => {});
    });
  }

  /** Gives running work `graceMs` to finish, cancels the rest, and ends the workers. */
  async close(graceMs = 0): Promise<void> {
    await this.jobs.close(graceMs);
    await Promise.all([this.pool.close(), this.headers.close(), this.#search.close(), this.sources.close()]);
  }
}
