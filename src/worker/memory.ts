import { readdirSync, readFileSync } from "node:fs";
import { AlidadeError } from "../core/errors.js";

const SAMPLE_MS = 150;
/** So near the limit, a worker that fails for no stated reason has failed for want of memory. */
const NEAR = 0.8;

/**
 * The kernel's cap on one process lies this far above the limit. It stops one huge allocation, while steady growth is
 * stopped by the watch: libraries that are refused a small allocation crash without a word, or ask again for ever.
 */
export const HEADROOM_BYTES = 512 * 2 ** 20;

/** How Python, C++, Qt, GDAL, SQLite, GRASS and the C library say it. */
export const OUT_OF_MEMORY =
  /MemoryError|bad_alloc|bad_array_new_length|Out of memory|(cannot|unable to|failed to|could not) allocate|not enough memory|memory allocation (still )?failed|failed to map segment/i;

export const memoryError = (evidence: string, details: Record<string, unknown> = {}): AlidadeError =>
  new AlidadeError(
    "MEMORY_LIMIT",
    "The run needed more memory than a worker may use. Work on a smaller area or coarser cells, or raise " +
      `limits.memory_mb in the settings. ${evidence}`,
    details,
  );

/** Empty if the process has gone, or this is not Linux. */
function fromProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}

const oomKills = (): number => Number(/^oom_kill (\d+)/m.exec(fromProc("vmstat"))?.[1] ?? 0);

function sessionOf(pid: string): number {
  const stat = fromProc(`${pid}/stat`);
  return Number(stat.slice(stat.lastIndexOf(")") + 2).split(" ")[3]);
}

const bytesHeldBy = (pid: string): number =>
  1024 * Number(/^RssAnon:\s*(\d+)/m.exec(fromProc(`${pid}/status`))?.[1] ?? 0);
const megabytes = (bytes: number): number => Math.round(bytes / 2 ** 20);

/** Follows the memory of a worker together with the GDAL and GRASS programs under it, for the length of one job. */
export class MemoryWatch {
  readonly #killsBefore = oomKills();
  readonly #timer: NodeJS.Timeout | undefined;
  #members = new Map<string, boolean>();
  #held = 0;

  constructor(
    readonly leader: number | undefined,
    readonly limit: number,
    onExcess: (error: AlidadeError) => void,
  ) {
    if (process.platform !== "linux") return;
    this.#timer = setInterval(() => {
      const before = this.#held;
      this.#held = this.#measure();
      // A child counts its parent's pages too until it has started its own program, so one sample proves nothing.
      if (Math.min(before, this.#held) > limit) onExcess(memoryError(this.#lastSeen));
    }, SAMPLE_MS).unref();
  }

  stop(): void {
    clearInterval(this.#timer);
  }

  /** The failure as MEMORY_LIMIT, if that is what lies behind it. */
  explain(error: unknown): unknown {
    const unexplained = ["WORKER_CRASHED", "QGIS_START_FAILED", "OPERATION_FAILED"];
    if (!(error instanceof AlidadeError) || !unexplained.includes(error.code)) return error;
    const { code, message, details } = error;
    const killed =
      code !== "OPERATION_FAILED" ||
      /\bKilled\b|unexpectedly terminated|error code (-?9|137)\b/.test(`${message} ${details.log}`);
    if (killed && oomKills() > this.#killsBefore)
      return memoryError("The system ended it, having none left to give.", details);
    return killed && this.#held > NEAR * this.limit ? memoryError(this.#lastSeen, details) : error;
  }

  get #lastSeen(): string {
    return `It held ${megabytes(this.#held)} MB, and the limit is ${megabytes(this.limit)} MB.`;
  }

  #measure(): number {
    const pids = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
    this.#members = new Map(pids.map((pid) => [pid, this.#members.get(pid) ?? sessionOf(pid) === this.leader]));
    return pids.filter((pid) => this.#members.get(pid)).reduce((sum, pid) => sum + bytesHeldBy(pid), 0);
  }
}
