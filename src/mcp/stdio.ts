import { once } from "node:events";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { Engine } from "../api/engine.js";
import { createMcpServer } from "./server.js";

/** Serves until the client hangs up or `signal` aborts. */
export async function serveStdio(engine: Engine, signal: AbortSignal): Promise<void> {
  const server = createMcpServer(engine);
  const over = Promise.race([once(process.stdin, "end"), once(process.stdout, "error"), once(signal, "abort")]);
  await server.connect(new StdioServerTransport());
  engine.warm();
  await over.catch(() => {});
  await server.close();
}
