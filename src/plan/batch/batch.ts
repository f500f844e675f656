import { defaultMaxListeners, setMaxListeners } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { AlidadeError, asAlidadeError } from "../../core/errors.js";
import type { RunControl } from "../../run/stages.js";
import type { PlanHost } from "../host.js";
import { withoutConflicts } from "./conflicts.js";
import type { Entry, JobResult, Runnable } from "./job.js";
import { type BatchReport, reportOn, Tally } from "./report.js";
import { runJob } from "./run-job.js";

/** Gets jobs run somewhere, and tells `settle` of each as it ends. Stops early once the control is aborted. */
export type Dispatch = (
  jobs: Runnable[],
  control: RunControl,
  settle: (entry: Entry, result: JobResult) => void,
) => Promise<void>;

/** As many jobs at a time as there are workers, so that other callers of a server wait for one job at most. */
export const onLocalWorkers =
  (host: PlanHost): Dispatch =>
  async (jobs, { id, signal }, settle) => {
    const waiting = jobs.values();
    const lane = async (): Promise<void> => {
      for (const entry of waiting) {
        if (signal?.aborted) return;
        settle(entry, await runJob(host, entry.job, { id: `${id}.${entry.line}`, signal }));
        // Jobs that are refused never wait for anything, and a long row of them must not stall a server.
        await nextTurn();
      }
    };
    const lanes = host.runner.pool.status.size;
    if (signal) setMaxListeners(lanes + defaultMaxListeners, signal);
    await Promise.all(Array.from({ length: lanes }, lane));
  };

/** Runs every job, whatever becomes of the others. A batch that is cut short throws, with its report as the details. */
export async function runBatch(
  host: PlanHost,
  given: Entry[],
  control: RunControl,
  { overwrite = false, dispatch = onLocalWorkers(host) }: { overwrite?: boolean; dispatch?: Dispatch } = {},
): Promise<BatchReport> {
  const began = Date.now();
  const own = given.map(({ job, ...entry }) => ({ ...entry, job: job && { overwrite, ...job } }));
  const entries = await withoutConflicts(host, own, control.signal);
  const tally = new Tally(entries.length);
  const settle = (entry: Entry, result: JobResult): void => {
    entry.result = result;
    const progress = tally.add(result.status);
    control.onProgress?.(progress);
  };
  const report = (): BatchReport => reportOn(entries, (Date.now() - began) / 1000);
  const runnable = entries.filter((entry): entry is Runnable => !entry.result);
  for (const entry of entries) if (entry.result) settle(entry, entry.result);
  try {
    await dispatch(runnable, control, settle);
    control.signal?.throwIfAborted();
    return report();
  } catch (error) {
    const { code, message } = asAlidadeError(error);
    const sofar = report();
    if (!runnable.some(({ result }) => result)) throw error;
    throw new AlidadeError(code, `${message} ${sofar.summary} Run the batch again to go on from there.`, sofar);
  }
}
