import type { RasterFacts } from "../worker/raster-facts.js";
import { stemOf } from "../workspace/dataset-files.js";
import type { Bench, Change, Dataset } from "./dataset.js";
import { reopen } from "./working-copy.js";

/** A raster seen through gdal_translate's `options`, as a virtual file that copies no cells. */
export async function viewRaster(
  bench: Bench,
  dataset: Dataset<RasterFacts>,
  change: Change,
  options: string[],
): Promise<Dataset<RasterFacts>> {
  const output = bench.scratch.file(`${stemOf(dataset.source.path)}.vrt`);
  await bench.qgis.call("translate_raster", { path: dataset.source.path, output, options: ["-of", "VRT", ...options] });
  return reopen(bench, dataset, change, output);
}

export async function warpRaster(
  bench: Bench,
  dataset: Dataset<RasterFacts>,
  change: Change,
  options: string[],
): Promise<Dataset<RasterFacts>> {
  const output = bench.scratch.file(`${stemOf(dataset.source.path)}.tif`);
  const exact = ["-of", "GTiff", "-co", "BIGTIFF=IF_SAFER", "-et", "0.001", ...options];
  await bench.qgis.call("warp_raster", { path: dataset.source.path, output, options: exact });
  return reopen(bench, dataset, change, output);
}
