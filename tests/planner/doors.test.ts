import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { CLI, connect } from "../support/clients.js";
import { point, X, Y } from "../support/shapes.js";
import { useWorkspace } from "../support/workspace.js";
import { asks, buffers, OUTLINE, section, useProvider } from "./providers.js";

const ws = useWorkspace();
beforeAll(() => {
  ws.vector("wells.geojson", 32633, [point(X, Y)]);
});

/** Not spawnSync, which would stall the provider's server in this process. */
const alidade = (...args) =>
  new Promise((resolve) =>
    execFile(process.execPath, [CLI, "--workspace", ws.root, ...args], (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );

describe("MCP and the terminal", () => {
  const provider = useProvider("anthropic");

  test.each([{ ALIDADE_PLANNER: "" }, { ALIDADE_PLANNER: "off" }])("the tool is not listed with %j", async (env) => {
    const { tools, close } = await connect(ws.root, { env: { ...provider.env, ...env } });
    await close();
    expect(tools.map(({ name }) => name)).not.toContain("plan_workflow");
  });

  test("each kind of reply fits the published schema, and the SDK's log stays off stdout", async () => {
    const { call, client, close } = await connect(ws.root, { env: { ...provider.env, ANTHROPIC_LOG: "info" } });
    client.onerror = vi.fn();
    try {
      provider.plays(asks("How far?"), OUTLINE, buffers("mcp.gpkg"), OUTLINE, buffers("mcp.gpkg"));
      const prompt = "Buffer the wells";
      expect((await call("plan_workflow", { prompt })).status).toBe("needs_clarification");
      expect((await call("plan_workflow", { prompt })).status).toBe("planned");
      const percents = [];
      const onprogress = ({ progress }) => percents.push(progress);
      expect((await call("plan_workflow", { prompt, execute: true }, { onprogress })).status).toBe("ok");
      expect(percents.length).toBeGreaterThan(3);
      expect(percents).toEqual(percents.toSorted((a, b) => a - b));
      expect(client.onerror).not.toHaveBeenCalled();
    } finally {
      await close();
    }
  });

  test("ask prints its questions, takes answers, and runs only when told to", async () => {
    vi.stubEnv("ALIDADE_PLANNER", "");
    provider.plays(asks("How far?", ["50 m"]), OUTLINE, buffers("cli.gpkg"), OUTLINE, buffers("cli.gpkg"));
    const asked = await alidade("ask", "Buffer the wells");
    expect(asked).toMatchObject({ status: 1, stdout: expect.stringContaining("How far?\n  a) 50 m") });
    const answered = ["ask", "Buffer the wells", "--answers", '{"How far?": "50 m"}'];
    expect(await alidade(...answered)).toMatchObject({ status: 0, stdout: expect.stringMatching(/writes +cli.gpkg/) });
    expect(section(provider.requests[1], "answers")).toEqual({ "How far?": "50 m" });
    expect(existsSync(ws.path("cli.gpkg"))).toBe(false);
    expect(await alidade(...answered, "--execute")).toMatchObject({ status: 0, stdout: expect.stringMatching(/^ok/m) });
    expect(existsSync(ws.path("cli.gpkg"))).toBe(true);
  });

  test("the terminal says that a model was asked about an error", async () => {
    provider.plays({ say: "Wait for the new moon." });
    expect((await alidade("diagnose", "the moon is full")).stdout).toMatch(/was sent to claude.*new moon/s);
  });
});

describe.each(["anthropic", "openai"])("diagnose with %s", (name) => {
  const provider = useProvider(name);
  const error_text = "the moon is full";

  test("asks about an unknown error, and says that it did", async () => {
    provider.plays({ say: "Wait for the new moon." });
    expect(await ws.alidade.diagnose({ error_text })).toMatchObject({
      status: "unknown",
      model_opinion: { answer: "Wait for the new moon.", note: expect.stringContaining(name), usage: { requests: 1 } },
    });
    expect(section(provider.requests[0], "error")).toBe(error_text);
    expect(provider.requests[0].schema).toBeUndefined();
  });

  test("sends nothing for a known error, or with the planner off", async () => {
    provider.plays({ say: "Unasked." });
    expect((await ws.alidade.diagnose({ error_text: "PLANNER_CUT_OFF" })).status).toBe("diagnosed");
    vi.stubEnv("ALIDADE_PLANNER", "off");
    expect(await ws.alidade.diagnose({ error_text })).not.toHaveProperty("model_opinion");
    expect(provider.requests).toEqual([]);
  });

  test("still answers when the provider fails", async () => {
    provider.plays({ status: 401 });
    const { status, model_opinion } = await ws.alidade.diagnose({ error_text });
    expect([status, model_opinion.note]).toEqual(["unknown", expect.stringContaining("PLANNER_AUTH_FAILED")]);
  });
});
