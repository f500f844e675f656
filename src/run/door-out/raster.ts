import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { warning } from "../../core/findings.js";
import { commonType, isScaled, roomForGaps } from "../../datasets/cell-types.js";
import type { Bench } from "../../datasets/dataset.js";
import { reopen } from "../../datasets/working-copy.js";
import type { RasterFacts } from "../../worker/raster-facts.js";
import { copiesOneRaster } from "../door-in/as-stored.js";
import type { Job } from "../job.js";
import { rastersOf, withRole } from "../job.js";
import type { Output, OutputStep, Written } from "./output.js";
import { throughSteps } from "./output.js";
import { toRasterFormat } from "./raster-format.js";
import { GRID_HOMEWARD } from "./raster-grid.js";
import { hasGaps, settleFinalType, storedBands, unusedByte } from "./raster-type.js";

type RasterStep = OutputStep<RasterFacts>;

/** gdal_proximity writes its nodata value into cells, and does not declare it. */
const declareNodata: RasterStep = async (bench, job, { result }) => {
  const nodata = job.values[withRole(job, "nodata")[0]?.name ?? ""];
  const [band] = result.facts.bands;
  if (typeof nodata !== "number" || band?.nodata !== null || ![band.min, band.max].includes(nodata)) return {};
  await bench.qgis.call("edit_raster", { path: result.source.path, nodata });
  return { dataset: await reopen(bench, result, "nodata_declared") };
};

/** A virtual mosaic of tiles with no nodata value reads as 0 wherever there is no tile. */
const markUncovered: RasterStep = async (bench, job, { result }) => {
  const { bands, driver } = result.facts;
  if (driver !== "VRT" || bands.some(({ nodata, masked }) => nodata !== null || masked)) return {};
  const tiles = rastersOf(job).flatMap(({ current }) => current.facts.bands);
  const { path } = result.source;
  const own = commonType(bands);
  const spare = own === "Byte" ? unusedByte(tiles) : undefined;
  const { type, nodata } = spare === undefined ? roomForGaps(tiles, own) : { type: own, nodata: spare };
  const before = readFileSync(path, "utf8");
  writeFileSync(path, before.replace(/(<VRTRasterBand dataType=")\w+/g, `$1${type}`));
  await bench.qgis.call("edit_raster", { path, nodata });
  const marked = await reopen<RasterFacts>(bench, result, "nodata_declared");
  if (hasGaps(marked.facts)) return { dataset: marked };
  writeFileSync(path, before);
  return {};
};

const unrankCells: RasterStep = async (bench, job, { result }) => {
  if (!job.ranks || !job.rules.keeps_values) return {};
  const output = bench.scratch.file(basename(result.source.path));
  const { nodata } = roomForGaps(storedBands(job), "Float32");
  await bench.qgis.call("unrank_cells", { path: result.source.path, output, table: job.ranks, nodata });
  return { dataset: await reopen(bench, result, "ranked", output) };
};

/** Some of GDAL's tools copy raw cells and drop the scale, the offset or the colours that give them meaning. */
const keepMeaning: RasterStep = async (bench, job, { result }) => {
  const [first] = rastersOf(job);
  const { path } = result.source;
  const bands = first?.current.facts.bands ?? [];
  if (!first || !job.rules.keeps_values) return {};
  if (copiesOneRaster(job) && bands.some(isScaled) && !result.facts.bands.some(isScaled)) {
    await bench.qgis.call("edit_raster", { path, scaling: bands.map(({ scale, offset }) => [scale, offset]) });
    return { dataset: await reopen(bench, result, "unscaled") };
  }
  const palettes = new Set(storedBands(job).map(({ palette }) => palette));
  const [band, ...more] = result.facts.bands;
  if ([...palettes].every((palette) => palette === null) || more.length > 0) return {};
  if (palettes.size > 1) {
    const message = `The inputs have different colour tables, so one number may stand for different things in ${result.label}. If they are pictures, convert each with gdal:pcttorgb first.`;
    return { findings: [warning("PALETTES_DIFFER", message)] };
  }
  if (band?.palette !== null || !/^(Byte|UInt16)$/.test(band.type)) return {};
  await bench.qgis.call("copy_palette", { path, model: first.original.source.path });
  return { dataset: await reopen(bench, result, "retyped") };
};

export async function finishRaster(bench: Bench, job: Job, output: Output<RasterFacts>): Promise<Written> {
  const steps = [declareNodata, markUncovered, unrankCells, ...GRID_HOMEWARD, settleFinalType, keepMeaning];
  const { result, findings } = await throughSteps(bench, job, output, steps);
  const written = await toRasterFormat(bench, result, output.target);
  return { result, file: written.file, findings: [...findings, ...written.findings] };
}
