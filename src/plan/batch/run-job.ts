import { expandPreset } from "../../catalog/presets.js";
import { asAlidadeError } from "../../core/errors.js";
import { questionAbout } from "../../run/operations.js";
import type { RunReport } from "../../run/result.js";
import type { RunControl } from "../../run/stages.js";
import { runPlan } from "../execute.js";
import type { PlanHost } from "../host.js";
import { findReusable, keepForReuse } from "../reuse.js";
import type { ReadyStep } from "../step.js";
import { type BatchJob, failure, type JobResult, type OperationJob, operationsOf, outputKey } from "./job.js";

function done(status: "ok" | "skipped", { outputs = {}, values, manifest, warnings }: Partial<RunReport>): JobResult {
  return { status, outputs: Object.values(outputs).map(({ path }) => path), values, manifest, warnings };
}

/** As in a plan, an unnamed output that cannot be reused is left as it is, and the job takes the next free name. */
async function readyJob(host: PlanHost, job: OperationJob): Promise<ReadyStep & { id: string }> {
  // A manifest records what a preset stood for.
  const { id, args } = expandPreset(host.operations.catalog(), job.operation, job.arguments);
  for (let copy = 1; ; copy++) {
    const prepared = host.operations.prepare(job.operation, job.arguments, outputKey(job, copy));
    const reusable = await findReusable(host, id, args, prepared);
    const taken = prepared.targets.some(({ occupied, parameter }) => occupied && !args[parameter.name]);
    if (reusable || !taken || job.overwrite) return { id, args, prepared, reusable };
  }
}

async function runOperationJob(host: PlanHost, job: OperationJob, control: RunControl): Promise<JobResult> {
  const { id, args, prepared, reusable } = await readyJob(host, job);
  if (reusable) return done("skipped", reusable);
  const stakes = await prepared.atStake(job.overwrite);
  if (stakes.length > 0) return { status: "blocked", question: questionAbout(stakes) };
  // Never told to overwrite, a run replaces what was there when it was prepared, but not what a twin has written since.
  const report = await prepared.run(control);
  if (!host.operations.sources.find(id)) keepForReuse(host, id, args, report);
  return done("ok", report);
}

async function attempt(host: PlanHost, job: BatchJob, control: RunControl): Promise<JobResult> {
  if ("operation" in job) return runOperationJob(host, job, control);
  const { status, question, steps, step_warnings, outputs, values, manifest } = await runPlan(host, job, control);
  if (status === "blocked") return { status, question };
  const reused = steps.every((step) => step.reused);
  return done(reused ? "skipped" : "ok", { outputs, values, manifest, warnings: step_warnings });
}

/** Whether the job calls no outside tool or function, other than those declared safe to repeat. */
export function isRepeatable({ operations }: PlanHost, job: BatchJob): boolean {
  return operationsOf(job).every((id) => {
    const outside = operations.sources.find(expandPreset(operations.catalog(), id, {}).id);
    return !outside || outside.repeatable;
  });
}

/** Runs one job unless it is done and unchanged. Never throws: a failure is a result. */
export async function runJob(host: PlanHost, job: BatchJob, control: RunControl): Promise<JobResult> {
  try {
    await host.operations.ready(operationsOf(job));
    return await attempt(host, job, control).catch((error) => {
      // Perhaps the same job, delivered twice, got there first. A second look finds it done, or finds it blocked.
      if (asAlidadeError(error).code !== "OUTPUT_CHANGED" || !isRepeatable(host, job)) throw error;
      return attempt(host, { ...job, overwrite: false }, control);
    });
  } catch (error) {
    return control.signal?.aborted ? { status: "not_run" } : failure(error);
  }
}
