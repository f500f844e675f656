import type { ServerResponse } from "node:http";
import type { Engine } from "../api/engine.js";
import { mapHubOf } from "../api/map/hub.js";
import { AlidadeError } from "../core/errors.js";
import type { RunRecord } from "../run/jobs/history.js";

const HEARTBEAT_MS = 15_000;
/** A reader this far behind is dropped, and may reconnect. */
const MOST_UNREAD_BYTES = 8 * 2 ** 20;

function progressOf({ id, kind, state, request, progress, result, error }: RunRecord) {
  const ending = { percent: 100, message: error?.message ?? state };
  return { run: id, kind, operation: request.operation, state, ...(progress ?? ending), outputs: result?.outputs };
}

export type ProgressEvent = ReturnType<typeof progressOf>;

/** The open streams of server-sent events. They write to the socket itself, to see how far behind a reader is. */
export class EventStreams {
  readonly #open = new Set<ServerResponse>();

  constructor(
    readonly engine: Engine,
    readonly limit: number,
  ) {}

  open(response: ServerResponse, asMap: boolean): void {
    if (this.#open.size >= this.limit)
      throw new AlidadeError("TOO_MANY_STREAMS", `${this.limit} event streams are already open. Close one.`);
    const write = (text: string): void => {
      if (response.writableLength > MOST_UNREAD_BYTES) response.destroy();
      else if (!response.writableEnded) response.write(text);
    };
    const send = (event: string, data: object): void => write(`event: ${event}\ndata: ${JSON.stringify(data)}\n\n`);
    const watcher = (record: RunRecord): void => send("progress", progressOf(record));
    const detach = asMap ? mapHubOf(this.engine).attach((message) => send("map", message)) : undefined;
    const heartbeat = setInterval(() => write(": still here\n\n"), HEARTBEAT_MS).unref();
    this.engine.jobs.watchers.add(watcher);
    this.#open.add(response);
    response.once("close", () => {
      clearInterval(heartbeat);
      detach?.();
      this.engine.jobs.watchers.delete(watcher);
      this.#open.delete(response);
    });
    response.writeHead(200, { "Content-Type": "text/event-stream", "Cache-Control": "no-store" });
    send("ready", { version: 1 });
  }

  close(): void {
    for (const response of this.#open) response.end();
  }
}
