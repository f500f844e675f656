import { once } from "node:events";
import { type Command, InvalidArgumentError } from "commander";
import { withSession } from "../session.js";
import { print, say } from "../terminal.js";

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function addServeCommand(program: Command): void {
  const command = program
    .command("serve")
    .description("Serve the web page, the HTTP API and MCP on 127.0.0.1")
    .option("--port <number>", "0 picks a free port", wholeNumber(0, 65_535), 8100)
    .option("--basemap <url>", "raster tiles for the page's map, with {z}, {x} and {y}")
    .option("--queue-depth <number>", "how many calls may use or wait for QGIS", wholeNumber(1, 10_000));
  command.action(async ({ port, basemap, queueDepth }: { port: number; basemap?: string; queueDepth?: number }) => {
    const { serveHttp } = await import("../../http/server.js");
    await withSession(command, async ({ engine, json, context: { signal } }) => {
      const limits = queueDepth ? { queue_depth: queueDepth } : {};
      const server = await serveHttp(engine, { port, basemap, limits, log: say });
      // A token that the user chose is theirs to keep, and is never shown.
      const token = process.env.ALIDADE_API_TOKEN?.trim() ? undefined : server.token;
      if (json) print([JSON.stringify({ url: server.url, port: server.port, token, pid: process.pid })]);
      else if (token) print([`Open ${server.url}/#token=${token}`, "API clients send that token as a bearer token."]);
      else print([`Open ${server.url}/ and enter the token from ALIDADE_API_TOKEN.`]);
      engine.warm();
      if (!signal.aborted) await once(signal, "abort");
      await server.close();
    });
  });
}
