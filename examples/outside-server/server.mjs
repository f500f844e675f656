import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const server = new McpServer({ name: "survey", version: "1.0.0" });
const reply = (value) => ({ content: [{ type: "text", text: JSON.stringify(value) }] });

server.registerTool(
  "chains_to_metres",
  {
    description: "Converts Gunter's chains, as old deeds give them, to metres.",
    inputSchema: { chains: z.number() },
    annotations: { readOnlyHint: true },
  },
  ({ chains }) => reply({ metres: chains * 20.1168 }),
);
server.registerTool(
  "book_crew",
  { description: "Books a survey crew for a day.", inputSchema: { day: z.string() } },
  ({ day }) => reply({ booked: day }),
);
await server.connect(new StdioServerTransport());
