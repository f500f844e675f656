import { AlidadeError, messageOf } from "../../core/errors.js";
import { type Entry, failure, parseJob } from "./job.js";

export const MAX_JOBS = 100_000;

export function requireCount(count: number): void {
  if (count === 0) throw new AlidadeError("BATCH_EMPTY", "The batch has no jobs. Give at least one.");
  if (count > MAX_JOBS)
    throw new AlidadeError("BATCH_TOO_LARGE", `The batch has ${count} jobs, and the limit is ${MAX_JOBS}. Split it.`);
}

/** What cannot be read as a job is that job's failure, and no other's. */
export function entryOf(line: number, read: () => unknown): Entry {
  try {
    return { line, job: parseJob(read()) };
  } catch (error) {
    return { line, result: failure(error) };
  }
}

export function readList(jobs: unknown[]): Entry[] {
  requireCount(jobs.length);
  return jobs.map((job, index) => entryOf(index + 1, () => job));
}

function parseLine(text: string, line: number): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const message = `Line ${line} is not JSON (${messageOf(error)}). Write each job whole on one line.`;
    throw new AlidadeError("INVALID_JSON", message);
  }
}

/** JSON Lines. Blank lines are passed over but counted, so that numbers match an editor's. */
export function readLines(text: string): Entry[] {
  const lines = text.split(/\r\n?|\n/).flatMap((one, index) => (one.trim() ? [[one.trim(), index + 1] as const] : []));
  requireCount(lines.length);
  return lines.map(([one, line]) => entryOf(line, () => parseLine(one, line)));
}
