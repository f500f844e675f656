import { createHash } from "node:crypto";
import { appendFileSync, readFileSync, rmSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { schemaFaults } from "../../src/catalog/schema-check.js";
import { createAlidade } from "../../src/index.js";
import { cli } from "../support/clients.js";
import { layersOf, program } from "../support/gdal.js";
import { box, point, X, Y } from "../support/shapes.js";
import { useWorkspace } from "../support/workspace.js";

const w = useWorkspace({ workers: 2 });
const sha256 = (name) =>
  createHash("sha256")
    .update(readFileSync(w.path(name)))
    .digest("hex");
const buffer = (OUTPUT, more = {}, DISTANCE = "5 m") =>
  w.run("native:buffer", { INPUT: "wells.geojson", DISTANCE, OUTPUT }, more);

beforeAll(() => {
  w.vector("wells.geojson", 32633, [point(X, Y), point(X + 50, Y)]);
});

describe("a manifest", () => {
  test("fits its published schema and records what ran", async () => {
    program("ogr2ogr", w.path("wells.shp"), w.path("wells.geojson"));
    await w.run("native:buffer", { INPUT: "wells.shp", DISTANCE: "10 ft", OUTPUT: "zones.gpkg" });
    const manifest = w.json("zones.gpkg.provenance.json");
    expect(schemaFaults("manifest", manifest)).toEqual([]);
    expect(manifest).toMatchObject({
      operation: "native:buffer",
      parameters: { DISTANCE: "10 ft", SEGMENTS: 5, END_CAP_STYLE: "Round" },
      engine_parameters: { DISTANCE: 3.048 },
      inputs: [
        {
          path: "wells.shp",
          sha256: sha256("wells.shp"),
          crs: "EPSG:32633",
          sidecars: { "wells.dbf": sha256("wells.dbf") },
        },
      ],
      output: { path: "zones.gpkg", sha256: sha256("zones.gpkg") },
      engine: { name: "QGIS", version: expect.stringMatching(/^3\./) },
    });
  });

  test("has the right hash of a large output, edited or not after it was written", async () => {
    const large = (name, epsg) => {
      program(
        "gdal_translate",
        "-outsize",
        2200,
        2200,
        w.path(w.grid(`small-${name}`, () => 1, { epsg })),
        w.path(name),
      );
      return name;
    };
    for (const INPUT of [large("utm.tif", 32633), large("mercator.tif", 3857)]) {
      const { outputs, manifest } = await w.run("native:slope", { INPUT });
      expect(w.json(manifest).output.sha256).toBe(sha256(outputs.OUTPUT.path));
    }
  });

  test("lets verify say which file of the lineage changed", async () => {
    await w.run("native:centroids", { INPUT: "zones.gpkg", OUTPUT: "middles.gpkg" });
    expect(await w.alidade.verify("middles.gpkg")).toMatchObject({
      status: "verified",
      lineage: [{ path: "middles.gpkg" }, { path: "zones.gpkg" }, { path: "wells.shp" }],
    });
    appendFileSync(w.path("wells.prj"), " ");
    const { status, stdout } = cli(["verify", "middles.gpkg", "--workspace", w.root]);
    expect([status, stdout]).toEqual([1, expect.stringContaining("wells.prj changed")]);
    rmSync(w.path("zones.gpkg"));
    expect((await w.alidade.verify("middles.gpkg")).changes).toContain("zones.gpkg is missing.");
  });

  test("lets replay repeat a random run, and see a difference", async () => {
    w.vector("area.geojson", 32633, [box(X, Y, 100)]);
    await w.run("native:randompointsinpolygons", { INPUT: "area.geojson", POINTS_NUMBER: 5, OUTPUT: "random.gpkg" });
    expect(w.json("random.gpkg.provenance.json").parameters.SEED).toEqual(expect.any(Number));
    const before = w.snapshot();
    expect(await w.alidade.replay("random.gpkg")).toMatchObject({ status: "identical" });
    expect(w.snapshot()).toEqual(before);
    w.vector("area.geojson", 32633, [box(X, Y, 200)]);
    expect(await w.alidade.replay("random.gpkg")).toMatchObject({
      status: "different",
      differences: [expect.stringContaining("shapes differ")],
      circumstances: ["The input area.geojson has changed."],
    });
  });

  test.each(["Int32", "Float32", "Float64"])("lets replay find the row of %s cells that changed", async (type) => {
    const [INPUT, OUTPUT] = [`${type}.tif`, `${type}-copy.tif`];
    w.grid(INPUT, (column) => column, { type });
    await w.run("gdal:translate", { INPUT, OUTPUT });
    w.grid(INPUT, (column, row) => column + Number(row === 6), { type });
    expect(await w.alidade.replay(OUTPUT)).toMatchObject({
      status: "different",
      differences: [expect.stringContaining("cells differ in row 7")],
    });
  });
});

describe("replacing a file", () => {
  test("asks first; declining changes nothing, and a token works once, after a restart too", async () => {
    await buffer("taken.gpkg");
    const before = w.snapshot();
    const declined = await buffer("taken.gpkg", {}, "9 m");
    expect(declined).toMatchObject({ status: "blocked", at_stake: [{ path: "taken.gpkg" }] });
    expect(await w.alidade.resume({ resume_token: declined.resume_token, approved: false })).toMatchObject({
      status: "declined",
    });
    expect(w.snapshot()).toEqual(before);

    const { resume_token } = await buffer("taken.gpkg", {}, "9 m");
    const restarted = await createAlidade({ workspace: w.root });
    expect(await restarted.resume({ resume_token, approved: true })).toMatchObject({ status: "ok" });
    await restarted.close();
    expect(w.json("taken.gpkg.provenance.json")).toMatchObject({
      parameters: { DISTANCE: "9 m" },
      output: { sha256: sha256("taken.gpkg") },
    });
    await expect(w.alidade.resume({ resume_token, approved: true })).rejects.toMatchObject({
      code: "RESUME_TOKEN_INVALID",
    });
  });

  test("a token is void once the file has changed", async () => {
    const { resume_token } = await buffer("taken.gpkg");
    expect(await buffer("taken.gpkg", { overwrite: true })).toMatchObject({ status: "ok" });
    await expect(w.alidade.resume({ resume_token, approved: true })).rejects.toMatchObject({
      code: "RESUME_TOKEN_STALE",
    });
  });

  test("a GeoPackage's other layers are named when at stake, and kept when a layer is added", async () => {
    await buffer("box.gpkg|layername=one");
    expect(await buffer("box.gpkg|layername=two")).toMatchObject({ status: "ok" });
    expect(layersOf(w.path("box.gpkg")).map(({ name }) => name)).toEqual(["one", "two"]);
    expect(w.json("box.gpkg.provenance.json")).toMatchObject({
      output: { layer: "two" },
      other_layers: [{ output: { layer: "one" } }],
    });
    expect((await buffer("box.gpkg")).question).toMatch(/layers one, two/);
    expect((await buffer("box.gpkg|layername=one")).question).toMatch(/the layer one/);
  });

  test("an old sidecar does not outlive its file", async () => {
    await buffer("shape.shp");
    w.write("shape.qix", "stale index");
    await buffer("shape.shp", { overwrite: true });
    expect(Object.keys(w.snapshot())).not.toContain("shape.qix");
  });

  test("of two runs racing for one output, one wins whole", async () => {
    const outcomes = await Promise.allSettled([buffer("race.gpkg", {}, "1 m"), buffer("race.gpkg", {}, "2 m")]);
    expect(outcomes.map(({ value, reason }) => value?.status ?? reason.code).sort()).toEqual(["OUTPUT_CHANGED", "ok"]);
    const winner = outcomes.find(({ value }) => value).value;
    expect(w.json("race.gpkg.provenance.json")).toMatchObject({
      run: winner.run,
      output: { sha256: sha256("race.gpkg") },
    });
  });

  test("a call sent again while it runs joins the first", async () => {
    const [first, second] = await Promise.all([buffer("again.gpkg"), buffer("again.gpkg")]);
    expect(second).toEqual(first);
  });
});
