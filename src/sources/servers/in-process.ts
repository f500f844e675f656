import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { z } from "zod";
import type { serverSchema } from "../source-settings.js";

/** An `McpServer` or `Server` of the MCP SDK that is not connected yet. */
export interface InProcessServer {
  connect(transport: Transport): Promise<void>;
}

/** As in the settings file; or a server of this process, bare or as `server` beside its settings. */
export type ServerOption = (z.input<typeof serverSchema> & { server?: InProcessServer }) | InProcessServer;

/** Separates what a settings file could hold from the objects that it could not. */
export function splitServers(options: Record<string, ServerOption> = {}) {
  const settings: Record<string, z.input<typeof serverSchema>> = {};
  const inProcess = new Map<string, InProcessServer>();
  for (const [name, option] of Object.entries(options)) {
    const { server, ...rest } = "connect" in option ? { server: option } : option;
    settings[name] = rest;
    if (server) inProcess.set(name, server);
  }
  return { settings, inProcess };
}
