import { invalid } from "../../arguments/call.js";
import { note, warning } from "../../core/findings.js";
import { freeValue, integerRange, isScaled, valueRange } from "../../datasets/cell-types.js";
import type { Bench } from "../../datasets/dataset.js";
import { warpRaster } from "../../datasets/raster-copy.js";
import { reopen } from "../../datasets/working-copy.js";
import type { GeoTransform } from "../../worker/place-facts.js";
import type { RasterFacts } from "../../worker/raster-facts.js";
import { ontoGrid, withGaps } from "../door-in/align-grids.js";
import { tooNarrow } from "../door-in/cell-type.js";
import type { Job } from "../job.js";
import { rastersOf, withRole } from "../job.js";
import type { Output, OutputStep, Written } from "./output.js";
import { throughSteps } from "./output.js";
import { toRasterFormat } from "./raster-format.js";

type RasterStep = OutputStep<RasterFacts>;

function creationOptions(job: Job): string[] {
  const pairs = withRole(job, "creation_options").flatMap(({ name }) => String(job.values[name] ?? "").split("|"));
  return pairs.filter(Boolean).flatMap((pair) => ["-co", pair]);
}

/** Undoes the restating of cell sizes, which was a plain stretch along each axis. */
function restored([x, width, , y, , height]: GeoTransform, metric: GeoTransform, original: GeoTransform): GeoTransform {
  const [across, down] = [original[1] / metric[1], original[5] / metric[5]];
  return [
    original[0] + (x - metric[0]) * across,
    width * across,
    0,
    original[3] + (y - metric[3]) * down,
    0,
    height * down,
  ];
}

const relocate: RasterStep = async (bench, job, { result, expected }) => {
  const { working, relabelled, movedGrid } = job.frame;
  const { path } = result.source;
  if (!expected) return {};
  if (relabelled && movedGrid) {
    const transform = restored(result.facts.transform, relabelled.transform, movedGrid.transform);
    await bench.qgis.call("edit_raster", { path, crs: expected.id, transform });
    return { dataset: await reopen(bench, result, "cells_restated") };
  }
  if (!job.asked && working && working.id !== expected.id) {
    const keepsGrid = movedGrid && job.operation.entry.facets.grid?.[0] === "same";
    const grid = keepsGrid ? ontoGrid(movedGrid) : ["-t_srs", expected.id];
    const options = ["-s_srs", working.id, ...grid, "-r", "near", ...withGaps(result.facts), ...creationOptions(job)];
    return {
      dataset: await warpRaster(bench, result, "resampled", options),
      findings: [note(`${result.label} was computed in the working CRS and resampled back by nearest cell.`)],
    };
  }
  if (result.facts.crs?.id === expected.id || (result.facts.crs && job.operation.engine.keepsCrs)) return {};
  await bench.qgis.call("edit_raster", { path, crs: expected.id });
  return { dataset: await reopen(bench, result, []) };
};

/** Gives the result the integer type that the caller chose, now that its values are known to fit. */
const narrow: RasterStep = async (bench, job, { result }) => {
  const { bands, width, height } = result.facts;
  const [type, [parameter]] = [job.narrowTo, withRole(job, "data_type")];
  if (!type || !parameter) return {};
  tooNarrow(parameter, type, valueRange(bands));
  const [least, most] = integerRange(type) ?? [0, 0];
  const own = bands[0]?.nodata;
  const nodata = typeof own === "number" && own >= least && own <= most ? own : freeValue(bands, type);
  if (nodata === undefined && bands.some((band) => band.valid < width * height))
    throw invalid(parameter, `${type} has no value left for nodata. Choose a wider type.`, "DATA_TYPE_TOO_NARROW");
  const options = [
    "-ot",
    type,
    "-dstnodata",
    own === null ? "None" : String(nodata ?? "None"),
    ...creationOptions(job),
  ];
  const rounded = `${type} holds whole numbers only, so the values of ${result.label} were rounded.`;
  return {
    dataset: await warpRaster(bench, result, "retyped", options),
    findings: bands.every((band) => band.whole) ? [] : [warning("VALUES_ROUNDED", rounded)],
  };
};

/** Some of GDAL's tools copy raw cells and drop the scale and offset that give them meaning. */
const keepScaling: RasterStep = async (bench, job, { result }) => {
  const bands = rastersOf(job)[0]?.current.facts.bands ?? [];
  const copied = job.rules.keeps_values && job.operation.engine.copiesRawCells;
  if (!copied || !bands.some(isScaled) || result.facts.bands.some(isScaled)) return {};
  await bench.qgis.call("edit_raster", {
    path: result.source.path,
    scaling: bands.map(({ scale, offset }) => [scale, offset]),
  });
  return { dataset: await reopen(bench, result, "unscaled") };
};

/** gdal_proximity writes its nodata value into cells, and does not declare it. */
const declareNodata: RasterStep = async (bench, job, { result }) => {
  const nodata = job.values[withRole(job, "nodata")[0]?.name ?? ""];
  const [band] = result.facts.bands;
  if (typeof nodata !== "number" || band?.nodata !== null || ![band.min, band.max].includes(nodata)) return {};
  await bench.qgis.call("edit_raster", { path: result.source.path, nodata });
  return { dataset: await reopen(bench, result, "nodata_declared") };
};

export async function finishRaster(bench: Bench, job: Job, output: Output<RasterFacts>): Promise<Written> {
  const { result, findings } = await throughSteps(bench, job, output, [declareNodata, relocate, keepScaling, narrow]);
  const written = await toRasterFormat(bench, result, output.target);
  return { result, file: written.file, findings: [...findings, ...written.findings] };
}
