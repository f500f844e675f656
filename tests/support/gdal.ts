import { execFileSync } from "node:child_process";
import { tmpdir } from "node:os";
import { workerEnvironment } from "../../src/worker/launch.js";
import { managedPrefix, qgisAt, requireQgis } from "../../src/worker/locate.js";

// Our own install reads, if there is one, even when an older QGIS is under test.
const reader = qgisAt(managedPrefix("qgis")) ?? requireQgis();

/** GDAL's own programs read results back, so that no expectation rests on our code. */
export function program(name, ...args) {
  const env = { ...workerEnvironment(reader, tmpdir()), GDAL_SKIP: "" };
  return execFileSync(name, args.map(String), { env, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 });
}

export const layersOf = (file) => JSON.parse(program("ogrinfo", "-json", "-so", "-ro", file)).layers;

/** The rows of a query in OGR's SQLite dialect; `{out}` is the file's first layer. */
export function query(file, sql = "SELECT * FROM {out}") {
  const text = sql.replaceAll("{out}", () => `"${layersOf(file)[0].name}"`);
  const [layer] = JSON.parse(
    program("ogrinfo", "-json", "-features", "-ro", "-dialect", "SQLite", "-sql", text, file),
  ).layers;
  return layer.features.map((feature) => feature.properties);
}

export const scalar = (file, sql) => Object.values(query(file, sql)[0])[0];

/** gdalinfo's report, with band 1's statistics at the top. */
export function raster(file) {
  const info = JSON.parse(program("gdalinfo", "-json", "-stats", "--config", "GDAL_PAM_ENABLED", "NO", file));
  const stat = (name) => Number(info.bands[0].metadata[""][`STATISTICS_${name}`]);
  return {
    ...info,
    mean: stat("MEAN"),
    min: stat("MINIMUM"),
    max: stat("MAXIMUM"),
    validPercent: stat("VALID_PERCENT"),
  };
}
