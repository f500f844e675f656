import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import fc from "fast-check";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { alidadeOver } from "../../src/api/alidade.js";
import { Engine } from "../../src/api/engine.js";
import { createAlidade } from "../../src/index.js";
import { program } from "../support/gdal.js";
import { descendants, isRunning } from "../support/processes.js";
import { point } from "../support/shapes.js";
import { useFolder } from "../support/workspace.js";
import { fill, hit, planOf, rejection, step, strip } from "./support.js";

const [ws, samples, folder] = [useFolder(), useFolder(), useFolder()];
let engine;
let alidade;
beforeAll(async () => {
  fill(ws);
  symlinkSync(tmpdir(), ws.path("link"));
  for (const name of ["wells.gpkg", "wells.shp"]) program("ogr2ogr", ws.path(name), ws.path("wells.geojson"));
  engine = await Engine.open({ workspace: ws.root });
  alidade = alidadeOver(engine);
});
afterAll(() => engine.close());
const validate = (...steps) => alidade.validatePlan({ plan: planOf(...steps) });
const centre = (id, INPUT, OUTPUT = undefined, output = undefined) =>
  step(id, "native:centroids", { INPUT, OUTPUT }, output);
const byPath = step("hit", "native:clip", { INPUT: "parcels.geojson", OVERLAY: "a/strip.gpkg" });
const questions = Array.from({ length: 51 }, (_, n) => ({ id: `q${n}`, confirm: "?" }));

test.each([
  ["UNKNOWN_OPERATION", "a", "native:buffer", [step("a", "native:bufer", {})]],
  ["UNKNOWN_ARGUMENT", "a", "ALL_PARTS", [step("a", "native:centroids", { INPUT: "wells.gpkg", PARTS: 1 })]],
  ["MISSING_ARGUMENT", "a", "OVERLAY", [step("a", "native:clip", { INPUT: "wells.gpkg" })]],
  ["FORWARD_REFERENCE", "hit", "Move strip before hit", [hit("a"), strip("a")]],
  ["FORWARD_REFERENCE", "hit", "later step strip", [byPath, strip("a")]],
  ["FORWARD_REFERENCE", "a", "own result", [centre("a", "$a")]],
  ["UNKNOWN_REFERENCE", "b", "Did you mean strip", [strip("a"), centre("b", "$strp")]],
  ["UNKNOWN_REFERENCE", "b", "Accepted: OUTPUT", [strip("a"), centre("b", "$strip.NOPE")]],
  ["KIND_MISMATCH", "b", "gdal:rasterize", [strip("a"), step("b", "native:slope", { INPUT: "$strip" })]],
  ["KIND_MISMATCH", "a", "gdal:polygonize", [centre("a", "dem.tif")]],
  [
    "KIND_MISMATCH",
    "b",
    "native:buffer",
    [centre("a", "parcels.geojson"), step("b", "native:polygonstolines", { INPUT: "$a" })],
  ],
  ["OUTPUT_OVERWRITES_INPUT", "a", "wells.gpkg", [centre("a", "wells.gpkg", "./wells.gpkg")]],
  ["OUTPUT_OVERWRITES_INPUT", "b", "river.geojson", [strip("a"), centre("b", "$strip", "river.geojson")]],
  ["PATH_OUTSIDE_WORKSPACE", "a", "../x.gpkg", [centre("a", "wells.gpkg", "../x.gpkg")]],
  ["PATH_OUTSIDE_WORKSPACE", "a", "link", [centre("a", "link/x.gpkg")]],
  ["FILE_NOT_FOUND", "a", "wells.gpkg", [centre("a", "well.gpkg")]],
  ["DUPLICATE_STEP_ID", "a", "Rename", [centre("a", "wells.gpkg"), centre("a", "wells.gpkg")]],
  ["DUPLICATE_OUTPUT", "b", "step a", [centre("a", "wells.gpkg", "x.gpkg"), centre("b", "wells.gpkg", "./x.gpkg")]],
  ["TOO_MANY_STEPS", null, "50", questions],
  ["INVALID_PLAN", null, "steps", []],
  ["INVALID_STEP", "a", "Did you mean output", [{ ...centre("a", "wells.gpkg"), outpt: {} }]],
  ["CONTRACT_UNSATISFIABLE", "a", "never raster", [centre("a", "wells.gpkg", "x.gpkg", { kind: "raster" })]],
  ["CONTRACT_UNSATISFIABLE", "a", "never lines", [centre("a", "wells.gpkg", "x.gpkg", { geometry: "line" })]],
  ["CONTRACT_UNSATISFIABLE", "hit", "never more", [strip("a"), hit("a", { cardinality: "more" })]],
  ["UNIT_REQUIRED", "b", '"5 m"', [centre("a", "wells.shp"), step("b", "native:buffer", { INPUT: "$a", DISTANCE: 5 })]],
  [
    "UNKNOWN_FIELD",
    "b",
    "Did you mean value",
    [strip("a"), hit("a"), step("b", "native:dissolve", { INPUT: "$hit", FIELD: "valu" })],
  ],
])("%s in step %s says %s", async (code, id, words, steps) => {
  expect((await validate(...steps)).errors).toMatchObject([
    { code, step: id, message: expect.stringContaining(words) },
  ]);
});

