import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { writeValley } from "../../src/cli/demo/valley.js";
import { cli } from "../support/clients.js";
import { scalar } from "../support/gdal.js";
import { useFolder } from "../support/workspace.js";
import { runScript } from "./support.js";

const [ws, elsewhere] = [useFolder(), useFolder()];
const demo = (flags, env = {}) =>
  cli(["demo", "--yes", "--workspace", ws.root, ...flags], { env: { ALIDADE_MODEL_DIR: ws.path("no-model"), ...env } });

test("the demo finds its five operations, rejects the first plan and matches the closed form", () => {
  const { searches, rejected, answer } = demo(["--json"]).json();
  expect(searches.filter(({ rank }) => rank > 0).length).toBe(5);
  expect(rejected.errors.map(({ code }) => code)).toEqual([
    "FORWARD_REFERENCE",
    "UNKNOWN_ARGUMENT",
    "MISSING_ARGUMENT",
  ]);
  const onGrid = 100 * (3 * 150 * 0.9996 - 20 - 50 - 80);
  expect(scalar(ws.path("valley/low_land.gpkg"), "SELECT sum(ST_Area(geom)) FROM {out}")).toBeCloseTo(onGrid, 0);
  expect(answer.square_metres).toBeCloseTo(onGrid / 0.9996 ** 2, 0);
});

test("its plan, exported, gives the same answer and a map in another folder", () => {
  writeValley(elsewhere.root);
  runScript(cli(["plan", "export", "valley/low_land.png.plan.json", "--workspace", ws.root]).stdout, elsewhere);
  const [ours, theirs] = [ws, elsewhere].map((folder) =>
    scalar(folder.path("valley/low_land.gpkg"), "SELECT sum(area_m2) FROM {out}"),
  );
  expect(theirs).toBeCloseTo(ours, 1);
  expect(readFileSync(elsewhere.path("valley/low_land.png")).subarray(1, 4).toString()).toBe("PNG");
});

test("without QGIS it shows the searches, and says what to install", () => {
  const { status, stdout, stderr } = demo([], { ALIDADE_QGIS_PREFIX: ws.path("no-qgis") });
  expect(status).toBe(1);
  expect(stdout).toMatch(/native:buffer.*FORWARD_REFERENCE/s);
  expect(stderr).toContain("Install QGIS 3.44");
});
