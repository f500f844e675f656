import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPError } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import {
  type CallToolResult,
  CallToolResultSchema,
  ErrorCode,
  LATEST_PROTOCOL_VERSION,
  McpError,
  PaginatedResultSchema,
  ToolListChangedNotificationSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { messageOf } from "../../core/errors.js";
import { VERSION } from "../../core/package.js";
import type { RunControl } from "../../run/stages.js";
import { openTransport, type TransportOptions } from "./transport.js";

const MAX_TOOLS = 5000;
/** The SDK's own time limit is set aside for ours. */
const NO_LIMIT = 2 ** 31 - 1;

/** The server answered, and the answer was no. */
export const isRefusal = (error: unknown): boolean =>
  error instanceof McpError && ![ErrorCode.ConnectionClosed, ErrorCode.RequestTimeout].includes(error.code);

/** A server that has restarted turns away the old session without running anything. */
export const isStaleSession = (error: unknown): boolean =>
  error instanceof StreamableHTTPError && (error.code === 404 || error.code === 400);

/** From 2026-07-28 on there is no initialize. Over HTTP, the JSON-RPC error comes inside the message of a 4xx. */
const refusesOurRevision = (error: unknown): boolean =>
  /-32022|-32601|unsupported protocol version|protocol version is not supported/i.test(messageOf(error));

/** One session with a server. Once it is lost, a new one takes its place. */
export class Connection {
  readonly #client = new Client({ name: "alidade", version: VERSION });

  constructor(events: { onLost(): void; onTrouble(): void; onToolsChanged(): void }) {
    this.#client.onclose = events.onLost;
    this.#client.onerror = events.onTrouble;
    this.#client.setNotificationHandler(ToolListChangedNotificationSchema, events.onToolsChanged);
  }

  get serverInfo(): { name: string; version: string } | undefined {
    return this.#client.getServerVersion();
  }

  async open(options: TransportOptions): Promise<void> {
    await this.#client.connect(await openTransport(options), { timeout: NO_LIMIT }).catch((error) => {
      if (!refusesOurRevision(error)) throw error;
      throw new Error(
        `it speaks only a later revision of MCP than ${LATEST_PROTOCOL_VERSION}, the last that alidade does`,
        { cause: error },
      );
    });
  }

  /** Every page, unparsed, so that one malformed tool does not cost the rest. */
  async listTools(): Promise<unknown[]> {
    const tools: unknown[] = [];
    if (!this.#client.getServerCapabilities()?.tools) return tools;
    const seen = new Set<string | undefined>();
    let cursor: string | undefined;
    do {
      if (seen.has(cursor) || seen.size > MAX_TOOLS) throw new Error("its list of tools never ends");
      seen.add(cursor);
      const page = await this.#client.request({ method: "tools/list", params: { cursor } }, PaginatedResultSchema, {
        timeout: NO_LIMIT,
      });
      const listed = Array.isArray(page.tools) ? page.tools : [];
      if (tools.length + listed.length > MAX_TOOLS) throw new Error(`it lists over ${MAX_TOOLS} tools`);
      tools.push(...listed);
      cursor = page.nextCursor;
    } while (cursor);
    return tools;
  }

  call(
    name: string,
    args: Record<string, unknown>,
    { signal, onProgress }: Omit<RunControl, "id">,
  ): Promise<CallToolResult> {
    return this.#client.request({ method: "tools/call", params: { name, arguments: args } }, CallToolResultSchema, {
      signal,
      timeout: NO_LIMIT,
      onprogress: ({ progress, total }) => {
        if (total) onProgress?.({ percent: Math.min(100, (100 * progress) / total), message: `Running ${name}` });
      },
    });
  }

  /** Fails only if the server is gone: one that is busy, or that does not know ping, is still there. */
  async ping(timeout: number): Promise<void> {
    await this.#client.ping({ timeout }).catch((error) => {
      if (!(error instanceof McpError) || error.code === ErrorCode.ConnectionClosed) throw error;
    });
  }

  close(): Promise<void> {
    return this.#client.close().catch(() => {});
  }
}