test.each(["$area", "$length / 1000", "$geometry"])("%s is an expression, not a reference", async (FORMULA) => {
  const calculate = step("a", "native:fieldcalculator", { INPUT: "wells.gpkg", FIELD_NAME: "n", FORMULA });
  expect((await validate(calculate)).errors).toEqual([]);
});

test("says what each step will decide", async () => {
  const zone = step("strip", "native:buffer", { INPUT: "wells.gpkg", DISTANCE: "5 m" });
  expect((await validate(zone, hit("a"))).steps).toMatchObject([
    { kind: "polygon", crs: "EPSG:4326", decisions: [expect.stringContaining("local projection")] },
    {
      crs: "EPSG:32633",
      fields: ["name", "value"],
      decisions: [expect.stringContaining("$strip will be reprojected")],
    },
  ]);
});

test.each([
  ["EPSG:4167", ["UNIT_REQUIRED"]],
  ["ESRI:104199", ["UNIT_REQUIRED"]],
  ["EPSG:2193", []],
])("PROJ says whether %s is in degrees", async (TARGET_CRS, codes) => {
  const moved = step("a", "native:reprojectlayer", { INPUT: "wells.gpkg", TARGET_CRS });
  const { errors } = await validate(moved, step("b", "native:buffer", { INPUT: "$a", DISTANCE: 5 }));
  expect(errors.map(({ code }) => code)).toEqual(codes);
});

test("reads headers with GDAL alone and leaves every file as it was, with no sandbox too", async () => {
  folder.vector("a.geojson", 4326, [[point(15, 45), { höhe: 1 }]]);
  for (const name of ["a.gpkg", "a.fgb", "a.gml"]) program("ogr2ogr", folder.path(name), folder.path("a.geojson"));
  program("ogr2ogr", "--config", "OGR_SQLITE_JOURNAL", "WAL", folder.path("wal.gpkg"), folder.path("a.geojson"));
  rmSync(folder.path("a.xsd"));
  folder.write("gml.geojson", folder.read("a.gml"));
  folder.write("bad.gpkg", "x".repeat(5000));
  folder.grid("dem.tif", () => 1);
  const before = folder.snapshot({ withState: true });
  const others = descendants(process.pid).map(({ pid }) => pid);
  const unconfined = await createAlidade({ workspace: folder.root, sandbox: false });
  const check = (...steps) => unconfined.validatePlan({ plan: planOf(...steps) });
  const known = async (INPUT) => (await check(step("a", "native:buffer", { INPUT, DISTANCE: "1 m" }))).steps[0];
  for (const name of ["a.geojson", "a.gpkg", "wal.gpkg", "a.fgb"])
    expect(await known(name)).toMatchObject({ crs: "EPSG:4326", fields: expect.arrayContaining(["höhe"]) });
  for (const name of ["a.gml", "gml.geojson", "bad.gpkg"]) expect((await known(name)).crs).toBeUndefined();
  expect((await check(step("a", "native:slope", { INPUT: "dem.tif" }))).steps[0].crs).toBe("EPSG:32633");

  const readers = descendants(process.pid).filter(({ pid }) => !others.includes(pid));
  expect(readers.length).toBeGreaterThan(0);
  for (const { pid } of readers) expect(readFileSync(`/proc/${pid}/maps`, "utf8")).not.toContain("libqgis");
  expect(folder.snapshot({ withState: true })).toEqual(before);
  await unconfined.close();
  await vi.waitFor(() => expect(readers.filter(isRunning)).toEqual([]), 10_000);
});

