import { createServer } from "node:http";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";

/** Lists one tool a page. `grow` adds one, `die` ends the process, and `echo` gives away its secret. */
export function secondServer(secret) {
  const names = ["echo", "grow", "die", "hang"];
  const server = new Server({ name: "second", version: "2" }, { capabilities: { tools: { listChanged: true } } });
  server.setRequestHandler(ListToolsRequestSchema, ({ params }) => {
    const at = Number(params?.cursor ?? 0);
    const inputSchema = { type: "object", properties: { n: { type: "number" } } };
    const tools = [{ name: names[at], description: `${names[at]} `.repeat(100_000), inputSchema }];
    return { tools, nextCursor: at + 1 < names.length ? String(at + 1) : undefined };
  });
  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    if (params.name === "die") process.exit(1);
    if (params.name === "hang") await new Promise(() => {});
    if (params.name === "grow" && names.push("xylophone")) await server.sendToolListChanged();
    return { content: [], structuredContent: { ...params.arguments, secret } };
  });
  return server;
}

export async function serveHttp(port = 0) {
  const http = createServer(async (request, response) => {
    const transport = new StreamableHTTPServerTransport({});
    await secondServer(request.headers.authorization).connect(transport);
    await transport.handleRequest(request, response);
  });
  await new Promise((resolve) => http.listen(port, "127.0.0.1", resolve));
  return { port: http.address().port, stop: () => http.close().closeAllConnections() };
}

if (process.argv[2] === "stdio") await secondServer(process.env.KEY).connect(new StdioServerTransport());
