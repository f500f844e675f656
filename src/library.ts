import { type AlidadeMethods, alidadeOver } from "./api/alidade.js";
import { Engine, type EngineOptions } from "./api/engine.js";
import type { RunningServer, ServeOptions } from "./http/server.js";

export interface Alidade extends AlidadeMethods {
  /** Serves the HTTP API, MCP and the web page on 127.0.0.1. */
  serve(options?: ServeOptions): Promise<RunningServer>;
  /** Serves MCP on this process's stdio, until the client hangs up or `signal` aborts. */
  serveStdio(signal?: AbortSignal): Promise<void>;
}

/** Opens a workspace. QGIS starts at the first call that needs it. */
export async function createAlidade(options: EngineOptions = {}): Promise<Alidade> {
  const engine = await Engine.open(options);
  return {
    ...alidadeOver(engine),
    serve: async (given) => (await import("./http/server.js")).serveHttp(engine, given),
    serveStdio: async (signal = new AbortController().signal) =>
      (await import("./mcp/stdio.js")).serveStdio(engine, signal),
  };
}
