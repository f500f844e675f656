import { setTimeout as sleep } from "node:timers/promises";
import { type Job, Queue } from "bullmq";
import { AlidadeError } from "../../../core/errors.js";
import type { Workspace } from "../../../workspace/workspace.js";
import type { Dispatch } from "../batch.js";
import { failure, type JobResult } from "../job.js";
import type { QueueAddress } from "./address.js";
import { connect, queueName, unreachable } from "./connection.js";
import { MESSAGE_VERSION, type Request, readMessage, replySchema } from "./messages.js";

const POLL_MS = 200;
const CHUNK = 500;
/** With a try every half second, an outage of half a minute is waited out. */
const RETRIES = 60;
/** Results are removed as they are read. This clears those of a batch whose sender has gone. */
const KEPT = { age: 24 * 60 * 60 };

const lost = (why: string): JobResult => failure(new AlidadeError("JOB_LOST", `${why} Run the batch again.`));

function resultOf({ returnvalue, failedReason }: Job): JobResult {
  if (!returnvalue) return lost(`No worker finished this job (${failedReason}).`);
  try {
    return readMessage(replySchema, returnvalue).result;
  } catch (error) {
    return failure(error);
  }
}

async function inChunks<T>(items: T[], work: (chunk: T[]) => Promise<unknown>): Promise<void> {
  for (let at = 0; at < items.length; at += CHUNK) await work(items.slice(at, at + CHUNK));
}

/** Sends jobs to the workspace's queue. Results are polled, not subscribed to, so that none is missed in an outage. */
export const onQueue =
  (workspace: Workspace, address: QueueAddress, onNoWorker: () => void): Dispatch =>
  async (jobs, { id: batch, signal }, settle) => {
    const name = await queueName(workspace);
    const connection = await connect(address, RETRIES);
    const queue = new Queue(name, { connection }).on("error", () => {});
    const pending = new Map(jobs.map((entry) => [`${batch}.${entry.line}`, entry]));

    const collect = async (id: string): Promise<void> => {
      const entry = pending.get(id);
      const ended = entry && (await queue.getJob(id));
      if (!entry || !ended) return;
      pending.delete(id);
      settle(entry, resultOf(ended));
      await queue.remove(id);
    };

    try {
      await inChunks([...pending], (chunk) =>
        queue.addBulk(
          chunk.map(([run, { job }]) => ({
            name: "job",
            data: { version: MESSAGE_VERSION, run, job } satisfies Request,
            opts: { jobId: run, attempts: 3, removeOnComplete: KEPT, removeOnFail: KEPT },
          })),
        ),
      );
      let unattended = false;
      while (pending.size > 0 && !signal?.aborted) {
        await sleep(POLL_MS);
        // Counted first: if nothing was left to do then, whatever has not ended by now is gone.
        const { waiting, active, delayed } = await queue.getJobCounts("waiting", "active", "delayed");
        await inChunks(await queue.getRanges(["completed", "failed"], 0, -1), (ids) => Promise.all(ids.map(collect)));
        if (!waiting && !active && !delayed) {
          for (const entry of pending.values()) settle(entry, lost("Redis no longer has this job."));
          pending.clear();
        }
        // Some hosted services refuse to list their clients.
        const idle = pending.size > 0 && !active && (await queue.getWorkersCount().catch(() => 1)) === 0;
        if (idle && !unattended) onNoWorker();
        unattended = idle;
      }
      // A job that a worker holds cannot be withdrawn, and runs to its end.
      await inChunks([...pending.keys()], (ids) => Promise.all(ids.map((id) => queue.remove(id))));
    } catch (error) {
      throw unreachable(address, error);
    } finally {
      await queue.close();
      connection.disconnect();
    }
  };
