import type { Command } from "commander";
import { withSession } from "../session.js";

export function addMcpCommand(program: Command): void {
  const command = program.command("mcp").description("Serve the tools to an MCP client over stdio");
  command.action(async () => {
    const { serveStdio } = await import("../../mcp/stdio.js");
    await withSession(command, ({ engine, context }) => serveStdio(engine, context.signal));
  });
}
