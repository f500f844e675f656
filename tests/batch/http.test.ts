import { expect, test, vi } from "vitest";
import { point, X, Y } from "../support/shapes.js";
import { useFolder } from "../support/workspace.js";
import { buffer, useProcesses } from "./support.js";

const folder = useFolder();
const { alidade } = useProcesses();

test("POST /v1/batch runs a batch, and is no MCP tool", async () => {
  const token = "a-token-for-this-test-only";
  vi.stubEnv("ALIDADE_API_TOKEN", token);
  const config = folder.path(folder.write("settings.json", '{"download_model": false}'));
  const server = alidade("serve", "--port", 0, "--workspace", folder.root, "--config", config);
  await server.says("http://127.0.0.1:");
  const [origin] = /http:\/\/127\.0\.0\.1:\d+/.exec(server.stdout + server.stderr);
  const post = (path, body, bearer = token) =>
    fetch(origin + path, {
      method: "POST",
      headers: {
        authorization: `Bearer ${bearer}`,
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
      },
      body: JSON.stringify(body),
    });
  const jobs = [buffer(folder.vector("p.geojson", 32633, [point(X, Y)]), 5, "ring.gpkg"), { operation: 1 }];

  expect((await post("/v1/batch", { jobs }, "wrong")).status).toBe(401);
  expect((await post("/v1/batch", {})).status).toBe(400);
  const { run } = await (await post("/v1/batch", { jobs })).json();
  expect(await (await post("/v1/explain_run", { run, wait: true })).json()).toMatchObject({
    all_done: false,
    jobs: [
      { status: "ok", outputs: ["ring.gpkg"] },
      { line: 2, error: { code: "INVALID_JOB" } },
    ],
  });
  expect((await (await post("/v1/batch", { jobs })).json()).counts).toMatchObject({ skipped: 1, failed: 1 });

  const listed = await (await post("/mcp", { jsonrpc: "2.0", id: 1, method: "tools/list" })).text();
  expect(listed).toContain('"name":"run_operation"');
  expect(listed).not.toContain('"name":"batch"');
  server.child.kill("SIGTERM");
  await server.ended;
});
