import { randomUUID } from "node:crypto";
import { WebStandardStreamableHTTPServerTransport as Transport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { isInitializeRequest } from "@modelcontextprotocol/sdk/types.js";
import type { Handler } from "hono";
import { z } from "zod";
import type { Engine } from "../api/engine.js";
import { availableTools } from "../api/tools/index.js";
import { AlidadeError } from "../core/errors.js";
import { createMcpServer } from "../mcp/server.js";
import { jsonBody } from "./body.js";
import type { Queue } from "./queue.js";

const MOST_SESSIONS = 256;

const toolCallSchema = z.object({
  method: z.literal("tools/call"),
  params: z.object({ name: z.string(), arguments: z.unknown().optional() }),
});

/**
 * MCP's streamable HTTP. A session is what lets a cancellation find its call; a request without one is served alone.
 * A transport is never closed on a client's behalf, since that would cancel its runs.
 */
export function mcpHandler(engine: Engine, queue: Queue): Handler {
  /** Least recently used first. */
  const sessions = new Map<string, Transport>();

  async function connect(withSession: boolean): Promise<Transport> {
    const transport: Transport = new Transport({
      sessionIdGenerator: withSession ? randomUUID : undefined,
      onsessioninitialized: (id) => {
        sessions.set(id, transport);
        for (const old of [...sessions.keys()].slice(0, -MOST_SESSIONS)) sessions.delete(old);
      },
      onsessionclosed: (id) => void sessions.delete(id),
    });
    await createMcpServer(engine).connect(transport);
    return transport;
  }

  function resume(id: string): Transport {
    const transport = sessions.get(id);
    if (!transport) throw new AlidadeError("UNKNOWN_SESSION", "This MCP session has ended. Initialize a new one.");
    sessions.delete(id);
    sessions.set(id, transport);
    return transport;
  }

  return async (c) => {
    const parsedBody = c.req.method === "POST" ? await jsonBody(c) : undefined;
    if (Array.isArray(parsedBody))
      throw new AlidadeError("INVALID_ARGUMENT", "MCP no longer has batches. Send one message a request.");
    const id = c.req.header("mcp-session-id");
    const transport = id ? resume(id) : await connect(isInitializeRequest(parsedBody));
    const call = toolCallSchema.safeParse(parsedBody).data?.params;
    const tool = call && availableTools(engine).find(({ name }) => name === call.name);
    if (tool) queue.requireRoom(tool, call.arguments);
    return transport.handleRequest(c.req.raw, { parsedBody });
  };
}
