import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { beforeAll, beforeEach, expect, test, vi } from "vitest";
import { z } from "zod";
import { alidadeOver } from "../../src/api/alidade.js";
import { Engine } from "../../src/api/engine.js";
import { TOOLS } from "../../src/api/tools/index.js";
import { defineOperation } from "../../src/index.js";
import { createMcpServer } from "../../src/mcp/server.js";
import { useServer } from "../http/support.js";
import { KEY, useProvider } from "../planner/providers.js";
import { point, X, Y } from "../support/shapes.js";

const site = useServer();
const provider = useProvider("anthropic");
const run = { operation: "native:centroids", arguments: { INPUT: "wells.geojson" } };
const plan = { steps: [{ id: "middle", ...run }] };
/** A tool that is not named here is called with no arguments. */
const ARGUMENTS = {
  search_operations: { query: "buffer" },
  describe_operation: { operation: run.operation },
  describe_dataset: { path: "wells.geojson" },
  read_table: { path: "wells.geojson" },
  run_operation: run,
  validate_plan: { plan },
  execute_plan: { plan },
  diagnose: { error_text: "the moon is full" },
  plan_workflow: { prompt: "Buffer the wells" },
  preview_map: { paths: ["wells.geojson"] },
  cancel_run: { run: "none" },
  resume: { resume_token: "none", approved: true },
};

async function clientOf(engine) {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const client = new Client({ name: "test", version: "1" });
  await Promise.all([createMcpServer(engine).connect(far), client.connect(near)]);
  return client;
}

beforeAll(() => {
  site.vector("wells.geojson", 32633, [point(X, Y)]);
});
beforeEach(() => {
  vi.stubEnv("ALIDADE_PLANNER", undefined);
  for (const key of ["OPENAI_API_KEY", "ANTHROPIC_AUTH_TOKEN"]) vi.stubEnv(key, KEY);
  provider.plays({ say: "Heard." });
});

test("with keys set and the planner not named, no tool sends anything by any door", async () => {
  const [library, client] = [alidadeOver(site.engine), await clientOf(site.engine)];
  const callAll = async (method, name, args = ARGUMENTS[name] ?? {}) => {
    await library[method](args).catch(() => {});
    await client.callTool({ name, arguments: args });
    await site.call(name, args);
  };
  for (const [method, { name }] of Object.entries(TOOLS)) await callAll(method, name);
  expect(provider.requests).toEqual([]);
  vi.stubEnv("ALIDADE_PLANNER", "anthropic");
  await callAll("diagnose", "diagnose");
  expect(provider.requests).toHaveLength(3);
});

async function openWorldTools(options = {}) {
  const engine = await Engine.open({ workspace: site.root, ...options });
  const { tools } = await (await clientOf(engine)).listTools();
  await engine.close();
  return tools.filter(({ annotations }) => annotations.openWorldHint).map(({ name }) => name);
}

test("the tools that may reach out say so, in each configuration", async () => {
  expect(await openWorldTools()).toEqual([]);
  expect(await openWorldTools({ qgis_mcp: {} })).toEqual(["qgis_desktop"]);
  const runners = ["run_operation", "execute_plan", "resume"];
  const own = defineOperation({ id: "acme:ping", description: "Pings.", input: z.object({}), run: () => 1 });
  expect((await openWorldTools({ operations: [own] })).sort()).toEqual([...runners, "cancel_run"].sort());
  expect(await openWorldTools({ mcpServers: { other: { command: "never-started" } } })).toEqual(
    expect.arrayContaining([...runners, "search_operations", "describe_operation", "validate_plan"]),
  );
  vi.stubEnv("ALIDADE_PLANNER", "anthropic");
  expect((await openWorldTools()).sort()).toEqual(["diagnose", "plan_workflow"]);
});
