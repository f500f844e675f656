import { spawnSync } from "node:child_process";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { getDefaultEnvironment, StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { packagePath } from "../../src/core/package.js";

export const CLI = packagePath("dist", "cli", "main.js");

/** The built command line, as a user runs it. */
export function cli(args, options = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    encoding: "utf8",
    ...options,
    env: { ...process.env, ...options.env },
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

export function serverCommand(workspace, { args = [], env = {}, main = CLI } = {}) {
  const ours = Object.entries(process.env).filter(([name]) => /^(ALIDADE_|XDG_)/.test(name));
  return {
    command: process.execPath,
    args: [main, "mcp", "--workspace", workspace, ...args],
    env: { ...getDefaultEnvironment(), ...Object.fromEntries(ours), ...env },
  };
}

/** The official MCP client, on a server of its own over stdio. Listing the tools makes it check each reply's schema. */
export async function connect(workspace, options = {}) {
  const transport = new StdioClientTransport(serverCommand(workspace, options));
  const client = new Client({ name: "test", version: "1" });
  await client.connect(transport);
  const { tools } = await client.listTools();
  const call = async (name, args = {}, request = {}) => {
    const reply = await client.callTool({ name, arguments: args }, undefined, { timeout: 170_000, ...request });
    return reply.structuredContent ?? JSON.parse(reply.content[0].text);
  };
  return { client, tools, call, pid: transport.pid, close: () => client.close() };
}
