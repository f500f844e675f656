import { Quantity, standIns } from "../../arguments/call.js";
import type { Bench } from "../../datasets/dataset.js";
import { overLimit } from "../../datasets/over-limit.js";
import type { Box } from "../../worker/place-facts.js";
import type { Amendment, Job } from "../job.js";
import { anchorOf } from "../job.js";
import { outputCrs } from "./quantities.js";

const SPACING = /PIXEL_SIZE|CELL_?SIZE|RESOLUTION|SPACING$|^(WIDTH|HEIGHT)$/;

async function extentOfResult(bench: Bench, job: Job): Promise<Box | null | undefined> {
  const { extent, crs } = anchorOf(job)?.current.facts ?? {};
  const target = outputCrs(job);
  if (job.extent || !extent || !crs || !target) return job.extent ?? extent;
  return bench.qgis.call("transform_box", { box: extent, source: crs.id, target: target.id }).catch(() => undefined);
}

/** Refuses a grid too fine for its extent before any of it is made. */
export async function refuseHugeGrid(bench: Bench, job: Job): Promise<Amendment> {
  const raster = job.targets.some(({ kind }) => kind === "raster");
  const names = standIns(job.call.values, Quantity)
    .map(({ parameter }) => parameter.name)
    .filter((name) => SPACING.test(name) && (raster || /SPACING/.test(name)));
  const [across, down = across] = names.map((name) => Number(job.values[name]));
  const extent = across && down && (await extentOfResult(bench, job));
  if (!extent) return {};
  const count = Math.abs(((extent[2] - extent[0]) / across) * ((extent[3] - extent[1]) / down));
  const limit = raster ? "cells" : "rows";
  if (count > bench.limits[limit])
    throw overLimit(`A grid of ${count.toPrecision(2)} ${limit} (${names[0]})`, limit, bench.limits[limit]);
  return {};
}
