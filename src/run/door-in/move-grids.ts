import { warning } from "../../core/findings.js";
import { compose } from "../../datasets/affine.js";
import type { Bench, Dataset } from "../../datasets/dataset.js";
import { centreScale } from "../../datasets/earth.js";
import { cellSides, hasSquareCells } from "../../datasets/grids.js";
import { placeCells, warpRaster, withGaps } from "../../datasets/raster-copy.js";
import type { Window } from "../../worker/grid-methods.js";
import type { GeoTransform } from "../../worker/place-facts.js";
import type { RasterFacts } from "../../worker/raster-facts.js";
import type { Amendment, Frame, Job } from "../job.js";
import { eachInput, modelOf } from "../job.js";
import { resampling } from "./align-grids.js";
import { plainRasters, seesFilesAsStored } from "./as-stored.js";
import { relay } from "./grid-layout.js";
import { measuresOf, takesOblongCells } from "./measuring.js";

/** The same cells, at the place that the frame gives them. */
export function restated(
  bench: Bench,
  raster: Dataset<RasterFacts>,
  { affine, working }: Frame,
  windows?: Window[],
): Promise<Dataset<RasterFacts>> {
  const [column, row] = windows?.[0] ?? [0, 0];
  const [x, across, , y, , down] = compose(compose(affine as GeoTransform, raster.facts.transform), [
    column,
    1,
    0,
    row,
    0,
    1,
  ]);
  return placeCells(
    bench,
    raster,
    "cells_restated",
    { transform: [x, across, 0, y, 0, down], crs: working ?? null },
    windows,
  );
}

/** Takes the rasters into the frame, by restating where their cells lie if that will do. */
export async function moveGrids(bench: Bench, job: Job): Promise<Amendment> {
  const { frame } = job;
  if (!frame.affine || !modelOf(job)) return {};
  return eachInput(plainRasters(job), async ({ current }) => ({ dataset: await restated(bench, current, frame) }));
}

/** Resamples where a plane needs another grid, or where the engine needs square cells and the ground has none. */
export async function resampleGrids(bench: Bench, job: Job): Promise<Amendment> {
  const { working, apart } = job.frame;
  const grid = modelOf(job)?.current.facts;
  if (!working || !grid?.crs || apart || seesFilesAsStored(job)) return {};
  const moves = working.id !== grid.crs.id;
  const needsSquares = measuresOf(job) !== "nothing" && !grid.crs.geographic && !takesOblongCells(job);
  if (!moves && (!needsSquares || hasSquareCells(grid))) return {};
  const [[across, down], [x, y]] = [cellSides(grid), moves ? centreScale(grid.placement) : [1, 1]];
  const side = Math.min(across * x, down * y);
  const amendment = await relay(job, "resampled", async (input) => {
    const options = [
      "-t_srs",
      working.id,
      "-tr",
      String(side),
      String(side),
      ...resampling(job, input),
      ...withGaps(input.current.facts),
    ];
    return { dataset: await warpRaster(bench, input.current, "resampled", options) };
  });
  const caveat = "Raster results were resampled back, so counts of cells and flow directions refer to that grid.";
  const message = `The raster was resampled to square cells of ${(side * (working.metres_per_unit ?? 1)).toPrecision(4)} m to measure on it. ${caveat}`;
  return { ...amendment, findings: [warning("RASTER_RESAMPLED", message)] };
}
