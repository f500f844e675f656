import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { cachePath, packagePath } from "../../src/core/package.js";
import { requireQgis } from "../../src/worker/locate.js";
import { asks, drafts, section, useProvider } from "../planner/providers.js";
import { cli } from "../support/clients.js";
import { layersOf, raster } from "../support/gdal.js";
import { isRunning } from "../support/processes.js";
import { bufferArea, point, X, Y } from "../support/shapes.js";
import { useFolder } from "../support/workspace.js";

const [ws, home] = [useFolder(), useFolder()];
const provider = useProvider("anthropic");
let seen = null;

const outline = (query) => ({ say: { questions: [], datasets: [], steps: [{ query, inputs: [], produces: null }] } });
const layersSent = () => section(provider.requests.at(-1), "data").project_layers;
/** The copy's name is known only once the plugin has sent it. */
const buffersSelection = (DISTANCE) => ({
  get say() {
    const INPUT = layersSent().find((layer) => layer.selected_path).selected_path;
    return drafts({ INPUT, DISTANCE, OUTPUT: "zones.gpkg" }).say;
  },
});
// Far more points than fit at that spacing, so the search for room does not end.
const ENDLESS = {
  EXTENT: `${X},${X + 1000},${Y},${Y + 1000} [EPSG:32633]`,
  TARGET_CRS: "EPSG:32633",
  POINTS_NUMBER: 100_000,
  MIN_DISTANCE: "100 m",
  MAX_ATTEMPTS: 1_000_000_000,
  OUTPUT: "many.gpkg",
};

async function runQgis() {
  const install = requireQgis();
  const ours = Object.entries(process.env).filter(([name]) => /^ALIDADE_(QGIS|GRASS|MODEL)_/.test(name));
  const env = {
    ...Object.fromEntries(ours),
    ...install.env,
    ...provider.env,
    PATH: [...install.bin, process.env.PATH].join(delimiter),
    HOME: home.root,
    XDG_RUNTIME_DIR: home.root,
    LANG: "C.UTF-8",
    ALIDADE_CACHE_DIR: cachePath(),
    TEST_WORKSPACE: ws.root,
    TEST_SCREENSHOT: process.env.ALIDADE_SCREENSHOT ?? home.path("screenshot.png"),
  };
  home.write(".config/alidade/alidade.config.json", JSON.stringify({ workers: 1, download_model: false }));
  // Without these, QGIS fetches its news feed and fonts, and looks for plugin updates.
  const offline = [
    ...["[core]", "httpsfeedqgisorg\\disabled=true", "NewsFeed\\httpsfeedqgisorg\\disabled=true"],
    ...["[fonts]", "downloadMissingFonts=false"],
    ...["[plugins]", "automatically-check-for-updates=false"],
  ].join("\n");
  const qgis = [
    "qgis",
    "--nologo",
    "--noversioncheck",
    "--globalsettingsfile",
    home.path(home.write("qgis.ini", offline)),
  ];
  const args = ["-a", "-s", "-screen 0 1400x900x24", ...qgis, "--code", packagePath("tests", "desktop", "user.py")];
  const child = spawn("xvfb-run", args, { env, cwd: home.root, detached: true, stdio: ["ignore", "ignore", "pipe"] });
  let said = "";
  child.stderr.on("data", (chunk) => {
    said += chunk;
  });
  const giveUp = setTimeout(() => process.kill(-child.pid), 170_000);
  await once(child, "exit").finally(() => clearTimeout(giveUp));
  if (!existsSync(home.path("seen.json"))) throw new Error(`QGIS ended early: ${said}`);
  return home.json("seen.json");
}

beforeAll(async () => {
  expect(cli(["desktop", "plugin"], { cwd: home.root }).status).toBe(0);
  ws.vector("sites.geojson", 32633, [point(X, Y + 80), point(X + 100, Y + 80)]);
  home.grid("dem.tif", (column) => column);
  provider.plays(
    asks("How far?", ["50 m", "100 m"]),
    ...[outline("buffer"), buffersSelection("50 m")],
    ...[outline("buffer"), buffersSelection("60 m")],
    ...[outline("random points"), drafts(ENDLESS, "native:randompointsinextent")],
  );
  seen = await runQgis();
  expect(seen.errors, `${seen.status}\n${seen.transcript}`).toEqual([]);
});

test("a prompt, an answer and a reviewed plan put a verified layer on the canvas", () => {
  expect(section(provider.requests[1], "answers")).toEqual({ "How far?": "50 m" });
  expect(seen.transcript).toContain("Assumes: Buffers are not merged.");
  expect(seen).toMatchObject({ written_before_review: false, in_view: true });
  expect(seen.result).toEqual({ name: "zones (verified)", area: expect.closeTo(2 * bufferArea(50), 3) });
});

test("an approved overwrite refreshes the layer, and the file still verifies after QGIS has had it open", () => {
  expect(seen.replaced).toEqual([{ name: "zones (verified)", area: expect.closeTo(2 * bufferArea(60), 3) }]);
  expect(cli(["verify", "zones.gpkg", "--workspace", ws.root]).status).toBe(0);
});

test("workspace files go by path, and the rest are copied as the user sees them", () => {
  const sent = Object.fromEntries(layersSent().map((layer) => [layer.name, layer]));
  const rows = (path) => layersOf(ws.path(path))[0].featureCount;
  const wells = sent["<b>Wells</b>"];
  expect(sent.sites.path).toBe("sites.geojson");
  expect([wells.path, wells.selected_path, sent.filtered.path, sent.edited.path].map(rows)).toEqual([3, 2, 1, 1]);
  expect(raster(ws.path(sent.dem.path)).mean).toBe(9.5);
});

test("the catalogue can be searched during a run that never ends, and Cancel stops it", () => {
  expect(seen.found.join()).toContain("native:buffer");
  expect(seen.running_after_search).toBe(true);
  expect(seen.transcript).toMatch(/CANCELLED[^\n]*$/);
  expect(existsSync(ws.path("many.gpkg"))).toBe(false);
});

test("obeys control_map, and shows markup as text", () => {
  expect(seen.map).toEqual({
    selected: [2],
    visible: false,
    center: [500_000, 0],
    sketch: [["here", "Point (15 1)"]],
    toast: "alidade: <i>Done</i>",
    active: true,
  });
});

test("connects by address, with the right token only", () => {
  expect(seen.wrong_token).toMatch(/token/i);
  expect(seen.attached).toBe(`Workspace: ${ws.root}`);
});

test("the engine inherits none of QGIS's paths, and ends with the plugin", () => {
  expect(seen.variables).toContain("ANTHROPIC_BASE_URL");
  expect(seen.variables.filter((name) => /^(PYTHON|QGIS_|GDAL_|PROJ_)/.test(name))).toEqual([]);
  expect(isRunning({ pid: seen.engine })).toBe(false);
});

test("an existing zip is not replaced unasked", () => {
  expect(cli(["desktop", "plugin"], { cwd: home.root }).stderr).toContain("--overwrite");
});
