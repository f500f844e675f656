import { expect, test } from "vitest";
import { cli } from "../support/clients.js";
import { scalar } from "../support/gdal.js";
import { useFolder } from "../support/workspace.js";

const ws = useFolder();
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

test("without QGIS it shows the searches, and says what to install", () => {
  const { status, stdout, stderr } = demo([], { ALIDADE_QGIS_PREFIX: ws.path("no-qgis") });
  expect(status).toBe(1);
  expect(stdout).toMatch(/native:buffer.*FORWARD_REFERENCE/s);
  expect(stderr).toContain("Install QGIS 3.44");
});
