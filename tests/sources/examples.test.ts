import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { packagePath } from "../../src/core/package.js";
import { CLI, cli, connect } from "../support/clients.js";
import { useFolder } from "../support/workspace.js";

const folder = useFolder();
const config = ["--config", packagePath("examples", "alidade.config.json")];
const options = { cwd: folder.root, encoding: "utf8", env: { ...process.env, ALIDADE: `node ${CLI}` } };

test("the catalogue passes its check, and the function runs", () => {
  expect(execFileSync(packagePath("examples", "catalog-check.sh"), options)).toContain("2 entries, 0 problems");
  expect(JSON.parse(execFileSync("node", [packagePath("examples", "function", "main.mjs")], options))).toEqual({
    flow: 2,
  });
});

test("the command line calls the outside server, and replays the call", () => {
  const reply = cli(["run", "survey:chains_to_metres", "chains=80", "--json", ...config], options).json();
  expect(reply.values.metres).toBeCloseTo(1609.344);
  expect(cli(["replay", reply.manifest, "--json", ...config], options).json().status).toBe("identical");
});

test("an MCP client gets the preset, the gate and the deny list", async () => {
  folder.copyFixtures();
  const { call, close } = await connect(folder.root, { args: config });
  const run = (operation, args) => call("run_operation", { operation, arguments: args, overwrite: true });
  try {
    const zones = await run("acme:wellhead_zone", { INPUT: "wells.geojson", OUTPUT: "z.gpkg" });
    expect(folder.json(zones.manifest).arguments.DISTANCE).toBe("50 m");
    expect((await run("acme:wellhead_zone", { INPUT: "wells.geojson", DISTANCE: 1 })).code).toBe("ARGUMENT_FIXED");
    expect((await run("grass:r.slope.aspect", {})).code).toBe("OPERATION_DENIED");
    const { resume_token } = await run("survey:book_crew", { day: "Monday" });
    const booked = await call("resume", { resume_token, approved: true });
    expect(booked).toMatchObject({ values: { booked: "Monday" }, verified: false });
    expect((await call("list_capabilities")).sources[0]).toMatchObject({ name: "survey", status: "up", operations: 2 });
  } finally {
    await close();
  }
});
