import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { TOOLS } from "../../src/api/tools/index.js";
import { fill, planOf, step } from "../plan/support.js";
import { useWorkspace } from "../support/workspace.js";

const ws = useWorkspace({ qgis_mcp: {} });
const client = new Client({ name: "test", version: "1" });
let server;
let listing;
beforeAll(async () => {
  fill(ws);
  vi.stubEnv("ALIDADE_PLANNER", "anthropic");
  server = await ws.alidade.serve({ port: 0 });
  const requestInit = { headers: { authorization: `Bearer ${server.token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", server.url), { requestInit }));
  listing = await client.listTools();
});
afterAll(async () => {
  await client.close();
  await server.close();
});
const call = async (name, args) => JSON.parse((await client.callTool({ name, arguments: args })).content[0].text);
const pick = (id, EXPRESSION, output) =>
  step(id, "native:extractbyexpression", { INPUT: "parcels.geojson", EXPRESSION }, output);
const failed = ({ checks }) => checks.filter(({ passed }) => !passed);

test("every tool together is listed in under 24 kB", () => {
  expect(listing.tools).toHaveLength(Object.keys(TOOLS).length);
  expect(Buffer.byteLength(JSON.stringify(listing))).toBeLessThan(24_000);
});

test("a plan's steps give their failed checks and a count, and explain_run and the library give them all", async () => {
  const plan = planOf(pick("some", "value > 15"), pick("none", "value > 99"));
  const lean = await call("execute_plan", { plan });
  const whole = await call("explain_run", { run: lean.run });
  expect(lean.steps.map(({ checks }) => checks.map(({ name }) => name))).toEqual([[], ["result_not_empty"]]);
  for (const [index, { checks, checks_passed }] of lean.steps.entries()) {
    expect(checks).toEqual(failed(whole.steps[index]));
    expect(checks.length + checks_passed).toBe(whole.steps[index].checks.length);
  }
  expect((await ws.alidade.executePlan({ plan })).steps[0].checks).toEqual(whole.steps[0].checks);
});

test("so does an error", async () => {
  const { details } = await call("execute_plan", { plan: planOf(pick("all", "true", { cardinality: "fewer" })) });
  for (const part of [details, details.steps[0]])
    expect(part).toMatchObject({ checks: [{ passed: false }], checks_passed: expect.any(Number) });
});

test("a long plan leaves what went well to explain_run", async () => {
  const plan = planOf(...Array.from({ length: 13 }, (_, n) => pick(`s${n}`, `value > ${n}`)));
  const { steps, outputs, run } = await call("execute_plan", { plan });
  expect([steps[0].summary, steps[0].outputs.OUTPUT.table, outputs.OUTPUT.table.total]).toEqual([
    undefined,
    undefined,
    3,
  ]);
  expect((await call("explain_run", { run })).steps[12].checks.length).toBe(steps[12].checks_passed);
});
