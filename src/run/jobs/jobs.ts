import { existsSync, rmSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { AlidadeError, asAlidadeError } from "../../core/errors.js";
import { keepFresh, THIS_PROCESS } from "../../core/owned-folders.js";
import type { Workspace } from "../../workspace/workspace.js";
import type { Progress, RunControl } from "../stages.js";
import { History, type RunRecord } from "./history.js";

const POLL_MS = 250;
const MOST_TOKENS = 1000;

export type JobResult = { status: "ok" | "blocked" } & Record<string, unknown>;

/** How long a caller will wait, and how it follows or stops what it started. */
export interface Waiting {
  /** After this long the answer is `running`, and the job goes on. Absent: wait to the end. */
  patienceMs?: number;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface Job {
  record: RunRecord;
  done: Promise<JobResult>;
  stop: AbortController;
  listeners: Set<(progress: Progress) => void>;
}

export const cancelled = (): AlidadeError =>
  new AlidadeError("CANCELLED", "The run was cancelled. What it had not finished left no file.");

async function within<T>(promise: Promise<T>, ms: number | undefined): Promise<T | undefined> {
  if (ms === undefined) return promise;
  const timer = new AbortController();
  try {
    return await Promise.race([promise, sleep(ms, undefined, { signal: timer.signal })]);
  } finally {
    timer.abort();
  }
}

/** Work that outlives the call that started it: recorded, followed and cancelled by its id. */
export class Jobs {
  readonly history: History;
  /** Told of every change to every job of this process. */
  readonly watchers = new Set<(record: RunRecord) => void>();
  readonly #active = new Map<string, Job>();
  /** By run. A token is never written down, and its caller may have stopped waiting before the question came. */
  readonly #resumeTokens = new Map<string, string>();

  constructor(workspace: Workspace) {
    this.history = new History(workspace);
  }

  get running(): number {
    return this.#active.size;
  }

  get runningIds(): string[] {
    return [...this.#active.keys()];
  }

  resumeTokenOf(id: string): string | undefined {
    return this.#resumeTokens.get(id);
  }

  /** A client whose stream broke sends its call again; that joins the job it already started. */
  twin(kind: string, request: Record<string, unknown>): Job | undefined {
    const text = JSON.stringify(request);
    const same = ({ record, stop }: Job): boolean =>
      record.kind === kind && !stop.signal.aborted && JSON.stringify(record.request) === text;
    return [...this.#active.values()].find(same);
  }

  start(
    id: string,
    kind: string,
    request: Record<string, unknown>,
    work: (control: RunControl) => Promise<JobResult>,
  ): Job {
    const record: RunRecord = {
      version: 1,
      id,
      kind,
      state: "running",
      owner: THIS_PROCESS,
      started_at: new Date().toISOString(),
      request,
    };
    this.history.write(record);
    const stopHeartbeat = keepFresh(this.history.fileOf(id));
    const stop = new AbortController();
    const listeners = new Set<(progress: Progress) => void>();
    const onProgress = (progress: Progress): void => {
      if (progress.percent <= (record.progress?.percent ?? -1)) return;
      record.progress = progress;
      for (const listener of listeners) listener(progress);
      for (const watcher of this.watchers) watcher(record);
    };
    let saved = record.progress;
    const poll = setInterval(() => {
      if (existsSync(this.history.cancelFlag(id))) stop.abort(cancelled());
      if (saved !== record.progress) this.#save(record);
      saved = record.progress;
    }, POLL_MS * 2).unref();
    const finish = (ending: Partial<RunRecord>): void => {
      clearInterval(poll);
      stopHeartbeat();
      this.#active.delete(id);
      this.#save(Object.assign(record, ending, { progress: undefined, finished_at: new Date().toISOString() }));
      if (stop.signal.aborted) rmSync(this.history.cancelFlag(id), { force: true });
      for (const watcher of this.watchers) watcher(record);
    };
    const done = Promise.resolve()
      .then(() => work({ id, signal: stop.signal, onProgress }))
      .then(
        (result) => {
          if (typeof result.resume_token === "string") this.#resumeTokens.set(id, result.resume_token);
          for (const old of [...this.#resumeTokens.keys()].slice(0, -MOST_TOKENS)) this.#resumeTokens.delete(old);
          finish({ state: result.status, result: { ...result, resume_token: undefined } });
          return result;
        },
        (thrown) => {
          const { code, message, details } = asAlidadeError(thrown);
          const error = new AlidadeError(code, message, { ...details, run: id });
          finish({ state: stop.signal.aborted ? "cancelled" : "failed", error: error.toJSON() });
          throw error;
        },
      );
    done.catch(() => {});
    const job = { record, done, stop, listeners };
    this.#active.set(id, job);
    return job;
  }

  /** The job's result, or a handle to it once the caller's patience is out. */
  async follow(
    job: Job,
    { patienceMs, signal, onProgress }: Waiting,
  ): Promise<{ status: "ok" | "blocked" | "running"; run: string }> {
    const cancel = (): void => job.stop.abort(cancelled());
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    if (onProgress) job.listeners.add(onProgress);
    try {
      const hint = "It goes on. explain_run with wait: true gives the result, and cancel_run stops it.";
      const result = (await within(job.done, patienceMs)) ?? {
        status: "running" as const,
        progress: job.record.progress,
        hint,
      };
      return { ...result, run: job.record.id };
    } finally {
      signal?.removeEventListener("abort", cancel);
      if (onProgress) job.listeners.delete(onProgress);
    }
  }

  read(id?: string): RunRecord {
    return this.#active.get(id ?? this.history.ids().at(-1) ?? "")?.record ?? this.history.read(id);
  }

  /** A run's record once it has ended, or as it stands after `ms`. The run may be another process's. */
  async settled(id: string, ms = Infinity, signal?: AbortSignal): Promise<RunRecord> {
    const deadline = Date.now() + ms;
    while (this.read(id).state === "running" && Date.now() < deadline && !signal?.aborted) {
      await Promise.race([
        sleep(Math.min(POLL_MS, deadline - Date.now())),
        ...[this.#active.get(id)?.done.catch(() => {}) ?? []].flat(),
      ]);
    }
    return this.read(id);
  }

  async cancel(id: string): Promise<RunRecord> {
    if (this.read(id).state !== "running") return this.read(id);
    const own = this.#active.get(id);
    if (own) own.stop.abort(cancelled());
    else writeFileSync(this.history.cancelFlag(id), "");
    return this.settled(id, 10_000);
  }

  /** Lets running jobs finish for up to `graceMs`, then cancels the rest. */
  async close(graceMs = 0): Promise<void> {
    const all = (): Promise<unknown> => Promise.allSettled([...this.#active.values()].map((job) => job.done));
    await within(all(), graceMs);
    for (const job of this.#active.values()) job.stop.abort(cancelled());
    await all();
  }

  #save(record: RunRecord): void {
    try {
      this.history.write(record);
    } catch {
      // A full disk must not turn a finished run into a failure; its manifests are the lasting record.
    }
  }
}
