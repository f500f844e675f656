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

/** The jobs of a text that is one JSON list, or one job over several lines. */
function wholeList(text: string): unknown[] | undefined {
  try {
    return /^(\[|\{\s*\n)/.test(text) ? [JSON.parse(text)].flat() : undefined;
  } catch {
    return undefined;
  }
}

/** JSON Lines, or one JSON list. Blank lines, comments and code fences are counted, so that numbers match an editor's. */
export function readLines(text: string): Entry[] {
  const all = text
    .replace("\x1a", "")
    .split(/\r\n?|\n/)
    .map((one) => (/^\s*(```|\/\/|#)/.test(one) ? "" : one.trim()));
  const list = wholeList(all.join("\n").trim());
  if (list) return readList(list);
  const lines = all.flatMap((one, index) => (one ? [[one.replace(/,$/, ""), index + 1] as const] : []));
  requireCount(lines.length);
  return lines.map(([one, line]) => entryOf(line, () => parseLine(one, line)));
}
