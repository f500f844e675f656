import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import { expand, type Secrets } from "../secrets.js";
import type { ServerSettings } from "../source-settings.js";
import type { InProcessServer } from "./in-process.js";

export interface TransportOptions {
  settings: ServerSettings;
  server?: InProcessServer;
  secrets: Secrets;
  onStderr(text: string): void;
}

export async function openTransport({ settings, server, secrets, onStderr }: TransportOptions): Promise<Transport> {
  if (server) {
    const [ours, theirs] = InMemoryTransport.createLinkedPair();
    await server.connect(theirs);
    return ours;
  }
  const confide = (given: Record<string, string> = {}): Record<string, string> => {
    const pairs = Object.entries(given).map(([name, value]): [string, string] => [name, expand(value)]);
    secrets.add(pairs);
    return Object.fromEntries(pairs);
  };
  if (settings.command) {
    const { command, args, env, cwd } = settings;
    // Its log is not passed on to ours, since it may print what it was given.
    const transport = new StdioClientTransport({
      command: expand(command),
      args: args?.map(expand),
      env: confide(env),
      cwd,
      stderr: "pipe",
    });
    transport.stderr?.on("data", (chunk) => onStderr(String(chunk)));
    return transport;
  }
  const url = new URL(expand(settings.url ?? ""));
  secrets.add([...url.searchParams, ["password", url.password]]);
  const options = { requestInit: { headers: confide(settings.headers) } };
  return settings.type === "sse"
    ? new SSEClientTransport(url, options)
    : new StreamableHTTPClientTransport(url, options);
}
