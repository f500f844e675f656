import type { ChildProcess } from "node:child_process";
import type { Socket } from "node:net";
import { createInterface } from "node:readline";
import { AlidadeError } from "../core/errors.js";
import { killTree } from "./launch.js";
import { memoryError, OUT_OF_MEMORY } from "./memory.js";
import type { EngineFacts, Methods, Qgis } from "./protocol.js";

const BOOT_LIMIT_MS = 120_000;
const KEPT_STDERR = 4000;

interface Pending {
  resolve(value: unknown): void;
  reject(error: unknown): void;
  onProgress?: (percent: number) => void;
}

interface Message {
  ready?: EngineFacts;
  progress?: number;
  result?: { failure?: unknown } | null;
  error?: { kind: string; message: string };
}

const NO_REASON = "QGIS stopped without a reason, as it does when it cannot allocate what it needs.";

/** QGIS's bindings do not know C++'s bad_alloc, and turn it into an exception that says only "unknown". */
const failedAllocation = ({ error, result }: Message): boolean =>
  error?.kind === "MemoryError" || (error?.message ?? result?.failure) === "unknown";

/** The error for a failure that QGIS, GDAL or Python reported in its own words. */
export function engineError(text: string, details: Record<string, unknown> = {}): AlidadeError {
  if (/No space left on device|disk is full|quota exceeded|Free disk space available is/i.test(text)) {
    return new AlidadeError("DISK_FULL", `The disk is full. Free some space and try again. ${text}`, details);
  }
  const said = [text, details.log ?? []].flat().find((line) => OUT_OF_MEMORY.test(String(line)));
  if (said) return memoryError(String(said), details);
  return new AlidadeError(/is over the limit /.test(text) ? "LIMIT_EXCEEDED" : "OPERATION_FAILED", text, details);
}

/** One PyQGIS process, answering one request at a time. */
export class Worker implements Qgis {
  engine!: EngineFacts;
  readonly ready: Promise<void>;
  readonly exited: Promise<void>;
  readonly #child: ChildProcess;
  #pending: Pending | undefined;
  #turn: Promise<unknown> = Promise.resolve();
  #stderr = "";
  #endedBy: unknown;

  constructor(child: ChildProcess) {
    this.#child = child;
    for (const stream of child.stdio) stream?.on("error", () => {});
    child.stderr?.setEncoding("utf8").on("data", (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-KEPT_STDERR);
    });
    createInterface({ input: child.stdout as Socket }).on("line", (line) => this.#receive(line));
    this.exited = new Promise((resolve) => {
      const ended = (how: unknown): void => {
        this.end(this.#crash(String(how)));
        for (const stream of child.stdio) stream?.destroy();
        resolve();
      };
      child.once("error", ended).once("exit", (code, signal) => ended(signal ?? `exit code ${code}`));
    });
    const tooSlow = setTimeout(() => this.end(this.#crash("no answer in two minutes")), BOOT_LIMIT_MS).unref();
    this.ready = this.#expect()
      .then((engine) => {
        this.engine = engine as EngineFacts;
      })
      .finally(() => clearTimeout(tooSlow));
    this.ready.catch(() => {});
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  get alive(): boolean {
    return this.#endedBy === undefined;
  }

  call<M extends keyof Methods>(
    method: M,
    params: Methods[M][0],
    onProgress?: (percent: number) => void,
  ): Promise<Methods[M][1]> {
    const reply = this.#turn.then(() => {
      if (!this.alive) throw this.#endedBy;
      this.#stderr = "";
      this.#child.stdin?.write(`${JSON.stringify({ method, params })}\n`);
      return this.#expect(onProgress);
    });
    this.#turn = reply.catch(() => {});
    return reply as Promise<Methods[M][1]>;
  }

  /** An idle worker must not keep a finished program from exiting. */
  keepProcessAlive(keep: boolean): void {
    for (const handle of [this.#child, ...(this.#child.stdio as unknown as Socket[])])
      handle?.[keep ? "ref" : "unref"]();
  }

  /** Kills the process and its children. GRASS ignores QGIS's cancel, so nothing gentler can be relied on. */
  end(reason: unknown): void {
    if (!this.alive) return;
    this.#endedBy = reason;
    this.keepProcessAlive(true);
    killTree(this.#child);
    this.#pending?.reject(reason);
  }

  #expect(onProgress?: (percent: number) => void): Promise<unknown> {
    return new Promise((resolve, reject) => {
      this.#pending = { resolve, reject, onProgress };
    });
  }

  #receive(line: string): void {
    let message: Message;
    try {
      message = JSON.parse(line);
    } catch {
      // Whatever Python prints before the worker takes stdout over.
      this.#stderr += `${line}\n`;
      return;
    }
    if (message.progress !== undefined) this.#pending?.onProgress?.(message.progress);
    else if (failedAllocation(message))
      this.#pending?.reject(memoryError(message.error?.kind === "MemoryError" ? message.error.message : NO_REASON));
    else if (message.error) this.#pending?.reject(engineError(message.error.message || message.error.kind));
    else this.#pending?.resolve(message.ready ?? message.result);
  }

  #crash(how: string): AlidadeError {
    const details = { stderr: this.#stderr };
    const last = this.#stderr.trim().split("\n").at(-1) ?? "";
    const said = this.#stderr
      .slice(-600)
      .split("\n")
      .find((line) => OUT_OF_MEMORY.test(line));
    if (said) return memoryError(said, details);
    if (!this.engine) {
      return new AlidadeError(
        "QGIS_START_FAILED",
        `QGIS did not start (${how}). Run "alidade doctor". ${last}`,
        details,
      );
    }
    return new AlidadeError(
      "WORKER_CRASHED",
      `The QGIS worker ended (${how}) and is being replaced. No file was changed; try again, and if it recurs use ` +
        "one of the operation's alternatives.",
      details,
    );
  }
}
