import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import type { Engine } from "../api/engine.js";
import type { MapEvent } from "../api/map/events.js";
import { mapHubOf } from "../api/map/hub.js";
import { AlidadeError, systemCode } from "../core/errors.js";
import type { RunRecord } from "../run/jobs/history.js";
import { createApp } from "./app.js";
import { EventStreams } from "./events.js";
import { HTTP_LIMITS, type HttpLimits } from "./limits.js";

const HOST = "127.0.0.1";
const LAST_REPLIES_MS = 1000;
const UPLOAD_PATIENCE_MS = 60 * 60 * 1000;

export interface ServeOptions {
  /** Default: 8100. 0 picks a free one. */
  port?: number;
  /** Default: ALIDADE_API_TOKEN, else a random one. */
  token?: string;
  /** A raster tile URL with {z}, {x} and {y}. Absent: the page reaches nothing but this server. */
  basemap?: string;
  /** Events made with `defineMapEvent`. */
  mapEvents?: readonly MapEvent[];
  limits?: Partial<HttpLimits>;
  log?: (line: string) => void;
}

export interface RunningServer {
  url: string;
  port: number;
  token: string;
  /** Lets running work finish for a while, cancels the rest and stops listening. The engine stays the caller's. */
  close(): Promise<void>;
}

function chooseToken(given: string | undefined): string {
  const token = given?.trim() || randomBytes(24).toString("hex");
  if (/^[!-~]+$/.test(token)) return token;
  throw new AlidadeError("CONFIG_INVALID", "The API token must be printable ASCII with no spaces. Choose another.");
}

export async function serveHttp(engine: Engine, options: ServeOptions = {}): Promise<RunningServer> {
  const token = chooseToken(options.token ?? process.env.ALIDADE_API_TOKEN);
  const limits = { ...HTTP_LIMITS, ...options.limits };
  const log = (line: string): void =>
    options.log?.(
      `${new Date().toISOString()} ${line.replaceAll(token, "[token]").replace(/\s+/g, " ").slice(0, 500)}`,
    );
  const hub = mapHubOf(engine);
  for (const event of options.mapEvents ?? []) hub.register(event);
  const streams = new EventStreams(engine, limits.event_streams);
  const stop = new AbortController();
  const app = createApp(engine, { token, basemap: options.basemap, limits, streams, stopping: stop.signal, log });
  // The adapter would otherwise replace the process's own Request and Response, which outside sources rely on.
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  // Node gives a request five minutes to arrive, and an upload through a tunnel may need more.
  const server = createServer({ requestTimeout: UPLOAD_PATIENCE_MS }, listener);
  const wanted = options.port ?? 8100;
  await once(server.listen(wanted, HOST), "listening").catch((error) => {
    const [code, why] =
      systemCode(error) === "EADDRINUSE" ? ["PORT_IN_USE", "is in use"] : ["PORT_UNAVAILABLE", "cannot be opened"];
    throw new AlidadeError(code, `Port ${wanted} ${why}. Choose another with --port, or 0 for any that is free.`);
  });
  const { port } = server.address() as AddressInfo;
  const url = `http://${HOST}:${port}`;
  const logRun = ({ id, kind, state }: RunRecord): void => {
    if (state !== "running") log(`${kind} ${id} ${state}`);
  };
  hub.address = url;
  engine.jobs.watchers.add(logRun);
  log(`listening on ${url}`);

  async function close(): Promise<void> {
    stop.abort(new AlidadeError("SHUTTING_DOWN", "The server is stopping. Call again once it has been restarted."));
    log(`stopping, with ${engine.jobs.running} running`);
    const closed = new Promise((resolve) => server.close(resolve));
    await engine.jobs.close(limits.shutdown_seconds * 1000);
    hub.address = undefined;
    engine.jobs.watchers.delete(logRun);
    streams.close();
    server.closeIdleConnections();
    const impatient = setTimeout(() => server.closeAllConnections(), LAST_REPLIES_MS);
    await closed;
    clearTimeout(impatient);
  }
  return { url, port, token, close };
}
