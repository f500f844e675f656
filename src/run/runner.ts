import { existsSync } from "node:fs";
import { bindArguments } from "../arguments/bind.js";
import type { Call } from "../arguments/call.js";
import type { Catalog } from "../catalog/catalog.js";
import { runnableOperation } from "../catalog/operation.js";
import { AlidadeError, asAlidadeError } from "../core/errors.js";
import type { Limits } from "../core/limits.js";
import type { Bench } from "../datasets/dataset.js";
import { DIRECT_DRIVERS } from "../datasets/formats.js";
import { locateInput } from "../datasets/open.js";
import type { Manifest } from "../provenance/manifest.js";
import type { WorkerPool } from "../worker/pool.js";
import { recover } from "../workspace/commit.js";
import { signature } from "../workspace/dataset-files.js";
import { Scratch } from "../workspace/scratch.js";
import type { Workspace } from "../workspace/workspace.js";
import { executeByRegion } from "./by-region.js";
import { checkSpatialJoin, checkTally } from "./checks/borders.js";
import { checkResampling, checkZones } from "./checks/cells.js";
import { checkJoin, checkMerge } from "./checks/joins.js";
import { checkOverlap } from "./checks/overlap.js";
import { checkCoordinateColumns } from "./checks/shapes.js";
import { checkTextOrder, checkValues } from "./checks/values.js";
import { execute } from "./execute.js";
import { type Finished, finishOutput } from "./finish/index.js";
import { prepare } from "./prepare/index.js";
import { openInputs } from "./prepare/open-inputs.js";
import { publish, publishValues } from "./publish.js";
import { recordInputs, recordRun } from "./record.js";
import { measurements, type RunReport, summarise } from "./result.js";
import { Run } from "./run.js";
import { outputsOf, refuseCollision, resolveTargets, type Target } from "./targets.js";

export interface Progress {
  /** 0 to 100. */
  percent: number;
  message: string;
}

export interface RunControl {
  /** Names the run in its manifests. */
  id: string;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** A call whose arguments and paths have passed every check that needs no QGIS. */
export interface CheckedCall {
  call: Call;
  targets: Target[];
}

export interface Attempt {
  run: Run;
  finished: Finished[];
  record: Manifest;
}

/** The one path by which an operation runs: check, prepare, execute, verify, record. */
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
  async withBench<T>(work: (bench: Bench & { signal: AbortSignal }) => Promise<T>, cancel?: AbortSignal): Promise<T> {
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
        return work({ workspace, qgis, scratch, limits, signal: stop.signal, notes: [], warnings: [] });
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
    return this.attempt(checked, control, async ({ run, finished, record }) => {
      const outputs = finished.length > 0 ? await publish(run, finished, record, overwrite) : {};
      const main = outputs[run.operation.mainOutput?.name ?? ""] ?? Object.values(outputs)[0];
      return {
        operation: run.operation.id,
        summary: summarise(run, finished),
        outputs,
        values: record.values ?? {},
        manifest: main?.manifest ?? publishValues(run, control.id, record),
        rows_in: Object.fromEntries(
          run.vectors.map(({ original }) => [original.label, measurements(original).rows ?? 0]),
        ),
        crs_decisions: record.crs_decisions,
        repairs: run.repairs,
        notes: run.notes,
        checks: run.checks,
        warnings: run.warnings,
      };
    });
  }

  /** Runs a call up to its checked results, and hands them to `use` before they are thrown away. */
  attempt<T>({ call, targets }: CheckedCall, control: RunControl, use: (attempt: Attempt) => Promise<T>): Promise<T> {
    return this.withBench(async ({ qgis, scratch, signal }) => {
      const run = new Run({ ...call, values: { ...call.values } }, this.workspace, qgis, scratch, this.limits, signal);
      try {
        return await use(await carryOut(run, targets, control));
      } catch (error) {
        const { code, message, details } = asAlidadeError(error);
        throw new AlidadeError(code, message, { ...details, checks: run.checks, warnings: run.warnings });
      }
    }, control.signal);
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

function requireAlgorithm({ operation, qgis }: Run): void {
  const { algorithms, versions } = qgis.engine;
  const needed = operation.rules.needs ?? (operation.provider === "alidade" ? [] : [operation.id]);
  const lacking = needed.find((id) => (id === "exactextract" ? !qgis.engine.exactextract : !algorithms.includes(id)));
  if (!lacking) return;
  const fix =
    lacking.includes(":") && !lacking.startsWith("grass:") ? "It is in QGIS 3.44, which" : "It needs a part that";
  throw new AlidadeError(
    "OPERATION_UNAVAILABLE",
    `This QGIS (${versions.qgis}) lacks ${lacking}. ${fix} "alidade setup --own" installs.`,
  );
}

async function carryOut(run: Run, targets: Target[], { id, onProgress }: RunControl): Promise<Attempt> {
  const startedAt = new Date();
  const report = (percent: number, message: string): void => onProgress?.({ percent, message });
  requireAlgorithm(run);
  report(0, "Reading inputs");
  const paths = run.call.inputs.map(({ ref }) => run.workspace.resolveData(ref.path));
  const before = paths.map(signature).join();
  await openInputs(run);
  const members = run.inputs.flatMap(({ original }) => original.members);
  for (const target of targets) refuseCollision(target, target.real, members, run.workspace);
  const hashing = recordInputs(run);
  hashing.catch(() => {});

  const asked = await prepare(run, targets);
  checkOverlap(run);
  checkCoordinateColumns(run);
  checkMerge(run);
  checkTextOrder(run);
  checkResampling(run);
  report(5, `Running ${run.operation.id}`);
  const onEngine = (percent: number): void => report(5 + percent * 0.85, `Running ${run.operation.id}`);
  const execution = await (run.frame.byRegion && targets[0]
    ? executeByRegion(run, targets[0], onEngine)
    : execute(run, targets, onEngine));

  for (const path of execution.staged.values()) run.hashes.start(path);
  report(90, "Checking the result");
  const main = targets.find(({ parameter }) => parameter === run.operation.mainOutput) ?? targets[0];
  const finished: Finished[] = [];
  for (const target of targets) {
    finished.push(
      await finishOutput(run, execution.staged.get(target.parameter.name) as string, target, asked, target === main),
    );
  }
  await checkJoin(run, measurements(finished.find(({ target }) => target === main)?.result).rows);
  for (const check of [checkTally, checkSpatialJoin, checkZones]) await check(run);
  checkValues(run, execution.values);
  const inputs = await hashing;
  const steady = paths.map(signature).join() === before;
  const detail = steady
    ? "No input changed during the run."
    : "An input was changed by something else during the run. Run it again.";
  if (paths.length > 0) run.require("x-alidade:inputs_unchanged", steady, "INPUT_CHANGED", detail);
  return { run, finished, record: recordRun(run, { id, startedAt, inputs, targets, execution }) };
}
