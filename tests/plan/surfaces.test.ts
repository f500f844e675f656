import { beforeAll, expect, test } from "vitest";
import { cli, connect } from "../support/clients.js";
import { useFolder } from "../support/workspace.js";
import { fill, hit, planOf, step, strip } from "./support.js";

const ws = useFolder();
beforeAll(() => fill(ws));

test("an MCP client can validate, resume, explain and diagnose a plan", async () => {
  const { call, close } = await connect(ws.root);
  try {
    const bad = step("bad", "native:extractbyexpression", { INPUT: "$hit", EXPRESSION: "nope > 1" });
    const plan = planOf(strip("m"), { id: "ask", confirm: 'Go "on"?' }, hit("m"), bad);
    expect((await call("validate_plan", { plan })).valid).toBe(true);
    const { resume_token } = await call("execute_plan", { plan });
    const { details } = await call("resume", { resume_token, approved: true });
    const explained = await call("explain_run", { run: details.run });
    expect(explained.steps.map(({ status }) => status)).toEqual(["ok", "ok", "ok", "failed"]);
    expect(explained.lineage).toContainEqual(expect.objectContaining({ path: "m/hit.gpkg", made_by: "native:clip" }));
    expect(explained.mermaid).toMatch(/f1\[\("m\/strip.gpkg"\)\].*f1 --> s2/s);
    expect(await call("diagnose", { run: details.run })).toMatchObject({ code: "UNKNOWN_FIELD", step: "bad" });
  } finally {
    await close();
  }
});

test("the command line reads a plan saved as UTF-16, and exits 1 for an invalid one", () => {
  ws.write("plan.json", Buffer.from(`\ufeff${JSON.stringify(planOf(hit("c"), strip("c")))}`, "utf16le"));
  const { status, stdout } = cli(["plan", "validate", "plan.json", "--workspace", ws.root]);
  expect([status, stdout]).toEqual([1, expect.stringContaining("FORWARD_REFERENCE in step hit")]);
});
