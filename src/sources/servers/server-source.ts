import { isTaskCancelledError, TimeoutStrategy, timeout } from "cockatiel";
import { AlidadeError, messageOf } from "../../core/errors.js";
import type { OutsideOperation } from "../../run/outside.js";
import type { RunControl } from "../../run/stages.js";
import { plainLine } from "../outside-entry.js";
import { Resilience, SourceFault } from "../resilience.js";
import { Secrets } from "../secrets.js";
import type { SourceHealth } from "../source.js";
import type { ServerSettings } from "../source-settings.js";
import type { Connection } from "./connection.js";
import type { InProcessServer } from "./in-process.js";
import type { ToolHost } from "./tool.js";

/** A server with no channel back to us cannot announce a change, so its list is read again after this long. */
const LIST_LIFETIME_MS = 60_000;
const PING_MS = 1000;

/** One outside MCP server: connected when first needed, and again whenever it has gone. Its tools outlast an outage. */
export class ServerSource implements ToolHost {
  readonly secrets = new Secrets();
  operations: OutsideOperation[] = [];
  /** When the latest attempt to connect or to list began. */
  triedAt = 0;
  /** Whether any attempt has ended, well or badly. */
  tried = false;
  readonly #resilience: Resilience;
  readonly #closing = new Set<Promise<void>>();
  readonly #stop = new AbortController();
  #connection: Connection | undefined;
  #up = false;
  #syncing: Promise<void> | undefined;
  #pinging: Promise<void> | undefined;
  #outdated = true;
  #listed = "";
  #notes: string[] = [];
  #error: string | undefined;
  #stderr = "";

  constructor(
    readonly name: string,
    readonly settings: ServerSettings,
    readonly server: InProcessServer | undefined,
    readonly onChange: () => void,
  ) {
    this.#resilience = new Resilience(settings);
  }

  get health(): SourceHealth {
    const { circuit, last_error } = this.#resilience.health;
    const status = this.#up ? "up" : this.tried ? "down" : this.#syncing ? "connecting" : "idle";
    const notes = this.#notes.length > 0 ? this.#notes : undefined;
    return {
      name: this.name,
      kind: "mcp",
      status,
      operations: this.operations.length,
      circuit,
      last_error: this.#error ?? last_error,
      notes,
    };
  }

  get isUp(): boolean {
    return this.#up;
  }

  get outage(): SourceFault {
    const why = this.#error ?? "it has not answered yet";
    const message = `The server ${this.name} is not available: ${why}. Start it or mend its settings, then try again; other operations still work.`;
    return new SourceFault("SOURCE_UNAVAILABLE", message, { source: this.name });
  }

  /** Connects and lists, as far as either is needed. It never fails: a failure is kept as the server's health. */
  sync(relist = false): Promise<void> {
    if (relist || (!this.#syncing && Date.now() - this.triedAt > LIST_LIFETIME_MS)) this.#outdated = true;
    if (this.#stop.signal.aborted || (this.#up && !this.#outdated)) return this.#syncing ?? Promise.resolve();
    this.#syncing ??= this.#attempt().finally(() => {
      this.#syncing = undefined;
    });
    return this.#syncing;
  }

  /** Finds out whether a server that seems to be up still is. */
  ping(): Promise<void> {
    const connection = this.#connection;
    if (!connection || !this.#up) return Promise.resolve();
    this.#pinging ??= connection
      .ping(PING_MS)
      .catch((error) => this.#lose(connection, error))
      .finally(() => {
        this.#pinging = undefined;
      });
    return this.#pinging;
  }

  call(tool: string, args: Record<string, unknown>, repeatable: boolean, { signal: cancel, onProgress }: RunControl) {
    const id = `${this.name}:${tool}`;
    const send = async (signal: AbortSignal, mayResend = true): ReturnType<ToolHost["call"]> => {
      const { isRefusal, isStaleSession } = await import("./connection.js");
      if (!this.#up) await this.sync();
      const connection = this.#connection;
      if (!connection || !this.#up) throw this.outage;
      try {
        const result = await connection.call(tool, args, { signal, onProgress });
        const { name = this.name, version = "" } = this.secrets.hide(connection.serverInfo) ?? {};
        return { result, engine: { name: plainLine(name, 100), version: plainLine(version, 40) } };
      } catch (error) {
        if (signal.aborted) throw error;
        if (isRefusal(error))
          throw new AlidadeError("OPERATION_FAILED", `${id} failed, and said: ${this.#words(error)}`);
        if (isStaleSession(error) && mayResend) {
          this.#lose(connection, error);
          return send(signal, false);
        }
        // One failed request need not mean that the server has gone, and other calls may be under way.
        await this.ping();
        const message = `The call of ${id} broke off: ${this.#words(error)}. It may or may not have acted. The next call connects again.`;
        throw new SourceFault("SOURCE_UNAVAILABLE", message, { source: this.name });
      }
    };
    return this.#resilience.run(id, repeatable, send, cancel);
  }

  async close(): Promise<void> {
    this.#stop.abort();
    await this.#syncing;
    if (this.#connection) this.#lose(this.#connection, "alidade has closed");
    await Promise.all(this.#closing);
  }

  async #attempt(): Promise<void> {
    this.triedAt = Date.now();
    const seconds = this.settings.connect_seconds;
    let connection = this.#connection;
    try {
      const [{ Connection }, { readTools }] = await Promise.all([import("./connection.js"), import("./tool.js")]);
      this.#stop.signal.throwIfAborted();
      const isNew = !connection;
      const own: Connection =
        connection ??
        new Connection({
          onLost: () => this.#lose(own, "the connection closed"),
          onTrouble: () => void this.ping(),
          onToolsChanged: () => void this.sync(true),
        });
      connection = this.#connection = own;
      const listed = await timeout(seconds * 1000, TimeoutStrategy.Aggressive).execute(async () => {
        if (isNew) await this.#open(own);
        let tools: unknown[];
        do {
          this.#outdated = false;
          tools = await own.listTools();
        } while (this.#outdated);
        return tools;
      }, this.#stop.signal);
      if (this.#connection !== own) return;
      if (JSON.stringify(listed) !== this.#listed) {
        ({ operations: this.operations, notes: this.#notes } = readTools(this, listed));
        this.#listed = JSON.stringify(listed);
        this.onChange();
      }
      this.#up = true;
      this.#error = undefined;
    } catch (error) {
      const cause = isTaskCancelledError(error) ? `it did not answer in ${seconds} s` : error;
      if (connection) this.#lose(connection, cause);
      this.#error = this.#explain(cause);
    } finally {
      this.tried = true;
    }
  }

  #open(connection: Connection): Promise<void> {
    const { settings, server, secrets } = this;
    this.#stderr = "";
    const onStderr = (text: string): void => {
      this.#stderr = (this.#stderr + text).slice(-20_000);
    };
    return connection.open({ settings, server, secrets, onStderr });
  }

  #lose(connection: Connection, cause: unknown): void {
    if (connection !== this.#connection) return;
    this.#connection = undefined;
    this.#up = false;
    this.#error = this.#explain(cause);
    const closing = connection.close().finally(() => this.#closing.delete(closing));
    this.#closing.add(closing);
  }

  #explain(cause: unknown): string {
    const log = plainLine(this.secrets.hide(this.#stderr).trimEnd().slice(-300), 300);
    return this.#words(cause) + (log ? ` (its log ends: ${log})` : "");
  }

  #words(error: unknown): string {
    const cause = error instanceof Error && error.cause ? ` (${messageOf(error.cause)})` : "";
    return plainLine(this.secrets.hide(messageOf(error) + cause), 500);
  }
}
