import type { Call } from "../arguments/call.js";
import { AlidadeError, asAlidadeError } from "../core/errors.js";
import { type Finding, refuseFailed, sortFindings } from "../core/findings.js";
import type { Bench } from "../datasets/dataset.js";
import type { Manifest } from "../provenance/manifest.js";
import { HashesAhead } from "../workspace/hash.js";
import { CHECKS_AFTER, CHECKS_BEFORE } from "./checks/all.js";
import { checkInputsUnchanged, stateOfInputs } from "./checks/unchanged.js";
import { needsSurvey } from "./door-in/cell-values.js";
import { openInputs } from "./door-in/open-inputs.js";
import { doorFor } from "./door-in/steps.js";
import { finishOutput } from "./door-out/finish.js";
import { withCallersGrid } from "./door-out/grid-values.js";
import { type Finished, mainOf } from "./door-out/output.js";
import { requireAlgorithm } from "./engine/available.js";
import { runEngine } from "./engine/run-engine.js";
import { amend, type Job } from "./job.js";
import { recordInputs, recordRun } from "./record.js";
import type { Target } from "./targets.js";

export interface Progress {
  /** 0 to 100. */
  percent: number;
  message: string;
}

export interface RunControl {
  /** Names the run in its manifests. */
  id: string;
  signal?: AbortSignal;
  /** Nothing is published before this. Not for a layer of a GeoPackage, whose merging needs the worker. */
  turn?: Promise<void>;
  onProgress?: (progress: Progress) => void;
}

/** A call whose arguments and paths have passed every check that needs no QGIS. */
export interface CheckedCall {
  call: Call;
  targets: Target[];
}

/** A run up to its checked results, which still wait in the scratch folder. */
export interface Attempt {
  bench: Bench;
  job: Job;
  finished: Finished[];
  record: Manifest;
  hashes: HashesAhead;
}

/**
 * Door in, engine, door out, checks. A failure carries what had been found up to it. A series is too long to read
 * twice, so the door surveys its cells only if the engine has met some that may be gaps, and the run then starts again.
 */
export async function carryOut(
  bench: Bench,
  { call, targets }: CheckedCall,
  control: RunControl,
  unread = Boolean(call.operation.rules.series),
): Promise<Attempt> {
  const startedAt = new Date();
  const report = (percent: number, message: string): void => control.onProgress?.({ percent, message });
  const findings: Finding[] = [];
  const heard = <Value extends { findings?: Finding[] }>(value: Value): Value => {
    findings.push(...(value.findings ?? []));
    refuseFailed(value.findings ?? []);
    return value;
  };
  try {
    requireAlgorithm(bench.qgis.engine, call.operation);
    report(0, "Reading inputs");
    const before = stateOfInputs(bench.workspace, call);
    let { job } = heard(await openInputs(bench, call, targets, unread));
    const hashing = recordInputs(bench, job);
    hashing.catch(() => {});
    for (const step of doorFor(job)) job = amend(job, heard(await step(bench, job)));
    for (const check of CHECKS_BEFORE) heard({ findings: await check(bench, job) });

    const running = (percent: number): void => report(5 + percent * 0.85, `Running ${call.operation.id}`);
    running(0);
    const ran = heard(await runEngine(bench, job, running));
    if (unread && needsSurvey(job, ran.values.input_range)) return carryOut(bench, { call, targets }, control, false);
    const hashes = new HashesAhead(ran.staged.values());

    report(90, "Checking the result");
    const finished: Finished[] = [];
    for (const target of targets) finished.push(heard(await finishOutput(bench, job, ran, target)));
    const execution = withCallersGrid(job, ran, mainOf(finished));
    const results = { finished, main: mainOf(finished), values: execution.values };
    for (const check of CHECKS_AFTER) heard({ findings: await check(bench, job, results) });
    const inputs = await hashing;
    heard({ findings: checkInputsUnchanged(bench.workspace, call, before) });

    const record = recordRun(bench, job, { id: control.id, startedAt, inputs, execution, finished, findings });
    return { bench, job, finished, record, hashes };
  } catch (error) {
    const { code, message, details } = asAlidadeError(error);
    const { checks, warnings } = sortFindings(findings);
    throw new AlidadeError(code, message, { ...details, checks, warnings });
  }
}
