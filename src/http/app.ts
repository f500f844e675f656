import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { Hono } from "hono";
import type { Engine } from "../api/engine.js";
import { mapHubOf } from "../api/map/hub.js";
import { callTool, SERVER_PATIENCE_MS, type Tool } from "../api/tool.js";
import { batchTool } from "../api/tools/batch.js";
import { listCapabilitiesTool } from "../api/tools/capabilities.js";
import { availableTools } from "../api/tools/index.js";
import { AlidadeError, asAlidadeError, quoted, suggest } from "../core/errors.js";
import { jsonBody, limitBody, limitUpload } from "./body.js";
import { errorResponse } from "./errors.js";
import type { EventStreams } from "./events.js";
import { download } from "./files/download.js";
import { upload } from "./files/upload.js";
import { bearerOnly, localOnly } from "./guards.js";
import type { HttpLimits } from "./limits.js";
import { mcpHandler } from "./mcp.js";
import { openApiDocument } from "./openapi.js";
import { pageRoutes } from "./page/shell.js";
import { pageTools } from "./page/tools.js";
import { Queue } from "./queue.js";

export interface AppOptions {
  token: string;
  basemap?: string;
  limits: HttpLimits;
  streams: EventStreams;
  /** Aborts when the server begins to stop. */
  stopping: AbortSignal;
  log: (line: string) => void;
}

export type App = Hono<{ Bindings: HttpBindings }>;

const onlyBy = (allow: string) => (): never => {
  throw new AlidadeError("METHOD_NOT_ALLOWED", `This route takes ${allow}.`, { allow });
};

/** `Prefer: wait=SECONDS` asks for a run's handle sooner than the server would give it. */
function patienceFor(prefer = ""): number {
  const seconds = /\bwait=(\d+)/i.exec(prefer)?.[1];
  return Math.min(SERVER_PATIENCE_MS, Number(seconds ?? Infinity) * 1000);
}

export function createApp(engine: Engine, { token, basemap, limits, streams, stopping, log }: AppOptions): App {
  const app: App = new Hono();
  const queue = new Queue(engine, limits.queue_depth);
  const forPage = pageTools(basemap);
  const tools = (): Tool[] => [...availableTools(engine), batchTool, ...forPage];

  app.onError((error, c) => {
    const response = errorResponse(error, c);
    const { code, message } = asAlidadeError(error);
    const why = response.status === 500 ? `: ${message}` : "";
    log(`${c.req.method} ${c.req.path} ${response.status} ${code}${why}`);
    return response;
  });
  app.use(localOnly, (_, next) => {
    stopping.throwIfAborted();
    return next();
  });
  app.get("/health", (c) => c.json({ status: "ok" }));
  app.route("/", pageRoutes(basemap));

  // Every route from here on needs the token.
  app.use(bearerOnly(token));
  app.post("/v1/files", limitUpload(engine.runner.limits.input_mb), async (c) =>
    c.json(await upload(engine, c.env.incoming, c.req.query("replace"))),
  );
  app.get("/v1/files", (c) => download(engine, c.req.query("path") ?? "")).all("/v1/files", onlyBy("GET, POST"));

  app.use(limitBody(limits.body_bytes));
  app.get("/openapi.json", (c) => c.json(openApiDocument(tools(), new URL(c.req.url).origin)));
  app.on(["POST", "DELETE"], "/mcp", mcpHandler(engine, queue)).all("/mcp", onlyBy("POST, DELETE"));
  app.get("/v1/status", async (c) => {
    const { version, engines, sources } = await callTool(engine, listCapabilitiesTool, {}, { patienceMs: 0 });
    return c.json({
      status: "ok",
      version,
      qgis: engines.qgis,
      workers: engine.pool.status,
      model: engines.search,
      sources,
      queue: { depth: queue.depth, limit: queue.limit },
      maps_attached: mapHubOf(engine).attached,
      limits,
      memory: process.memoryUsage(),
    });
  });
  app.get("/v1/events", (c) => {
    if (c.req.method === "HEAD") return c.body(null);
    streams.open(c.env.outgoing, c.req.query("map") !== "false");
    return RESPONSE_ALREADY_SENT;
  });
  for (const path of ["/health", "/openapi.json", "/v1/status", "/v1/events"]) app.all(path, onlyBy("GET"));

  app.all("/v1/:name{.+}", async (c) => {
    const name = c.req.param("name");
    const tool = tools().find((one) => one.name === name);
    if (!tool) {
      const names = availableTools(engine).map((one) => one.name);
      throw new AlidadeError("UNKNOWN_TOOL", `There is no tool ${quoted(name)}. ${suggest(name, names)}`);
    }
    if (c.req.method !== "POST") onlyBy("POST")();
    const args = await jsonBody(c);
    // No signal is passed: a client that hangs up leaves its run going, to be fetched with explain_run.
    const patienceMs = patienceFor(c.req.header("prefer"));
    return c.json(await queue.admit(tool, args, () => callTool(engine, tool, args, { patienceMs })));
  });
  app.all("*", (c) => {
    throw new AlidadeError("NOT_FOUND", `There is nothing at ${quoted(c.req.path)}. /openapi.json lists the routes.`);
  });
  return app;
}
