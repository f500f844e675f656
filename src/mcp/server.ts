import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ListToolsRequestSchema,
  type Tool as McpTool,
} from "@modelcontextprotocol/sdk/types.js";
import type { Engine } from "../api/engine.js";
import { callTool, publishedSchema, SERVER_PATIENCE_MS, type Tool, type ToolContext } from "../api/tool.js";
import { availableTools } from "../api/tools/index.js";
import { AlidadeError, asAlidadeError, quoted, suggest } from "../core/errors.js";
import { VERSION } from "../core/package.js";

const INSTRUCTIONS =
  "alidade finds, runs and checks QGIS operations on the files of one workspace. Start with describe_dataset to learn " +
  "each file's kind, pass those kinds to search_operations, read describe_operation, then call run_operation. Tell " +
  "the user of any warning: each marks a result that may look right and be wrong.";

function listed({ name, title, description, input, output, effect }: Tool): McpTool {
  return {
    name,
    title,
    description,
    inputSchema: publishedSchema(input),
    outputSchema: publishedSchema(output),
    annotations: {
      title,
      readOnlyHint: effect === "reads",
      destructiveHint: effect === "writes",
      idempotentHint: effect !== "writes",
      openWorldHint: false,
    },
  };
}

const asText = (value: unknown): CallToolResult["content"] => [{ type: "text", text: JSON.stringify(value) }];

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
    const result = JSON.parse(JSON.stringify(await callTool(engine, tool, args, context)));
    return { content: asText(result), structuredContent: result };
  } catch (error) {
    // Some clients hold structuredContent to the output schema even on an error, so an error is text alone.
    return { isError: true, content: asText(asAlidadeError(error)) };
  }
}

/** An MCP server over an engine, for any transport. It uses the SDK's low level, to publish schemas of our own making. */
export function createMcpServer(engine: Engine): Server {
  const server = new Server(
    { name: "alidade", version: VERSION },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: availableTools(engine).map(listed) }));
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
  return server;
}
