import { existsSync } from "node:fs";
import { bindArguments } from "../arguments/bind.js";
import type { Catalog } from "../catalog/catalog.js";
import { runnableOperation } from "../catalog/operation.js";
import { AlidadeError, asAlidadeError } from "../core/errors.js";
import type { Limits } from "../core/limits.js";
import type { Bench } from "../datasets/dataset.js";
import { DIRECT_DRIVERS } from "../datasets/formats.js";
import { locateInput } from "../datasets/open.js";
import type { WorkerPool } from "../worker/pool.js";
import { recover } from "../workspace/commit.js";
import { Scratch } from "../workspace/scratch.js";
import type { Workspace } from "../workspace/workspace.js";
import { mainOf } from "./door-out/output.js";
import { publish, publishValues } from "./publish.js";
import type { RunReport } from "./result.js";
import { reportOf } from "./result.js";
import type { Attempt, CheckedCall, RunControl } from "./stages.js";
import { carryOut } from "./stages.js";
import { outputsOf, resolveTargets, type Target } from "./targets.js";

/** Lends the stages of a run their worker and scratch folder, and publishes what they make. */
export class Runner {
  #recovered: Promise<void> | undefined;

  constructor(
    readonly workspace: Workspace,
    readonly pool: WorkerPool,
    readonly limits: Limits,
  ) {}

  check(catalog: Catalog, operation: string, args: Record<string, unknown>, runId: string): CheckedCall {
    const call = bindArguments(runnableOperation(catalog, operation), args);
    const targets = resolveTargets(this.workspace, call, outputsOf(call, runId));
    for (const { ref } of call.inputs) locateInput(this.workspace, ref.path, this.limits.input_mb);
    return { call, targets };
  }

  /** Lends a worker and a scratch folder, under the time limit. */
  async withBench<T>(work: (bench: Bench) => Promise<T>, cancel?: AbortSignal): Promise<T> {
    const { workspace, limits } = this;
    this.#recovered ??= recover(workspace).catch(() => {});
    await this.#recovered;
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
    try {
      return await this.pool.use(({ qgis, scratchAlias }) => {
        timer = setTimeout(late, Math.min(limits.run_seconds * 1000, 2 ** 31 - 1));
        scratch = new Scratch(workspace, scratchAlias);
        return work({ workspace, qgis, scratch, limits, signal: stop.signal });
      }, stop.signal);
    } catch (error) {
      throw asAlidadeError(stop.signal.aborted ? stop.signal.reason : error);
    } finally {
      clearTimeout(timer);
      cancel?.removeEventListener("abort", forward);
      scratch?.remove();
    }
  }

  /** What running would replace, in words; empty if nothing. A new layer in a GeoPackage replaces nothing. */
  async atStake(targets: Target[]): Promise<{ path: string; what: string }[]> {
    const stakes: { path: string; what: string }[] = [];
    for (const { real, ref, kind } of targets.filter((target) => target.occupied)) {
      const layers = /\.gpkg$/i.test(real) && existsSync(real) ? await this.#layersOf(real) : undefined;
      const has = layers?.some((layer) => layer.toLowerCase() === ref.layername?.toLowerCase());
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
  run(checked: CheckedCall, control: RunControl, overwrite = false): Promise<RunReport> {
    return this.attempt(checked, control, async (attempt) => {
      const outputs = attempt.finished.length > 0 ? await publish(attempt, overwrite) : {};
      const main = outputs[mainOf(attempt.finished)?.target.parameter.name ?? ""];
      return reportOf(attempt, outputs, main?.manifest ?? publishValues(attempt));
    });
  }

  /** Runs a call up to its checked results, and hands them to `use` before they are thrown away. */
  attempt<T>(checked: CheckedCall, control: RunControl, use: (attempt: Attempt) => Promise<T>): Promise<T> {
    return this.withBench(async (bench) => use(await carryOut(bench, checked, control)), control.signal);
  }

  #layersOf(path: string): Promise<string[] | undefined> {
    return this.withBench(async ({ qgis }) => {
      // No layer has this name, so the reply is the list and nothing is read.
      const found = await qgis
        .call("inspect", { path, drivers: DIRECT_DRIVERS, layer: "\0", max_cells: 0 })
        .catch(() => undefined);
      return found?.type === "container" ? found.layers : undefined;
    });
  }
}
