import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { createServer, request } from "node:http";
import { promisify } from "node:util";
import { Client as NextClient, StreamableHTTPClientTransport as NextTransport } from "@modelcontextprotocol/client";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { packagePath } from "../../src/core/package.js";
import { point, X, Y } from "../support/shapes.js";
import { useServer } from "./support.js";

const site = useServer({ limits: { queue_depth: 1, shutdown_seconds: 0 } });
const buffer = (OUTPUT) => ({
  operation: "native:buffer",
  arguments: { INPUT: "well.geojson", DISTANCE: "5 m", OUTPUT },
});
const running = () => expect.poll(() => site.engine.jobs.running, { timeout: 30_000 });
beforeAll(() => void site.vector("well.geojson", 32633, [point(X, Y)]));

describe("guards", () => {
  it("leaves only /health and the page's shell open", async () => {
    const statusOf = async (path) => (await site.send(path, { headers: { authorization: "Bearer wrong" } })).status;
    const paths = ["/health", "/", "/openapi.json", "/v1/status", "/v1/events", "/mcp", "/v1/page/layers"];
    expect(await Promise.all(paths.map(statusOf))).toEqual([200, 200, 401, 401, 401, 401, 401]);
  });

  it.each([
    { host: "example.test" },
    { origin: "http://example.test" },
    { origin: "null" },
    { origin: "http://localhost:1" },
  ])("refuses %o", async (headers) => {
    const reply = await new Promise((resolve) => request(`${site.server.url}/health`, { headers }, resolve).end());
    expect(reply.resume().statusCode).toBe(403);
  });

  it.each([
    ["search_operations", "{", 400, "INVALID_JSON"],
    ["search_operations", '{"query":"a","limt":1}', 400, "UNKNOWN_ARGUMENT"],
    ["search_operations", " ".repeat(2 ** 20 + 1), 413, "BODY_TOO_LARGE"],
    ["serch_operations", "{}", 404, "UNKNOWN_TOOL"],
    ["describe_dataset", '\ufeff{"path":"../x.gpkg"}', 403, "PATH_OUTSIDE_WORKSPACE"],
    ["control_map", '{"event":"show_toast","message":"a"}', 409, "NO_PAGE_ATTACHED"],
    ["control_map", '{"event":"zoom_to","center":[500000,5000000]}', 400, "INVALID_ARGUMENT"],
    ["control_map", '{"event":"show_toast","message":"a","visible":true}', 400, "UNKNOWN_ARGUMENT"],
  ])("answers a bad call to %s in the one envelope (%#)", async (tool, body, http, code) => {
    expect(await site.call(tool, {}, { body })).toMatchObject({ http, status: "error", code });
  });

  it("keeps the token out of the log", async () => {
    await site.send(`/${site.server.token}`);
    expect(site.logs.at(-1)).toContain("/[token] 404");
  });
});

describe("MCP", () => {
  it("offers the tools that OpenAPI describes", async () => {
    const client = new Client({ name: "test", version: "1" });
    const requestInit = { headers: { authorization: `Bearer ${site.server.token}` } };
    await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", site.server.url), { requestInit }));
    const routes = (await client.listTools()).tools.map(({ name }) => `/v1/${name}`);
    await client.close();
    expect(routes).toContain("/v1/control_map");
    expect(Object.keys((await (await site.send("/openapi.json")).json()).paths)).toEqual(
      expect.arrayContaining(routes),
    );
  });

  it("lets a client that tries a later revision fall back, and tells one that cannot why", async () => {
    const requestInit = { headers: { authorization: `Bearer ${site.server.token}` } };
    const transport = () => new NextTransport(new URL("/mcp", site.server.url), { requestInit });
    const client = (mode) => new NextClient({ name: "test", version: "1" }, { versionNegotiation: { mode } });
    const willing = client("auto");
    await willing.connect(transport());
    expect((await willing.listTools()).tools.map(({ name }) => name)).toContain("run_operation");
    await willing.close();
    await expect(client({ pin: "2026-07-28" }).connect(transport())).rejects.toThrow(/2026-07-28/);
  });

  // The suite cannot send a token, so a relay adds it and passes everything else on as it is.
  const relay = createServer((incoming, outgoing) => {
    const headers = { ...incoming.headers, authorization: `Bearer ${site.server.token}` };
    const onward = request(`${site.server.url}/mcp`, { method: incoming.method, headers });
    incoming.pipe(onward).on("response", (reply) => reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)));
  });
  beforeAll(() => new Promise((resolve) => relay.listen(0, "127.0.0.1", resolve)));
  afterAll(() => void relay.close());

  it.concurrent.each([
    "server-initialize",
    "ping",
    "tools-list",
    "tools-call-error",
    "resources-list",
    "server-sse-multiple-streams",
    "dns-rebinding-protection",
  ])("passes the conformance scenario %s", async (scenario) => {
    const suite = packagePath("node_modules/@modelcontextprotocol/conformance/dist/index.js");
    const url = `http://127.0.0.1:${relay.address().port}/mcp`;
    const args = ["--import", new URL("glob-shim.mjs", import.meta.url).href, suite, "server", "--url", url];
    const { stdout } = await promisify(execFile)(process.execPath, [...args, "--scenario", scenario], {
      cwd: site.root,
    });
    expect(stdout).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/);
  });
});

describe("runs", () => {
  it("keeps a run whose client hung up, joins a repeat to it, and refuses more than the queue holds", async () => {
    const hangUp = new AbortController();
    // QGIS has not started yet, so this run lasts far longer than the calls below.
    const first = site.call("run_operation", buffer("a.gpkg"), { signal: hangUp.signal }).catch(() => {});
    await running().toBe(1);
    const { id } = site.engine.jobs.read();
    hangUp.abort();
    const [again, other, described] = await Promise.all([
      site.call("run_operation", buffer("a.gpkg")),
      site.call("run_operation", buffer("b.gpkg")),
      site.call("describe_operation", { operation: "native:clip" }),
      first,
    ]);
    expect(again).toMatchObject({ status: "ok", run: id });
    expect(other).toMatchObject({ http: 429, code: "QUEUE_FULL" });
    expect(described.http).toBe(200);
  });

  it("cancels running work when it stops, and tells the caller", async () => {
    const stopOnProgress = () => {
      site.engine.jobs.watchers.delete(stopOnProgress);
      site.server.close();
    };
    site.engine.jobs.watchers.add(stopOnProgress);
    expect(await site.call("run_operation", buffer("c.gpkg"))).toMatchObject({ http: 409, code: "CANCELLED" });
    expect(existsSync(site.path("c.gpkg"))).toBe(false);
  });
});
