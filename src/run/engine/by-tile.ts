import { rmSync } from "node:fs";
import { applyToBox } from "../../datasets/affine.js";
import type { Bench } from "../../datasets/dataset.js";
import { centreScale, misstatement, TRUE_WITHIN } from "../../datasets/earth.js";
import type { Window } from "../../worker/grid-methods.js";
import type { CrsFacts } from "../../worker/place-facts.js";
import type { RasterFacts } from "../../worker/raster-facts.js";
import { restated } from "../door-in/move-grids.js";
import { stretchedPlane } from "../door-in/planes.js";
import type { Site } from "../door-in/site.js";
import type { Input, Job } from "../job.js";
import { amend, argument, eachInput, modelOf, rastersOf } from "../job.js";
import type { Execution } from "./execute.js";
import { execute } from "./execute.js";

/** Halves a window, across whichever way the cells' size changes more, until each part has one size. */
async function tilesOf(bench: Bench, grid: RasterFacts, window: Window): Promise<{ window: Window; site: Site }[]> {
  const [column, row, width, height] = window;
  const crs = grid.crs as CrsFacts;
  // A cell's size is taken at its centre, so one row or column needs no splitting.
  const extent = applyToBox(grid.transform, [column + 0.5, row + 0.5, column + width - 0.5, row + height - 0.5]);
  const placement = await bench.qgis.call("placement", { box: extent, crs: crs.id });
  const driftAt = (spots: number[]): number =>
    misstatement(
      placement && { ...placement, ground: placement.ground.filter((_, at) => spots.includes(at)) },
      centreScale(placement),
      "lengths",
    );
  if (misstatement(placement, centreScale(placement), "lengths") <= TRUE_WITHIN || width * height === 1)
    return [{ window, site: { crs, extent, placement } }];
  const [half, left] = [Math.floor(height / 2), Math.floor(width / 2)];
  const halves: Window[] =
    left === 0 || (half > 0 && driftAt([5, 6]) >= driftAt([7, 8]))
      ? [
          [column, row, width, half],
          [column, row + half, width, height - half],
        ]
      : [
          [column, row, left, height],
          [column + left, row, width - left, height],
        ];
  return [...(await tilesOf(bench, grid, halves[0] as Window)), ...(await tilesOf(bench, grid, halves[1] as Window))];
}

/** Runs a neighbourhood operation on each tile of a wide grid with that tile's own cell size, and lays the results together. */
export async function executeByTile(bench: Bench, job: Job, onProgress: (percent: number) => void): Promise<Execution> {
  const grid = (modelOf(job) as Input<RasterFacts>).current.facts;
  const windows = job.operation.parameters
    .filter(({ dimension }) => dimension === "cells")
    .map(({ name }) => Number(argument(job, name) ?? 0));
  const margin = 2 + Math.ceil(Math.max(0, ...windows));
  const tiles = await tilesOf(bench, grid, [0, 0, grid.width, grid.height]);
  const whole = { width: grid.width, height: grid.height, transform: grid.transform, crs: (grid.crs as CrsFacts).id };
  const staged = new Map(job.targets.map(({ parameter }) => [parameter.name, bench.scratch.file("tiles.tif")]));
  const runs: Execution[] = [];
  for (const {
    window: [column, row, width, height],
    site,
  } of tiles) {
    const [left, top] = [Math.max(0, column - margin), Math.max(0, row - margin)];
    const read: Window = [
      left,
      top,
      Math.min(grid.width, column + width + margin) - left,
      Math.min(grid.height, row + height + margin) - top,
    ];
    const frame = { ...job.frame, ...(await stretchedPlane(bench, site, "lengths")), apart: undefined };
    const { inputs } = await eachInput(rastersOf(job), async ({ current }) => ({
      dataset: await restated(bench, current, frame, [read]),
    }));
    const run = await execute(bench, amend(job, { inputs, frame }), () => {});
    for (const [name, output] of staged) {
      const path = run.staged.get(name) as string;
      await bench.qgis.call("paste_tile", {
        path,
        output,
        whole,
        window: [column - left, row - top, width, height],
        at: [column, row],
      });
      rmSync(path);
    }
    onProgress((100 * runs.push(run)) / tiles.length);
  }
  return { ...(runs[0] as Execution), staged, findings: runs.flatMap(({ findings }) => findings) };
}
