import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  LATEST_PROTOCOL_VERSION,
  ListResourcesRequestSchema,
  ListResourceTemplatesRequestSchema,
  ListToolsRequestSchema,
  McpError,
  type Tool as McpTool,
  ReadResourceRequestSchema,
} from "@modelcontextprotocol/sdk/types.js";
import type { Engine } from "../api/engine.js";
import {
  callTool,
  checkedInput,
  mayReachOut,
  publishedSchema,
  SERVER_PATIENCE_MS,
  type Tool,
  type ToolContext,
} from "../api/tool.js";
import { availableTools } from "../api/tools/index.js";
import { AlidadeError, asAlidadeError, quoted, suggest } from "../core/errors.js";
import { VERSION } from "../core/package.js";
import { picturesOf } from "./pictures.js";
import { asText, outline, replyWith, replyWithError } from "./reply.js";

const INSTRUCTIONS =
  "alidade finds, runs and checks QGIS operations on the files of one workspace. Start with describe_dataset to learn " +
  "each file's kind, pass those kinds to search_operations, read describe_operation, then call run_operation. Tell " +
  "the user of any warning: each marks a result that may look right and be wrong.";

const PANEL_TYPE = "text/html;profile=mcp-app";
const RESOURCE_NOT_FOUND = -32002;

function listed(engine: Engine, tool: Tool): McpTool {
  const { name, title, description, input, output, effect, display } = tool;
  return {
    name,
    title,
    description,
    inputSchema: publishedSchema(input),
    // Older hosts read the flat key.
    ...(display
      ? { _meta: { ui: { resourceUri: display.panel.uri }, "ui/resourceUri": display.panel.uri } }
      : { outputSchema: outline(publishedSchema(output)) }),
    annotations: {
      title,
      readOnlyHint: effect === "reads",
      destructiveHint: effect === "writes" || effect === "stops",
      idempotentHint: effect === "reads" || effect === "stops",
      openWorldHint: mayReachOut(engine, tool),
    },
  };
}

async function answer(engine: Engine, name: string, args: unknown, context: ToolContext): Promise<CallToolResult> {
  try {
    const tools = availableTools(engine);
    const tool = tools.find((one) => one.name === name);
    if (!tool)
      throw new AlidadeError(
        "UNKNOWN_TOOL",
        `There is no tool ${quoted(name)}. ${suggest(
          name,
          tools.map((one) => one.name),
        )}`,
      );
    if (tool.display) {
      const { result, png, meta } = await tool.display.run(engine, checkedInput(tool, args), context);
      return { content: [...asText(result), { type: "image", mimeType: "image/png", data: png }], _meta: meta };
    }
    const result = await callTool(engine, tool, args, context);
    const reply = replyWith(tool, result);
    return { ...reply, content: [...reply.content, ...(await picturesOf(engine, result, context.signal))] };
  } catch (error) {
    return replyWithError(asAlidadeError(error));
  }
}

function servePanels(server: Server, engine: Engine): void {
  const panels = availableTools(engine).flatMap((tool) => tool.display?.panel ?? []);
  const about = { mimeType: PANEL_TYPE, _meta: { ui: { prefersBorder: true } } };
  server.setRequestHandler(ListResourcesRequestSchema, () => ({
    resources: panels.map(({ uri, name }) => ({ uri, name, ...about })),
  }));
  server.setRequestHandler(ListResourceTemplatesRequestSchema, () => ({ resourceTemplates: [] }));
  server.setRequestHandler(ReadResourceRequestSchema, async ({ params: { uri } }) => {
    const panel = panels.find((one) => one.uri === uri);
    if (!panel) throw new McpError(RESOURCE_NOT_FOUND, `There is no resource ${quoted(uri)}.`);
    return { contents: [{ uri, ...about, text: await panel.html() }] };
  });
}

/** An MCP server over an engine, for any transport. It uses the SDK's low level, to publish schemas of our own making. */
export function createMcpServer(engine: Engine): Server {
  const server = new Server(
    { name: "alidade", version: VERSION },
    { capabilities: { tools: {}, resources: {} }, instructions: INSTRUCTIONS },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({
    tools: availableTools(engine).map((tool) => listed(engine, tool)),
  }));
  server.setRequestHandler(CallToolRequestSchema, ({ params }, { signal, sendNotification }) => {
    const progressToken = params._meta?.progressToken;
    return answer(engine, params.name, params.arguments, {
      signal,
      patienceMs: SERVER_PATIENCE_MS,
      onProgress: ({ percent, message }) => {
        if (progressToken === undefined) return;
        sendNotification({
          method: "notifications/progress",
          params: { progressToken, progress: percent, total: 100, message },
        }).catch(() => {});
      },
    });
  });
  // A client that tries a later revision first falls back on this error. One that cannot is told why.
  server.fallbackRequestHandler = async ({ method }) => {
    const why =
      method === "server/discover"
        ? `: alidade speaks MCP up to ${LATEST_PROTOCOL_VERSION}, which begins with initialize`
        : "";
    throw new McpError(ErrorCode.MethodNotFound, `Method not found${why}`);
  };
  servePanels(server, engine);
  return server;
}
