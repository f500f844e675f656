import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { bindArguments } from "../arguments/bind.js";
import type { Catalog } from "../catalog/catalog.js";
import { runnableOperation } from "../catalog/operation.js";
import { AlidadeError, asAlidadeError } from "../core/errors.js";
import type { Limits } from "../core/limits.js";
import type { Bench } from "../datasets/dataset.js";
import { locateInput } from "../datasets/open.js";
import { Recall } from "../datasets/recall.js";
import type { Purpose, WorkerPool } from "../worker/pool.js";
import { DatasetCache } from "../workspace/cache.js";
import { recover, sweep } from "../workspace/commit.js";
import { Scratch } from "../workspace/scratch.js";
import { canWriteIn, type Workspace } from "../workspace/workspace.js";
import { watchDisk } from "./disk-watch.js";
import { isLayerOf, layersIn } from "./door-out/container.js";
import { mainOf } from "./door-out/output.js";
import { publish, publishValues } from "./publish.js";
import type { RunReport } from "./result.js";
import { reportOf } from "./result.js";
import type { Attempt, CheckedCall, RunControl } from "./stages.js";
import { carryOut } from "./stages.js";
import { outputsOf, resolveTargets, type Target } from "./targets.js";

/** Lends the stages of a run their worker and scratch folder, and publishes what they make. */
export class Runner {
  readonly cache: DatasetCache;

  constructor(
    readonly workspace: Workspace,
    readonly pool: WorkerPool,
    readonly limits: Limits,
  ) {
    this.cache = new DatasetCache(workspace, limits.cache_mb * 1e6);
  }

  check(catalog: Catalog, operation: string, args: Record<string, unknown>, runId: string): CheckedCall {
    const call = bindArguments(runnableOperation(catalog, operation), args);
    const targets = resolveTargets(this.workspace, call, outputsOf(call, runId));
    for (const { ref } of call.inputs) locateInput(this.workspace, ref.path, this.limits.input_mb);
    return { call, targets };
  }

  /** Lends a worker and a scratch folder, under the limits on time and disk. */
  withBench<T>(work: (bench: Bench) => Promise<T>, cancel?: AbortSignal): Promise<T> {
    return this.#lend("run", work, async (result) => result, cancel);
  }

  /** The same, for a look at a dataset, which does not wait for runs to end. */
  toLook<T>(work: (bench: Bench) => Promise<T>, cancel?: AbortSignal): Promise<T> {
    return this.#lend("look", work, async (result) => result, cancel);
  }

  /** `finish` still has the scratch folder, but the worker has gone back to the pool. */
  async #lend<Made, T>(
    purpose: Purpose,
    work: (bench: Bench) => Promise<Made>,
    finish: (made: Made) => Promise<T>,
    cancel?: AbortSignal,
  ): Promise<T> {
    const { workspace, limits } = this;
    const stop = new AbortController();
    const forward = (): void => stop.abort(cancel?.reason);
    cancel?.throwIfAborted();
    cancel?.addEventListener("abort", forward);
    const fix = "Work on a smaller area, or raise limits.run_seconds in the settings.";
    const late = (): void =>
      stop.abort(
        new AlidadeError(
          "TIME_LIMIT",
          `Stopped at the time limit of ${limits.run_seconds} s; no file was changed. ${fix}`,
        ),
      );
    let timer: NodeJS.Timeout | undefined;
    let scratch: Scratch | undefined;
    let stopWatching: (() => void) | undefined;
    try {
      const made = await this.pool.use(
        async ({ qgis, scratchAlias, home }) => {
          timer = setTimeout(late, Math.min(limits.run_seconds * 1000, 2 ** 31 - 1));
          await recover(workspace, stop.signal);
          sweep(workspace);
          scratch = new Scratch(workspace, scratchAlias);
          stopWatching = watchDisk([scratch.real, home], limits, (error) => stop.abort(error));
          return work({ workspace, qgis: new Recall(this.cache, qgis), scratch, limits, signal: stop.signal });
        },
        stop.signal,
        purpose,
      );
      clearTimeout(timer);
      stopWatching?.();
      return await finish(made);
    } catch (error) {
      throw asAlidadeError(stop.signal.aborted ? stop.signal.reason : error);
    } finally {
      clearTimeout(timer);
      stopWatching?.();
      cancel?.removeEventListener("abort", forward);
      scratch?.remove();
    }
  }

  /** What running would replace, in words; empty if nothing. A new layer in a GeoPackage replaces nothing. */
  async atStake(targets: Target[]): Promise<{ path: string; what: string }[]> {
    const stakes: { path: string; what: string }[] = [];
    for (const target of targets.filter(({ occupied }) => occupied)) {
      const { real, ref, kind } = target;
      const isContainer = /\.gpkg$/i.test(real) && existsSync(real);
      const layers = isContainer ? await this.toLook((bench) => layersIn(bench, real)) : undefined;
      const has = layers?.some((layer) => isLayerOf(target, layer));
      if (ref.layername && layers && !has) continue;
      const whole = `the ${kind === "folder" ? "folder" : "file"} ${ref.path}${layers?.length ? `, with its layers ${layers.join(", ")}` : ""}`;
      const what = !existsSync(real)
        ? `files that share the name of ${ref.path}`
        : has
          ? `the layer ${ref.layername} of ${ref.path}`
          : whole;
      stakes.push({ path: this.workspace.relative(real), what });
    }
    return stakes;
  }

  /** Runs a call and publishes its outputs. With `overwrite`, even over files that appeared meanwhile. */
  async run(checked: CheckedCall, control: RunControl, overwrite = false): Promise<RunReport> {
    const barred = checked.targets.find(({ real }) => !canWriteIn(dirname(real)));
    if (barred) {
      const message = `The folder of ${barred.ref.path} is read-only. Choose a path that this user may write.`;
      throw new AlidadeError("PERMISSION_DENIED", message);
    }
    const work = async (bench: Bench) => {
      const attempt = await carryOut(bench, checked, control);
      return { attempt, moveIn: await publish(attempt, overwrite) };
    };
    const finish = async ({ attempt, moveIn }: Awaited<ReturnType<typeof work>>): Promise<RunReport> => {
      if (control.turn) await control.turn.then(() => control.signal?.throwIfAborted());
      const outputs = await moveIn();
      const main = outputs[mainOf(attempt.finished)?.target.parameter.name ?? ""];
      return reportOf(attempt, outputs, main?.manifest ?? publishValues(attempt));
    };
    return this.#lend("run", work, finish, control.signal);
  }

  /** Runs a call up to its checked results, and hands them to `use` before they are thrown away. */
  attempt<T>(checked: CheckedCall, control: RunControl, use: (attempt: Attempt) => Promise<T>): Promise<T> {
    return this.withBench(async (bench) => use(await carryOut(bench, checked, control)), control.signal);
  }
}
