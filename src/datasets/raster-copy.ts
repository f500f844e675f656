import type { Window } from "../worker/grid-methods.js";
import type { GeoTransform } from "../worker/place-facts.js";
import type { RasterFacts } from "../worker/raster-facts.js";
import { stemOf } from "../workspace/dataset-files.js";
import { commonType, roomForGaps } from "./cell-types.js";
import type { Bench, Change, Dataset } from "./dataset.js";
import type { Lattice } from "./grids.js";
import { extentOf } from "./grids.js";
import { reopen } from "./working-copy.js";

/** A raster seen through gdal_translate's `options`, as a virtual file that copies no cells. */
export async function viewRaster(
  bench: Bench,
  dataset: Dataset<RasterFacts>,
  change: Change,
  options: string[],
): Promise<Dataset<RasterFacts>> {
  const output = viewPath(bench, dataset);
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

/** gdalwarp options under which ground that the raster does not cover becomes nodata, not zero. */
export function withGaps({ bands }: RasterFacts): string[] {
  if (bands[0]?.nodata !== null) return [];
  const { type, nodata } = roomForGaps(bands, commonType(bands));
  return ["-ot", type, "-dstnodata", String(nodata)];
}

const viewPath = (bench: Bench, { source }: Dataset): string => bench.scratch.file(`${stemOf(source.path)}.vrt`);

/**
 * A view with another cell type and one nodata value. That value stands where the raster's own nodata or mask did, or
 * else where the value `gaps` does.
 */
export async function restateCells(
  bench: Bench,
  dataset: Dataset<RasterFacts>,
  change: Change | Change[],
  {
    type,
    nodata,
    gaps = null,
    scaled = false,
  }: { type: string; nodata: number | string | null; gaps?: number | "nan" | null; scaled?: boolean },
): Promise<Dataset<RasterFacts>> {
  const path = viewPath(bench, dataset);
  await bench.qgis.call("restate_cells", {
    path: dataset.source.path,
    output: path,
    cell_type: type,
    nodata,
    gaps,
    scaled,
  });
  if (scaled || typeof gaps === "number") return reopen(bench, dataset, change, path);
  // The valid cells are the same ones, so they need not be read again.
  const bands = dataset.facts.bands.map((band) => ({ ...band, type, nodata, masked: false }));
  return {
    ...dataset,
    source: { path },
    facts: { ...dataset.facts, driver: "VRT", bands },
    changes: dataset.changes.concat(change),
  };
}

/** A view of the same cells at another place; or of windows of them, side by side. Its bands' facts are the whole's. */
export async function placeCells(
  bench: Bench,
  dataset: Dataset<RasterFacts>,
  change: Change,
  { transform, crs }: Pick<Lattice, "transform" | "crs">,
  windows: Window[] = [[0, 0, dataset.facts.width, dataset.facts.height]],
): Promise<Dataset<RasterFacts>> {
  const path = viewPath(bench, dataset);
  await bench.qgis.call("place_cells", {
    path: dataset.source.path,
    output: path,
    transform,
    crs: crs?.id ?? null,
    windows,
  });
  const grid = {
    transform,
    crs,
    width: windows.reduce((sum, [, , width]) => sum + width, 0),
    height: windows[0]?.[3] ?? 0,
  };
  const extent = extentOf(grid);
  const placement = crs && (await bench.qgis.call("placement", { box: extent, crs: crs.id }));
  const facts = { ...dataset.facts, ...grid, driver: "VRT", extent, placement };
  return { ...dataset, source: { path }, facts, changes: dataset.changes.concat(change) };
}

/** A copy on any grid of the same CRS, each cell taken from the one at its centre. */
export async function layOnGrid(
  bench: Bench,
  dataset: Dataset<RasterFacts>,
  change: Change,
  grid: Lattice,
): Promise<Dataset<RasterFacts>> {
  const output = bench.scratch.file(`${stemOf(dataset.source.path)}.tif`);
  await bench.qgis.call("lay_on_grid", {
    path: dataset.source.path,
    output,
    transform: grid.transform,
    size: [grid.width, grid.height],
  });
  return reopen(bench, dataset, change, output);
}

/** A view of a grid in degrees whose columns start as near `west` as they can. One that rings the globe is rolled. */
export function fromLongitude(
  bench: Bench,
  dataset: Dataset<RasterFacts>,
  west: number,
): Promise<Dataset<RasterFacts>> {
  const { transform, crs, width, height } = dataset.facts;
  const [x, across] = transform;
  const ring = Math.round(360 / across);
  const first = width < ring ? 0 : ((Math.round((west - x) / across) % ring) + ring) % ring;
  const start = x + first * across;
  const turns = Math.round(width < ring ? (x + (width * across) / 2 - west - 180) / 360 : (start - west) / 360);
  const windows: Window[] =
    first > 0
      ? [
          [first, 0, ring - first, height],
          [0, 0, first, height],
        ]
      : [[0, 0, width, height]];
  return placeCells(
    bench,
    dataset,
    "shifted",
    { crs, transform: transform.with(0, start - 360 * turns) as GeoTransform },
    windows,
  );
}
