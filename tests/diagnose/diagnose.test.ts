import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { diagnoseText } from "../../src/api/diagnose/diagnose.js";
import { ADVICE_BY_CODE } from "../../src/api/diagnose/tables.js";
import { packagePath } from "../../src/core/package.js";
import { workerEnvironment } from "../../src/worker/launch.js";
import { requireQgis } from "../../src/worker/locate.js";
import { box, point, polygon, X, Y } from "../support/shapes.js";
import { useFolder } from "../support/workspace.js";

/** Names in capitals that are QGIS's, GDAL's or the system's. */
const NOT_CODES =
  /^(ALIDADE_|GRASS_|SOURCE_(CRS|ENCODING)$)|^(FIELD_TYPES|INPUT_RASTER|LAYER_OPTIONS|OVERVIEW_FILE|PROMOTE_TO_MULTI|CONVERT_TO_LINEAR|RASTER_BAND|SNAP_DISTANCE|TEMPORARY_OUTPUT|YEAR_STARTS)$/;

test("every code in the source has a cause and a fix", () => {
  const codes = readdirSync(packagePath("src"), { recursive: true })
    .map((name) => packagePath("src", String(name)))
    .filter((path) => path.endsWith(".ts"))
    .flatMap((path) => [
      ...readFileSync(path, "utf8").matchAll(/"([A-Z]+(?:_[A-Z]+)+)"|(?:Error\(|warn\(|code:)\s*"([A-Z]+)"/g),
    ])
    .map(([, long, short]) => long ?? short);
  expect(codes.length).toBeGreaterThan(100);
  expect(
    [...new Set(codes)].filter((code) => !NOT_CODES.test(code) && !(ADVICE_BY_CODE.get(code)?.length > 1)),
  ).toEqual([]);
});

test("says so when it does not know", () => {
  expect(diagnoseText("OPERATION_FAILED: the moon is full").status).toBe("unknown");
});

const ws = useFolder();
beforeAll(() => {
  ws.vector("bow.geojson", 32633, [polygon([X, Y], [X + 9, Y + 9], [X + 9, Y], [X, Y + 9])]);
  ws.vector("box.geojson", 32633, [box(X + 1, Y + 1, 5)]);
  ws.vector("pole.geojson", 4326, [point(15, 95)]);
  ws.write("junk.tif", "not a raster");
  ws.grid("dem.tif", () => 1);
});

test.each([
  ["UNREADABLE_DATASET", "gdalinfo junk.tif"],
  ["FILE_NOT_FOUND", "gdalinfo absent.tif"],
  ["INVALID_ARGUMENT", "gdal_translate -b 9 dem.tif band.tif"],
  ["UNKNOWN_FIELD", "ogrinfo -dialect SQLite -sql 'SELECT nope FROM box' box.geojson"],
  ["LAYER_NOT_FOUND", "ogrinfo box.geojson roads"],
  ["INVALID_GEOMETRY", "ogr2ogr -clipsrc box.geojson cut.gpkg bow.geojson"],
  ["COORDINATES_OUT_OF_RANGE", "ogr2ogr -t_srs EPSG:32633 moved.gpkg pole.geojson"],
  ["CRS_MISSING", "ogr2ogr -t_srs EPSG:999999 lost.gpkg box.geojson"],
  ["FILE_NOT_FOUND", "grass --tmp-project EPSG:32633 --exec r.info map=absent"],
  [
    "INVALID_GEOMETRY",
    "qgis_process --no-python run native:clip -- INPUT=bow.geojson OVERLAY=box.geojson OUTPUT=q.gpkg",
  ],
])("finds %s in what `%s` really says", (code, command) => {
  const env = workerEnvironment(requireQgis(), ws.root);
  const { stdout, stderr } = spawnSync("sh", ["-c", command], { cwd: ws.root, env, encoding: "utf8" });
  expect(diagnoseText(stderr + stdout).code, stderr + stdout).toBe(code);
});
