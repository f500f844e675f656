import { mkdirSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AlidadeError } from "../core/errors.js";
import { abandonedFolders, keepFresh, ownedName } from "../core/owned-folders.js";
import { launchWorker } from "./launch.js";
import { findQgis, requireQgis } from "./locate.js";
import { MemoryWatch } from "./memory.js";
import type { EngineFacts, Qgis } from "./protocol.js";
import { Worker } from "./worker.js";

export interface PoolOptions {
  size: number;
  sandbox: boolean;
  memoryBytes: number;
  /** The folder that workers may read. */
  workspace: string;
  /** Creates and returns the folder that they may write. Without it, they can write nothing in the workspace. */
  scratchRoot?(): string;
  headersOnly?: boolean;
  /** Folders of plugins to load. */
  plugins?: string[];
  /** Models by content, so that every worker has the very ones that were checked. */
  models?: { name: string; content: Uint8Array }[];
}

export interface Lease {
  qgis: Qgis;
  /** The scratch root under a path that is safe on a command line, whatever the workspace is called. */
  scratchAlias: string;
  /** Where the worker, GDAL and GRASS keep their own temporary files. */
  home: string;
}

/** Runs share the pool's `size`. One more worker may be started for looks, so that no run holds them up. */
export type Purpose = "run" | "look";

export interface PoolStatus {
  size: number;
  started: number;
  busy: number;
  queued: number;
  pids: number[];
}

const closed = (): AlidadeError => new AlidadeError("SHUTTING_DOWN", "alidade is shutting down; nothing was changed.");

const identityOf = (folder: string | undefined): string | undefined => folder && `${statSync(folder).ino} ${folder}`;

/** Warm workers, started when first needed and replaced when they end. */
export class WorkerPool {
  readonly #options: PoolOptions;
  readonly #homes = new Map<Worker, string>();
  readonly #scratchRoots = new WeakMap<Worker, string | undefined>();
  readonly #busy = new Map<Worker, Purpose>();
  readonly #waiting: { purpose: Purpose; wake(): void }[] = [];
  #closed = false;
  #swept = false;

  constructor(options: PoolOptions) {
    this.#options = options;
  }

  get status(): PoolStatus {
    const pids = this.#live.flatMap((worker) => worker.pid ?? []);
    return {
      size: this.#options.size,
      started: pids.length,
      busy: this.#busy.size,
      queued: this.#waiting.length,
      pids,
    };
  }

  /** What a started worker reported, if one has. */
  get engine(): EngineFacts | undefined {
    return this.#live.find((worker) => worker.engine)?.engine;
  }

  /** Starts workers in the background. A failure is left for the first run to report. */
  warm(count = 1): void {
    try {
      while (!this.#closed && this.#live.length < Math.min(count, this.#options.size) && findQgis()) {
        this.#start().keepProcessAlive(false);
      }
    } catch {}
  }

  /** Holds one worker for the length of `work`. Aborting `signal` kills that worker. */
  async use<T>(work: (lease: Lease) => Promise<T>, signal?: AbortSignal, purpose: Purpose = "run"): Promise<T> {
    const worker = await this.#acquire(purpose, signal);
    const abort = (): void => worker.end(signal?.reason);
    signal?.addEventListener("abort", abort);
    if (signal?.aborted) abort();
    const home = this.#homes.get(worker) as string;
    const memory = new MemoryWatch(worker.pid, this.#options.memoryBytes, (error) => worker.end(error));
    try {
      await worker.ready;
      return await work({ qgis: worker, scratchAlias: join(home, "scratch"), home });
    } catch (thrown) {
      const error = memory.explain(thrown);
      // What a failed allocation leaves behind cannot be trusted, or given back.
      if (error instanceof AlidadeError && error.code === "MEMORY_LIMIT") worker.end(error);
      throw error;
    } finally {
      memory.stop();
      signal?.removeEventListener("abort", abort);
      if (worker.alive) worker.keepProcessAlive(false);
      else await worker.exited;
      this.#busy.delete(worker);
      if (!worker.alive && worker.engine) this.warm();
      const next = this.#waiting.findIndex((waiter) => this.#hasRoomFor(waiter.purpose));
      if (next >= 0) this.#waiting.splice(next, 1)[0]?.wake();
    }
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const { wake } of this.#waiting.splice(0)) wake();
    const workers = [...this.#homes.keys()];
    for (const worker of workers) worker.end(closed());
    await Promise.all(workers.map((worker) => worker.exited));
  }

  get #live(): Worker[] {
    return [...this.#homes.keys()].filter((worker) => worker.alive);
  }

  #hasRoomFor(purpose: Purpose): boolean {
    const { size } = this.#options;
    const runs = [...this.#busy.values()].filter((one) => one === "run").length;
    // A look is soon over, so nothing starts the spare worker but a look that would wait for a run.
    const hasSpare = this.#live.length > size || (purpose === "look" && runs >= size);
    return this.#busy.size < size + Number(hasSpare) && (purpose === "look" || runs < size);
  }

  async #acquire(purpose: Purpose, signal?: AbortSignal): Promise<Worker> {
    while (!this.#hasRoomFor(purpose) && !this.#closed) await this.#nextFree(purpose, signal);
    if (this.#closed) throw closed();
    signal?.throwIfAborted();
    this.#retireStranded();
    const worker = this.#live.find((candidate) => !this.#busy.has(candidate)) ?? this.#start();
    this.#busy.set(worker, purpose);
    worker.keepProcessAlive(true);
    return worker;
  }

  /** A sandbox keeps the scratch folder that it started with, even once that has been deleted and made again. */
  #retireStranded(): void {
    const now = identityOf(this.#options.scratchRoot?.());
    for (const worker of this.#live)
      if (!this.#busy.has(worker) && this.#scratchRoots.get(worker) !== now) worker.end(closed());
  }

  #nextFree(purpose: Purpose, signal?: AbortSignal): Promise<void> {
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.#waiting.splice(
          this.#waiting.findIndex((waiter) => waiter.wake === wake),
          1,
        );
        reject(signal?.reason);
      };
      const wake = (): void => {
        signal?.removeEventListener("abort", leave);
        resolve();
      };
      signal?.addEventListener("abort", leave, { once: true });
      this.#waiting.push({ purpose, wake });
    });
  }

  #start(): Worker {
    const { workspace, sandbox, memoryBytes, plugins, headersOnly } = this.#options;
    const install = requireQgis();
    const scratch = this.#options.scratchRoot?.();
    if (!this.#swept) for (const old of abandonedFolders(tmpdir())) rm(old, { recursive: true }).catch(() => {});
    this.#swept = true;
    const home = join(tmpdir(), ownedName());
    mkdirSync(home, { mode: 0o700 });
    if (scratch) symlinkSync(scratch, join(home, "scratch"), "junction");
    const models = (this.#options.models ?? []).map(({ name, content }, index) => {
      const folder = join(home, "models", String(index));
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, name), content);
      return join(folder, name);
    });
    const child = launchWorker({
      install,
      home,
      sandbox,
      memoryBytes,
      plugins,
      models,
      readable: [workspace],
      writable: scratch ? [scratch] : [],
      headersOnly,
    });
    const worker = new Worker(child);
    this.#homes.set(worker, home);
    this.#scratchRoots.set(worker, identityOf(scratch));
    const stopHeartbeat = keepFresh(home);
    worker.exited
      .then(() => {
        stopHeartbeat();
        this.#homes.delete(worker);
        rmSync(home, { recursive: true, force: true, maxRetries: 3 });
      })
      .catch(() => {});
    return worker;
  }
}
