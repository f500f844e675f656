import { createHash } from "node:crypto";
import { rmSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { fill, hit, planOf, rejection, step, strip } from "../plan/support.js";
import { cli } from "../support/clients.js";
import { polygon, X, Y } from "../support/shapes.js";
import { useWorkspace } from "../support/workspace.js";

const ws = useWorkspace();
beforeAll(() => fill(ws));
const headings = (page) => page.match(/(?<=^### Step \d+\. .*\(`).*(?=`\))/gm);
const outsideCode = (page) =>
  page.replace(/^(`{3,})sh\n.*?\n\1$/gms, "").replace(/(?<![\\`])(`+)(?!`).*?(?<!`)\1(?!`)/g, "");

test("a page has each step in order, with its data, units, decisions and versions", async () => {
  const { run, steps } = await ws.alidade.executePlan({ plan: planOf(strip("a", 50), hit("a")) });
  const { stdout: page } = cli(["report", "a/hit.gpkg", "--workspace", ws.root], {
    env: { ALIDADE_QGIS_PREFIX: ws.path("none") },
  });
  expect((await ws.alidade.explainRun({ run, format: "methods" })).methods).toBe(page);
  expect(headings(page)).toEqual(["native:buffer", "native:clip"]);
  for (const part of [
    `| \`river.geojson\` | 1 row in EPSG:32633 | \`${createHash("sha256").update(ws.read("river.geojson")).digest("hex")}\` |`,
    "| `DISTANCE` | `50` (units of EPSG:32633) |",
    "`SEGMENTS` = `5`",
    "| `OVERLAY` | `a/strip.gpkg` (from step 1) |",
    steps[0].crs_decisions.reason,
    `| QGIS | ${ws.json(steps[0].manifest).engine.version} | all |`,
    "alidade run native:clip INPUT=parcels.geojson OVERLAY=a/strip.gpkg OUTPUT=a/hit.gpkg",
    "every file was still as recorded",
  ])
    expect(page).toContain(part);
});

test("it says what has changed, gone or been made again since", async () => {
  ws.write("own.geojson", ws.read("parcels.geojson"));
  const clip = step("hit", "native:clip", { INPUT: "own.geojson", OVERLAY: "$strip", OUTPUT: "b/hit.gpkg" });
  const { run } = await ws.alidade.executePlan({ plan: planOf(strip("b"), clip) });
  rmSync(ws.path("own.geojson"));
  await ws.run("native:buffer", strip("b", "9 m").arguments, { overwrite: true });
  const page = await ws.alidade.report("b/hit.gpkg");
  expect(page).toMatch(/`own.geojson` is missing.*`b\/strip.gpkg` has changed.*not known.*## Source data/s);
  expect(page).not.toMatch(/9 m|still as recorded/);
  expect((await ws.alidade.explainRun({ run, format: "methods" })).methods).toContain("step `strip` is gone");
});

test("each layer of a GeoPackage has its own lineage", async () => {
  await ws.run("native:buffer", { INPUT: "river.geojson", DISTANCE: "5 m", OUTPUT: "both.gpkg|layername=bank" });
  await ws.run("native:centroids", { INPUT: "parcels.geojson", OUTPUT: "both.gpkg|layername=pins" });
  await ws.run("native:boundary", { INPUT: "both.gpkg|layername=bank", OUTPUT: "edge.gpkg" });
  const page = await ws.alidade.report("edge.gpkg");
  expect([headings(page), page.includes("still as recorded")]).toEqual([["native:buffer", "native:boundary"], true]);
  expect(headings(await ws.alidade.report("both.gpkg|layername=bank"))).toEqual(["native:buffer"]);
});

test("repairs and warnings are told, and users' text stays text", async () => {
  const INPUT = ws.vector("x ![a](b) <i>*bow*`.geojson", 32633, [
    polygon([X, Y], [X + 9, Y + 9], [X + 9, Y], [X, Y + 9]),
  ]);
  await ws.run("native:buffer", { INPUT, DISTANCE: "1 m", OUTPUT: "wide.gpkg" });
  const FORMULA = "'<script>' || '```'\n|| '# x'";
  await ws.run("native:fieldcalculator", {
    INPUT: "wide.gpkg",
    FIELD_NAME: "t",
    FIELD_TYPE: 2,
    FORMULA,
    OUTPUT: "t.gpkg",
  });
  const page = await ws.alidade.report("t.gpkg");
  expect(page).toMatch(/warnings in step 1, and repairs to the data in step 1.*\*\*Repair.*GEOMETRY_REPAIRED/s);
  expect(page).toContain("!\\[a\\](b) \\<i\\>\\*bow\\*\\`.geojson");
  expect(outsideCode(page)).not.toMatch(/(?<!\\)[<[]/);
  const row = page.split("\n").find((line) => line.startsWith("| `FORMULA`"));
  expect(row).toBe("| `FORMULA` | ````'<script>' \\|\\| '```' \\|\\| '# x'```` |");
});

test("a run that made nothing has no methods", async () => {
  await ws.refusal("native:buffer", { INPUT: "wells.geojson", DISTANCE: 5 });
  expect((await rejection(ws.alidade.explainRun({ format: "methods" }))).code).toBe("MANIFEST_NOT_FOUND");
});