test("knows files by their extensions where there is no QGIS", async () => {
  vi.stubEnv("ALIDADE_QGIS_PREFIX", ws.path("none"));
  onTestFinished(() => vi.unstubAllEnvs());
  const bare = await createAlidade({ workspace: ws.root });
  const plan = planOf(centre("a", "dem.tif"), step("b", "native:buffer", { INPUT: "wells.gpkg", DISTANCE: 5 }));
  expect((await bare.validatePlan({ plan })).errors).toMatchObject([{ step: "a", code: "KIND_MISMATCH" }]);
  await bare.close();
});

test("never fails on a generated plan, and a rejected one leaves every byte as it was", async () => {
  const value = fc.oneof(
    fc.constantFrom("$a", "$b", "$b.OUTPUT", "$$a", "wells.gpkg", "dem.tif", "new/x.gpkg", "../x.gpkg", "5 m"),
    fc.jsonValue(),
  );
  const wellFormed = fc.record({
    id: fc.constantFrom("a", "b", "c"),
    operation: fc.constantFrom("native:buffer", "native:clip", "native:mergevectorlayers", "gdal:slope", "nope"),
    arguments: fc.dictionary(fc.constantFrom("INPUT", "OVERLAY", "OUTPUT", "DISTANCE", "LAYERS", "__proto__"), value),
  });
  const plans = fc.record({
    steps: fc.array(fc.oneof({ arbitrary: wellFormed, weight: 6 }, fc.jsonValue()), { maxLength: 4 }),
  });
  const before = ws.snapshot({ withState: true });
  const property = fc.asyncProperty(plans, async (plan) => {
    const { valid, errors } = await alidade.validatePlan({ plan });
    expect(errors.filter(({ code }) => code === "INTERNAL_ERROR")).toEqual([]);
    if (!valid) expect((await rejection(alidade.executePlan({ plan }))).details.errors).toEqual(errors);
  });
  await fc.assert(property, { seed: 5, numRuns: 400 });
  expect(ws.snapshot({ withState: true })).toEqual(before);
  expect(Object.keys(before).filter((name) => name.startsWith(".alidade"))).toEqual([]);
  expect(engine.pool.status.started).toBe(0);
});

test("accepts the example of every verified operation in the catalogue", async () => {
  samples.copyFixtures();
  const other = await createAlidade({ workspace: samples.root });
  const refused = [];
  for (const { id, example, withheld, unverified } of engine.catalog.entries) {
    if (!example || withheld || unverified) continue;
    const calls = [...(example.before ?? []), { operation: id, arguments: example.arguments }];
    const { errors } = await other.validatePlan({
      plan: { steps: calls.map((call, n) => ({ id: `s${n}`, ...call })) },
    });
    refused.push(...errors.map(({ message }) => `${id}: ${message}`));
  }
  await other.close();
  expect(refused).toEqual([]);
});
