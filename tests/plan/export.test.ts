import { existsSync, rmSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { cli } from "../support/clients.js";
import { query } from "../support/gdal.js";
import { line, point, polygon, X, Y } from "../support/shapes.js";
import { useFolder, useWorkspace } from "../support/workspace.js";
import { fill, hit, planOf, runScript, step, strip } from "./support.js";

const ws = useWorkspace();
const elsewhere = useFolder();
beforeAll(() => [ws, elsewhere].forEach(fill));
async function exported(...steps) {
  const { manifest } = await ws.alidade.executePlan({ plan: planOf(...steps) });
  return cli(["plan", "export", manifest, "--workspace", ws.root]);
}

test("the script gives the same result with qgis_process alone, reprojections and odd names included", async () => {
  const result = "it's $(here)/sized.gpkg";
  const { stdout } = await exported(
    step("strip", "native:buffer", { INPUT: "wells.geojson", DISTANCE: "450 m" }),
    hit("a"),
    step("sized", "native:fieldcalculator", { INPUT: "$hit", FIELD_NAME: "m2", FORMULA: "$area", OUTPUT: result }),
  );
  expect(stdout).not.toContain("ALIDADE");
  runScript(stdout, elsewhere);
  const [ours, theirs] = [ws, elsewhere].map((folder) =>
    query(folder.path(result), "SELECT name, m2, ST_Area(geom) a FROM {out}"),
  );
  expect(ours.length).toBeGreaterThan(0);
  expect(theirs).toEqual(ours.map(({ name, m2, a }) => ({ name, m2: expect.closeTo(m2, 2), a: expect.closeTo(a, 2) })));
  expect(existsSync(elsewhere.path("qgis-process-copies"))).toBe(false);
});

test("a step that qgis_process would do otherwise is given to alidade, as the script says at its top", async () => {
  const bow = [polygon([X, Y], [X + 10, Y + 10], [X + 10, Y], [X, Y + 10])];
  for (const folder of [ws, elsewhere]) folder.vector("bow.geojson", 32633, bow);
  const OUTPUT = "it's $(here)/mended.gpkg";
  const { stdout } = await exported(step("mended", "native:buffer", { INPUT: "bow.geojson", DISTANCE: "0 m", OUTPUT }));
  expect(stdout).toMatch(/needs the alidade command.*mended: .*repaired.*set -eu/s);
  runScript(stdout, elsewhere);
  expect(query(elsewhere.path(OUTPUT), "SELECT ST_Area(geom) a FROM {out}")).toEqual([{ a: expect.closeTo(50, 3) }]);
});

test("a plan whose record is incomplete is refused", async () => {
  const { manifest, steps } = await ws.alidade.executePlan({ plan: planOf(strip("c")) });
  rmSync(ws.path(steps[0].manifest));
  const { status, stderr } = cli(["plan", "export", manifest, "--workspace", ws.root]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/NOT_EXPORTABLE.*Step strip: its manifest has gone/s)]);
});

test("it goes by decisions alone, and leaves to alidade a change that it has never heard of", async () => {
  const { manifest, steps } = await ws.alidade.executePlan({ plan: planOf(strip("b")) });
  const rewrite = (more) => ws.write(steps[0].manifest, JSON.stringify({ ...ws.json(steps[0].manifest), ...more }));
  rewrite({ notes: ["A note in new words."] });
  expect(ws.alidade.exportPlan(manifest)).not.toContain("ALIDADE");
  rewrite({ decisions: [{ side: "input", parameter: "INPUT", path: "river.geojson", changes: ["folded_twice"] }] });
  expect(ws.alidade.exportPlan(manifest)).toMatch(/river.geojson.*folded twice/);
  rewrite({ decisions: undefined });
  expect(ws.alidade.exportPlan(manifest)).toMatch(/do not say what was done/);
});

test.each([
  ["region by region", [point(-70, 40), point(15, 45), point(140, -30)]],
  ["across the antimeridian", [line([179.99, 10], [-179.99, 10])]],
])("it leaves to alidade work that was done %s", async (name, shapes) => {
  const INPUT = ws.vector(`${name}.geojson`, 4326, shapes);
  const plan = planOf(step("a", "native:buffer", { INPUT, DISTANCE: "1 km" }));
  const { manifest } = await ws.alidade.executePlan({ plan });
  expect(ws.alidade.exportPlan(manifest)).toMatch(/qgis_process cannot/);
});
