import { z } from "zod";
import { plural } from "../../core/text.js";
import type { Progress } from "../../run/stages.js";
import { type Entry, jobResultSchema, STATUSES } from "./job.js";

export const batchReportSchema = z.object({
  summary: z.string(),
  all_done: z.boolean().describe("Whether every job is ok or skipped."),
  counts: z.record(z.enum(STATUSES), z.number()),
  seconds: z.number(),
  jobs: z.array(
    jobResultSchema.extend({
      line: z.number().describe("From 1: the job's line in the file, or its place in the list."),
      operation: z.string().optional().describe('An id, or "plan".'),
      input: z.string().optional().describe("The file that the template was filled in with."),
    }),
  ),
});

export type BatchReport = z.infer<typeof batchReportSchema>;

export function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

export function reportOn(entries: Entry[], seconds: number): BatchReport {
  const jobs = entries.map(({ line, input, job, result = { status: "not_run" as const } }) => {
    return { line, operation: job && ("operation" in job ? job.operation : "plan"), input, ...result };
  });
  const count = (status: string): number => jobs.filter((job) => job.status === status).length;
  const counts = Object.fromEntries(STATUSES.map((status) => [status, count(status)])) as BatchReport["counts"];
  const warned = jobs.filter(({ warnings }) => warnings?.length).length;
  const parts = STATUSES.filter((status) => counts[status]).map((one) => `${counts[one]} ${one.replace("_", " ")}`);
  return {
    summary: `${plural(jobs.length, "job")} in ${duration(seconds)}: ${parts.join(", ")}${warned ? `; ${warned} with warnings` : ""}.`,
    all_done: counts.ok + counts.skipped === jobs.length,
    counts,
    seconds,
    jobs,
  };
}

/** Counts jobs as they end. Time left goes by those that ran, since a skipped one takes next to none. */
export class Tally {
  #ended = 0;
  #failed = 0;
  #ran = 0;
  #firstRanAt = 0;

  constructor(readonly total: number) {}

  add(status: (typeof STATUSES)[number], now = performance.now()): Progress {
    this.#ended++;
    if (status === "failed") this.#failed++;
    // The clock starts at the first result, which leaves out the start of QGIS.
    if (status === "ok" && this.#ran++ === 0) this.#firstRanAt = now;
    const left = this.total - this.#ended;
    const seconds = (left * (now - this.#firstRanAt)) / (this.#ran - 1) / 1000;
    const parts = [
      `${this.#ended} of ${this.total}`,
      this.#failed > 0 && `${this.#failed} failed`,
      this.#ran > 2 && left > 0 && `about ${duration(seconds)} left`,
    ];
    return { percent: (100 * this.#ended) / this.total, message: parts.filter(Boolean).join(", ") };
  }
}
