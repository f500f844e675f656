import type { Engine } from "../api/engine.js";
import { checkedInput, type Tool } from "../api/tool.js";
import { runOperationTool } from "../api/tools/run-operation.js";
import { AlidadeError } from "../core/errors.js";

/** These need no worker, so they are answered however busy the server is. */
const NEVER_QUEUED = new Set([
  ...["search_operations", "describe_operation", "list_capabilities", "explain_run", "cancel_run", "control_map"],
  ...["page/counts", "page/layers", "page/statuses", "page/provenance", "page/settings"],
  ...["page/versions", "page/runs", "page/controls", "page/methods"],
]);

/** Bounds the work that waits for QGIS, whichever route it came by. */
export class Queue {
  #calls = 0;

  constructor(
    readonly engine: Engine,
    readonly limit: number,
  ) {}

  /** One piece of work may be a call, a job and a claim on a worker at once, so the counts are not added. */
  get depth(): number {
    const { busy, queued } = this.engine.pool.status;
    return Math.max(this.#calls, this.engine.jobs.running, busy + queued);
  }

  requireRoom(tool: Pick<Tool, "name">, args: unknown): void {
    if (this.#addsNoWork(tool.name, args) || this.depth < this.limit) return;
    const message = `${this.limit} calls are already running or waiting. Try again shortly, or stop one with cancel_run.`;
    throw new AlidadeError("QUEUE_FULL", message, { limit: this.limit });
  }

  async admit<T>(tool: Pick<Tool, "name">, args: unknown, work: () => Promise<T>): Promise<T> {
    if (this.#addsNoWork(tool.name, args)) return work();
    this.requireRoom(tool, args);
    this.#calls++;
    try {
      return await work();
    } finally {
      this.#calls--;
    }
  }

  #addsNoWork(name: string, args: unknown): boolean {
    if (name !== "run_operation") return NEVER_QUEUED.has(name);
    try {
      return this.engine.jobs.twin("operation", checkedInput(runOperationTool, args)) !== undefined;
    } catch {
      return false;
    }
  }
}
