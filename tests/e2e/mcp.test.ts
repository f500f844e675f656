import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Ajv2020 } from "ajv/dist/2020.js";
import { afterAll, beforeAll, expect, test } from "vitest";
import { connect, serverCommand } from "../support/clients.js";
import { raster, scalar } from "../support/gdal.js";
import { box, bufferArea, point, X, Y } from "../support/shapes.js";
import { useFolder } from "../support/workspace.js";

const w = useFolder();
let server;
beforeAll(async () => {
  w.copyFixtures();
  server = await connect(w.root);
});
afterAll(() => server.close());
const run = (operation, args, request) => server.call("run_operation", { operation, arguments: args }, request);

test("an agent inspects, searches, reads and runs, and the area is the closed form's", async () => {
  const { kind } = await server.call("describe_dataset", { path: w.vector("well.geojson", 32633, [point(X, Y)]) });
  const found = await server.call("search_operations", {
    query: "protection zone of 250 m around a well",
    inputs: [kind],
    produces: "polygon",
  });
  const { id } = found.candidates[0];
  const { parameters } = await server.call("describe_operation", { operation: id });
  const args = { INPUT: "well.geojson", DISTANCE: "250 m", SEGMENTS: 8, END_CAP_STYLE: "Round", OUTPUT: "zone.gpkg" };
  expect(new Ajv2020({ strict: false }).validate(parameters, args)).toBe(true);
  const progress = [];
  const reply = await run(id, args, { onprogress: (step) => progress.push(step.progress) });
  expect(reply).toMatchObject({
    status: "ok",
    warnings: [],
    outputs: { OUTPUT: { path: "zone.gpkg", kind: "polygon", manifest: "zone.gpkg.provenance.json" } },
  });
  expect(scalar(w.path("zone.gpkg"), "SELECT ST_Area(geom) FROM {out}")).toBeCloseTo(bufferArea(250, 8), 3);
  expect(progress.length).toBeGreaterThan(1);
  const { verification } = w.json("zone.gpkg.provenance.json");
  expect([reply.checks, reply.checks_passed]).toEqual([[], verification.length]);
  expect(await server.call("explain_run")).toMatchObject({ status: "ok", run: reply.run, checks: verification });
});

test("one operation from each provider gives a known answer", async () => {
  const tenth = (Math.atan(0.1) * 180) / Math.PI;
  w.grid("plane.tif", (column) => column);
  w.vector("square.geojson", 32633, [box(X, Y, 100)]);
  await run("gdal:slope", { INPUT: "plane.tif", OUTPUT: "gdal.tif" });
  await run("grass:r.slope.aspect", { elevation: "plane.tif", slope: "grass.tif" });
  expect([raster(w.path("gdal.tif")).mean, raster(w.path("grass.tif")).mean]).toEqual([
    expect.closeTo(tenth, 3),
    expect.closeTo(tenth, 3),
  ]);
  await run("qgis:minimumboundinggeometry", { INPUT: "parcels.geojson", TYPE: 0, OUTPUT: "qgis.gpkg" });
  expect(scalar(w.path("qgis.gpkg"), "SELECT ST_Area(geom) FROM {out}")).toBe(600 * 600);
  await run("3d:tessellate", { INPUT: "square.geojson", OUTPUT: "3d.gpkg" });
  expect(scalar(w.path("3d.gpkg"), "SELECT ST_NumGeometries(geom) FROM {out}")).toBe(2);
  await run("pdal:thinbydecimate", { INPUT: "cloud.las", POINTS_NUMBER: 10, OUTPUT: "pdal.las" });
  expect(await server.call("describe_dataset", { path: "pdal.las" })).toMatchObject({
    kind: "pointcloud",
    points: 360,
  });
});

test("tools are published as strict clients need them", () => {
  for (const { name, title, annotations, inputSchema, outputSchema = {} } of server.tools) {
    expect(title, name).toBeTruthy();
    expect(Object.keys(annotations)).toEqual(
      expect.arrayContaining(["readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint"]),
    );
    expect(inputSchema).toMatchObject({ type: "object", additionalProperties: false });
    expect(JSON.stringify([inputSchema, outputSchema]), name).not.toMatch(/"(\$ref|\$defs|\$schema|const)":/);
    for (const schema of [inputSchema, outputSchema])
      new Ajv2020({ validateFormats: false, allowUnionTypes: true }).compile(schema);
  }
});

test("an error is JSON text alone, and a misspelt argument is not dropped", async () => {
  const reply = await server.client.callTool({
    name: "search_operations",
    arguments: { query: "clip", input: ["line"] },
  });
  expect([reply.isError, reply.structuredContent]).toEqual([true, undefined]);
  expect(JSON.parse(reply.content[0].text)).toEqual({
    status: "error",
    code: "UNKNOWN_ARGUMENT",
    message: expect.stringContaining("Did you mean inputs?"),
    details: {},
  });
});

test("the SDK's next generation of client works too, with no QGIS and no model", async () => {
  const env = { ALIDADE_QGIS_PREFIX: w.path("none"), ALIDADE_MODEL_DIR: w.path("none") };
  // It tries the 2026-07-28 revision first.
  const client = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode: "auto" } });
  await client.connect(new StdioClientTransport(serverCommand(w.root, { env })));
  await client.listTools();
  const search = await client.callTool({ name: "search_operations", arguments: { query: "slope of a terrain model" } });
  expect(search.structuredContent).toMatchObject({ engines: ["bm25"], warnings: [{ code: "MODEL_UNAVAILABLE" }] });
  const refused = await client.callTool({
    name: "run_operation",
    arguments: { operation: "native:slope", arguments: { INPUT: "dem.tif" } },
  });
  expect(JSON.parse(refused.content[0].text)).toMatchObject({
    code: "QGIS_NOT_FOUND",
    message: expect.stringContaining("alidade setup"),
  });
  await client.close();
});
