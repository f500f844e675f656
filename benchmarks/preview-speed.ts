/** Previews a million features, beside one pass of GDAL's own rasteriser over the same file. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Engine } from "../src/api/engine.js";
import { PANEL_BYTES, preview } from "../src/api/tools/preview.js";
import { workerEnvironment } from "../src/worker/launch.js";
import { requireQgis } from "../src/worker/locate.js";

const COUNT = Number(process.argv[2] ?? 1_000_000);
const SHAPES: Record<string, (x: number, y: number) => string> = {
  points: (x, y) => `POINT(${x} ${y})`,
  polygons: (x, y) => `POLYGON((${x} ${y},${x + 9} ${y},${x + 9} ${y + 9},${x} ${y + 9},${x} ${y}))`,
};

const folder = mkdtempSync(join(tmpdir(), "alidade-preview-"));
const env = workerEnvironment(requireQgis(), folder);
const gdal = (program: string, words: string): unknown => execFileSync(program, words.split(" "), { env, cwd: folder });

async function timed<T>(work: () => T): Promise<[Awaited<T>, number]> {
  const start = performance.now();
  return [await work(), (performance.now() - start) / 1000];
}

const engine = await Engine.open({ workspace: folder, workers: 1 });
try {
  await engine.runner.withBench(async () => {});
  for (const [name, shape] of Object.entries(SHAPES)) {
    // A sunflower's spiral, densest in the middle.
    const rows = Array.from({ length: COUNT }, (_, n) => {
      const [reach, turn] = [(n / COUNT) * 20_000, n * 2.399963];
      return `${n},"${shape(Math.round(5e5 + reach * Math.cos(turn)), Math.round(5e6 + reach * Math.sin(turn)))}"`;
    });
    writeFileSync(join(folder, "rows.csv"), `n,WKT\n${rows.join("\n")}\n`);
    gdal("ogr2ogr", `-a_srs EPSG:32633 -oo KEEP_GEOM_COLUMNS=NO ${name}.gpkg rows.csv`);
    const [, floor] = await timed(() => gdal("gdal_rasterize", `-q -burn 1 -ts 900 760 ${name}.gpkg ${name}.tif`));
    const [{ png, scene }, seconds] = await timed(() => preview(engine, [`${name}.gpkg`], {}, PANEL_BYTES));
    const times = `${seconds.toFixed(1)} s, ${(seconds / floor).toFixed(1)}x gdal_rasterize's ${floor.toFixed(1)} s`;
    console.log(`${COUNT} ${name}: ${times}; PNG ${png.length} bytes, panel ${JSON.stringify(scene).length}`);
    console.log(`  ${scene.layers[0]?.notes.join(" ")}`);
  }
} finally {
  await engine.close();
  rmSync(folder, { recursive: true, force: true });
}
