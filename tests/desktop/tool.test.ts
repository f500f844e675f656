import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { Engine } from "../../src/api/engine.js";
import { callTool } from "../../src/api/tool.js";
import { qgisDesktopTool } from "../../src/api/tools/desktop.js";
import { CLI } from "../support/clients.js";
import { program, scalar } from "../support/gdal.js";
import { bufferArea, point, X, Y } from "../support/shapes.js";
import { codes, useFolder } from "../support/workspace.js";
import { success, useDesktop } from "./server.js";

const LAYERS = [
  { id: "wells_1", name: "Wells", type: "vector_0", visible: true, feature_count: 2 },
  { id: "short_1", name: "Short", type: "vector_0", visible: true, feature_count: 3 },
  { id: "twin_1", name: "Twin", type: "vector_0", visible: true },
  { id: "twin_2", name: "Twin", type: "vector_0", visible: true },
  { id: "dem_1", name: "DEM", type: "raster", visible: false, width: 20, height: 20 },
];
const [ws, elsewhere, desktop] = [useFolder(), useFolder(), useDesktop()];
let engine: Engine;
let broken: string | undefined;
const call = (request) => callTool(engine, qgisDesktopTool, request);
const buffer = (INPUT, OUTPUT) => ({
  action: "run",
  operation: "native:buffer",
  layers: { INPUT },
  arguments: { DISTANCE: "50 m", OUTPUT },
});
const sent = () => desktop.requests.map(({ type }) => type);

beforeAll(async () => {
  elsewhere.vector("wells.geojson", 32633, [point(X, Y), point(X + 500, Y)]);
  engine = await Engine.open({ workspace: ws.root, workers: 1, qgis_mcp: desktop.settings });
  desktop.answer = ({ type, params }, socket) => {
    if (type === broken) return socket.end();
    if (type === "execute_processing") program("ogr2ogr", params.parameters.OUTPUT, elsewhere.path("wells.geojson"));
    socket.write(success(type === "get_layers" ? LAYERS : { id: "added_1" }));
  };
});
beforeEach(() => {
  desktop.requests.length = 0;
  broken = undefined;
});
afterAll(() => engine.close());

test("is off unless configured", async () => {
  const plain = await Engine.open({ workspace: ws.root, config: ws.path(ws.write("off.json", "{}")) });
  expect([plain, engine].map(qgisDesktopTool.isAvailable)).toEqual([false, true]);
  await expect(callTool(plain, qgisDesktopTool, { action: "layers" })).rejects.toMatchObject({
    code: "DESKTOP_NOT_CONFIGURED",
  });
  await plain.close();
});

test("the command line lists the open layers, and runs on one", async () => {
  const config = elsewhere.path(elsewhere.write("on.json", JSON.stringify({ qgis_mcp: desktop.settings })));
  const command = [CLI, "--config", config, "--workspace", ws.root, "desktop"];
  const printed = async (...args) => (await promisify(execFile)(process.execPath, [...command, ...args])).stdout;
  expect(JSON.parse(await printed("layers", "--json")).layers).toEqual(LAYERS);
  const ran = await printed("run", "native:buffer", "--layer", "INPUT=Wells", "DISTANCE=50 m", "OUTPUT=typed.gpkg");
  expect(ran).toMatch(/SOURCE_NOT_VERIFIED.*is shown as typed \(verified\)/s);
});

test("runs on a copy of an open layer, shows the result, and says what is not verified", async () => {
  const reply = await call(buffer("Wells", "zones.gpkg"));
  expect(scalar(ws.path("zones.gpkg"), "SELECT SUM(ST_Area(geom)) FROM {out}")).toBeCloseTo(2 * bufferArea(50), 3);
  expect(codes(reply)).toEqual(["SOURCE_NOT_VERIFIED"]);
  expect(desktop.requests).toMatchObject([
    { type: "get_layers" },
    { type: "execute_processing", params: { algorithm: "native:savefeatures", parameters: { INPUT: "wells_1" } } },
    {
      type: "add_vector_layer",
      params: { path: expect.stringContaining(ws.path("zones.gpkg")), name: "zones (verified)" },
    },
    { type: "zoom_to_layer", params: { layer_id: "added_1" } },
  ]);
  const again = await call(buffer("Wells", "zones.gpkg"));
  expect([again.status, again.shown]).toEqual(["blocked", []]);
});

test("keeps the result when QGIS goes away before showing it", async () => {
  broken = "add_vector_layer";
  const reply = await call(buffer("wells_1", "kept.gpkg"));
  expect([reply.outputs.OUTPUT.rows, codes(reply)]).toEqual([2, ["SOURCE_NOT_VERIFIED", "NOT_SHOWN"]]);
});

test("marks a file that we did not make", async () => {
  await call({ action: "show", paths: [ws.grid("dem.tif", (column) => column)] });
  expect(desktop.requests[0]).toMatchObject({ type: "add_raster_layer", params: { name: "dem (not verified)" } });
});

test.each([
  [buffer("Well", "a.gpkg"), "LAYER_NOT_FOUND", ["get_layers"]],
  [buffer("Twin", "a.gpkg"), "LAYER_AMBIGUOUS", ["get_layers"]],
  [buffer("DEM", "a.gpkg"), "INVALID_ARGUMENT", ["get_layers"]],
  [buffer("Short", "a.gpkg"), "DESKTOP_EXPORT_FAILED", ["get_layers", "execute_processing"]],
  [{ ...buffer("Wells", "a.gpkg"), layers: { INPT: "Wells" } }, "INVALID_ARGUMENT", []],
  [{ action: "show", paths: [elsewhere.path("wells.geojson")] }, "PATH_OUTSIDE_WORKSPACE", []],
  [{ action: "show" }, "INVALID_ARGUMENT", []],
  [{ action: "layers", operation: "native:buffer" }, "INVALID_ARGUMENT", []],
])("refusal %#", async (request, code, commands) => {
  await expect(call(request)).rejects.toMatchObject({ code });
  expect(sent()).toEqual(commands);
});
