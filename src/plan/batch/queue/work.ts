import { once } from "node:events";
import { type Job, Worker } from "bullmq";
import { AlidadeError } from "../../../core/errors.js";
import { THIS_PROCESS } from "../../../core/owned-folders.js";
import { recover } from "../../../workspace/commit.js";
import type { PlanHost } from "../../host.js";
import { failure, type JobResult, operationsOf, parseJob } from "../job.js";
import { isRepeatable, runJob } from "../run-job.js";
import type { QueueAddress } from "./address.js";
import { connect, queueName, unreachable } from "./connection.js";
import { MESSAGE_VERSION, type Reply, readMessage, requestSchema } from "./messages.js";

/** A job whose worker has been silent this long goes to another. */
const LOCK_MS = 15_000;

export interface WorkerListener {
  onReady(queue: string): void;
  onResult(run: string, result: JobResult): void;
  onTrouble(error: AlidadeError): void;
}

/** Nothing on the queue is trusted: the job passes this host's own checks, lists and limits. */
async function take(host: PlanHost, { data, attemptsStarted }: Job): Promise<JobResult> {
  const request = readMessage(requestSchema, data);
  const job = parseJob(request.job);
  await recover(host.workspace);
  if (attemptsStarted > 1) {
    await host.operations.ready(operationsOf(job));
    if (!isRepeatable(host, job)) {
      const problem = "A worker stopped during this job, which calls a tool that is not declared safe to repeat.";
      throw new AlidadeError("JOB_LOST", `${problem} See whether the call took effect before you run it again.`);
    }
  }
  return runJob(host, job, { id: request.run });
}

/** Takes the workspace's jobs until `stop` is aborted, and then finishes those in hand. */
export async function workQueue(
  host: PlanHost,
  address: QueueAddress,
  stop: AbortSignal,
  listener: WorkerListener,
): Promise<void> {
  const { pool } = host.runner;
  const name = await queueName(host.workspace);
  const connection = await connect(address, null);
  try {
    // A host whose QGIS does not start would fail the whole queue in seconds, so it never joins.
    pool.warm(pool.status.size);
    await pool.use(async () => {});
    const handle = async (message: Job): Promise<Reply> => {
      const result = await take(host, message).catch(failure);
      // The signal that stops us may have reached QGIS too; that is no fault of the job's.
      if (stop.aborted && result.error?.code === "WORKER_CRASHED") throw new Error("its worker was stopped");
      listener.onResult(String(message.id), result);
      return { version: MESSAGE_VERSION, result: { ...result, worker: `${THIS_PROCESS.host}/${THIS_PROCESS.pid}` } };
    };
    const worker = new Worker(name, handle, {
      connection,
      concurrency: pool.status.size,
      lockDuration: LOCK_MS,
      stalledInterval: LOCK_MS / 3,
      maxStalledCount: 3,
    });
    let troubledAt = 0;
    worker.on("error", (error) => {
      if (Date.now() - troubledAt < LOCK_MS) return;
      troubledAt = Date.now();
      listener.onTrouble(unreachable(address, error));
    });
    await worker.waitUntilReady();
    listener.onReady(name);
    if (!stop.aborted) await once(stop, "abort");
    // With Redis away, results cannot be handed in, and waiting to do so would never end.
    await worker.close(connection.status !== "ready");
  } finally {
    connection.disconnect();
  }
}
