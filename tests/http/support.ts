import { afterAll, beforeAll } from "vitest";
import { Engine } from "../../src/api/engine.js";
import { serveHttp } from "../../src/http/server.js";
import { useFolder } from "../support/workspace.js";

/** A server on a free port, over a folder of its own and one QGIS. */
export function useServer(options = {}, engineOptions = {}) {
  const site = {
    ...useFolder(),
    logs: [],
    engine: undefined,
    server: undefined,
    send: (path, { headers = {}, ...init } = {}) =>
      fetch(site.server.url + path, { ...init, headers: { authorization: `Bearer ${site.server.token}`, ...headers } }),
    async call(tool, input = {}, init = {}) {
      const reply = await site.send(`/v1/${tool}`, { method: "POST", body: JSON.stringify(input), ...init });
      return { http: reply.status, ...(await reply.json()) };
    },
  };
  beforeAll(async () => {
    site.engine = await Engine.open({ workspace: site.root, workers: 1, ...engineOptions });
    site.server = await serveHttp(site.engine, { port: 0, log: (line) => site.logs.push(line), ...options });
  });
  afterAll(async () => {
    await site.server.close();
    await site.engine.close();
  });
  return site;
}
