import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { matches } from "../../src/catalog/access.js";
import { packagePath } from "../../src/core/package.js";
import { createAlidade, defineOperation } from "../../src/index.js";
import { useFolder } from "../support/workspace.js";
import { secondServer, serveHttp } from "./second-server.mjs";

const folder = useFolder();
const SECRET = "s3cret-value-9";

async function open(options) {
  const alidade = await createAlidade({ workspace: folder.root, contextual: false, ...options });
  onTestFinished(() => alidade.close());
  const run = (operation, args = {}) => alidade.runOperation({ operation, arguments: args }).catch((error) => error);
  return { alidade, run };
}

test("a stdio server dies and comes back, beside one that never starts", async () => {
  const two = {
    command: "node",
    args: [packagePath("tests/sources/second-server.mjs"), "stdio"],
    env: { KEY: SECRET },
  };
  const { alidade, run } = await open({ mcpServers: { two, gone: { command: folder.path("absent") } } });
  const first = await run("two:echo", { n: 1 });
  expect(first.values).toEqual({ n: 1, secret: "[secret]" });
  expect(folder.read(first.manifest)).not.toContain(SECRET);
  expect((await run("two:echo", { m: 1 })).code).toBe("UNKNOWN_ARGUMENT");
  expect((await run("two:echo", { n: "x" })).code).toBe("INVALID_ARGUMENT");
  expect((await run("gone:any")).code).toBe("SOURCE_UNAVAILABLE");
  expect((await run("two:die")).code).toBe("SOURCE_UNAVAILABLE");
  expect((await run("two:echo", { n: 2 })).values.n).toBe(2);
  expect((await alidade.listCapabilities()).sources.map(({ status }) => status)).toEqual(["up", "down"]);
  await expect(alidade.replay(first.manifest)).rejects.toMatchObject({ code: "REPLAY_REFUSED" });
});

test("an HTTP server goes, opens the circuit, and comes back", async () => {
  const { port, stop } = await serveHttp();
  const web = {
    url: `http://127.0.0.1:${port}/`,
    headers: { Authorization: `Bearer ${SECRET}` },
    breaker: { failures: 1, rest_seconds: 1 },
  };
  const { run } = await open({ mcpServers: { web } });
  expect((await run("web:echo")).values).toEqual({ secret: "[secret]" });
  stop();
  expect([(await run("web:echo")).code, (await run("web:echo")).code]).toEqual(["SOURCE_UNAVAILABLE", "CIRCUIT_OPEN"]);
  onTestFinished((await serveHttp(port)).stop);
  await sleep(1100);
  expect((await run("web:echo")).status).toBe("ok");
});

test("an in-process server's new tool reaches search under any facets, and a call has a time limit", async () => {
  const { alidade, run } = await open({ mcpServers: { near: { server: secondServer(), timeout_seconds: 1 } } });
  await run("near:grow");
  const found = await alidade.searchOperations({ query: "xylophone", inputs: ["mesh"], produces: "number" });
  expect(found.candidates.map(({ id }) => id)).toContain("near:xylophone");
  expect((await run("near:hang")).code).toBe("TIME_LIMIT");
});

test("a function is retried only if it says that is safe", async () => {
  const flaky = (id, retry) => {
    let calls = 0;
    const run = () => (++calls < 3 ? Promise.reject(new Error("busy")) : calls);
    return defineOperation({ id, description: "Fails twice.", input: z.object({}), retry, run });
  };
  const { run } = await open({ operations: [flaky("my:safe", { delay_ms: 1 }), flaky("my:once")] });
  expect((await run("my:safe")).values).toEqual({ result: 3 });
  expect((await run("my:once")).code).toBe("OPERATION_FAILED");
});

test("a preset cannot reach a denied operation, and no output lands on a catalogue or the settings", async () => {
  folder.copyFixtures();
  const config = folder.path(folder.write("own.json", '{"catalogs": ["mine"], "deny": ["native:buffer"]}'));
  folder.write("mine/a.yaml", "version: 1\nentries: []");
  const { run } = await open({ config, catalogs: [packagePath("examples", "catalog")] });
  expect((await run("acme:wellhead_zone", { INPUT: "wells.geojson" })).code).toBe("OPERATION_DENIED");
  for (const OUTPUT of ["own.json", "mine/new/b.json"])
    expect((await run("native:centroids", { INPUT: "wells.geojson", OUTPUT })).code).toBe("PATH_PROTECTED");
});

test("a pattern matches as the same regular expression would", () => {
  const agrees = (pattern, name) =>
    matches(pattern, name) === new RegExp(`^${pattern.replaceAll("*", ".*")}$`).test(name);
  fc.assert(fc.property(fc.stringMatching(/^[ab*]{0,5}$/), fc.stringMatching(/^[ab]{0,6}$/), agrees), {
    seed: 1,
    numRuns: 1000,
  });
});

test("a plan feeds a gated function's value to QGIS, and waits for a yes despite overwrite", async () => {
  folder.copyFixtures();
  const calls = [];
  const radius = defineOperation({
    id: "my:radius",
    description: "The protection radius of a class of well.",
    input: z.object({ level: z.number() }),
    requiresApproval: ({ level }) => level > 1,
    run: ({ level }) => calls.push(level) && { distance: `${level * 10} m` },
  });
  const { alidade } = await open({ operations: [radius] });
  const steps = [
    { id: "r", operation: "my:radius", arguments: { level: 2 } },
    {
      id: "b",
      operation: "native:buffer",
      arguments: { INPUT: "wells.geojson", DISTANCE: "$r.distance", OUTPUT: "r.gpkg" },
    },
  ];
  const { status, resume_token } = await alidade.executePlan({ plan: { steps }, overwrite: true });
  expect([status, calls]).toEqual(["blocked", []]);
  expect((await alidade.resume({ resume_token, approved: true })).status).toBe("ok");
  expect([calls, folder.json("r.gpkg.provenance.json").arguments.DISTANCE]).toEqual([[2], "20 m"]);
});

test("an allow list leaves only its operations to find, run and replay", async () => {
  folder.copyFixtures();
  await (await open({})).run("native:centroids", { INPUT: "parcels.geojson", OUTPUT: "pins.gpkg" });
  const { alidade, run } = await open({ allow: ["native:buffer", "native:clip"] });
  const { candidates } = await alidade.searchOperations({ query: "centroids" });
  expect(candidates.map(({ id }) => id).sort()).toEqual(["native:buffer", "native:clip"]);
  expect((await run("native:centroids", { INPUT: "parcels.geojson" })).code).toBe("OPERATION_DENIED");
  await expect(alidade.replay("pins.gpkg")).rejects.toMatchObject({ code: "OPERATION_DENIED" });
});
