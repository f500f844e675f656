import { note } from "../../core/findings.js";
import { compose, invert } from "../../datasets/affine.js";
import type { Bench, Change, Dataset } from "../../datasets/dataset.js";
import { isUpright, ontoGrid, sameGrid } from "../../datasets/grids.js";
import { fromLongitude, layOnGrid, warpRaster, withGaps } from "../../datasets/raster-copy.js";
import { reopen } from "../../datasets/working-copy.js";
import type { CrsFacts } from "../../worker/place-facts.js";
import type { RasterFacts } from "../../worker/raster-facts.js";
import type { Job } from "../job.js";
import { modelOf } from "../job.js";
import type { OutputStep } from "./output.js";

type RasterStep = OutputStep<RasterFacts>;
type Layout = Job["layouts"][number];

async function undo(
  bench: Bench,
  job: Job,
  result: Dataset<RasterFacts>,
  { before, after, by }: Layout,
): Promise<Dataset<RasterFacts>> {
  const onThatGrid = sameGrid({ ...result.facts, crs: after.crs }, after);
  if (by === "resampled") {
    const keeps = onThatGrid || job.operation.entry.facets.grid?.[0] === "same";
    const options = [
      "-s_srs",
      (after.crs as CrsFacts).id,
      ...ontoGrid(before),
      "-r",
      "near",
      ...withGaps(result.facts),
    ];
    return keeps && isUpright(before) ? warpRaster(bench, result, by, options) : result;
  }
  if (!onThatGrid) return result;
  return by === "shifted" ? fromLongitude(bench, result, before.extent[0]) : layOnGrid(bench, result, by, before);
}

/** Undoes the layouts of one kind, where the result is on the grid that they led to. */
const undoing =
  (...kinds: Change[]): RasterStep =>
  async (bench, job, { result }) => {
    let dataset = result;
    for (const layout of job.layouts.filter(({ by }) => kinds.includes(by)).reverse())
      dataset = await undo(bench, job, dataset, layout);
    return { dataset };
  };

/** From the frame to the CRS that the caller expects. */
const returnToCrs: RasterStep = async (bench, job, { result, expected }) => {
  const { working, affine } = job.frame;
  const { path } = result.source;
  if (affine) {
    const transform = compose(invert(affine), result.facts.transform);
    // Arithmetic leaves the last digits astray, and then the result would not overlay its input exactly.
    const model = job.layouts.findLast(({ by }) => by !== "resampled")?.after ?? modelOf(job)?.original.facts;
    const exact = model?.type === "raster" && sameGrid({ ...result.facts, transform, crs: model.crs }, model);
    await bench.qgis.call("edit_raster", { path, crs: expected?.id, transform: exact ? model.transform : transform });
    return { dataset: await reopen(bench, result, "cells_restated") };
  }
  if (!expected || result.facts.crs?.id === expected.id) return {};
  if (!job.asked && working && working.id !== expected.id && !result.changes.includes("resampled")) {
    const options = ["-s_srs", working.id, "-t_srs", expected.id, "-r", "near", ...withGaps(result.facts)];
    return {
      dataset: await warpRaster(bench, result, "resampled", options),
      findings: [note(`${result.label} was computed in the working CRS and resampled back by nearest cell.`)],
    };
  }
  if (result.facts.crs && job.operation.engine.keepsCrs) return {};
  await bench.qgis.call("edit_raster", { path, crs: expected.id });
  return { dataset: await reopen(bench, result, []) };
};

/** From the frame back to the caller's CRS, and to the layout of the caller's own grid. */
export const GRID_HOMEWARD: RasterStep[] = [undoing("resampled"), returnToCrs, undoing("shifted", "turned")];
