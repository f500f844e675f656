import { isCrsCode } from "../../core/crs-code.js";
import { isRaster } from "../../datasets/dataset.js";
import type { Execution } from "../engine/execute.js";
import type { Job } from "../job.js";
import { modelOf } from "../job.js";
import type { Finished } from "./output.js";

/** QGIS reports the grid that it worked on, which may be a stand-in for the caller's. */
export function withCallersGrid(job: Job, execution: Execution, main: Finished | undefined): Execution {
  const grid = main?.result && isRaster(main.result) ? main.result : modelOf(job)?.original;
  if (!grid || !isRaster(grid) || !(job.frame.affine || job.layouts.length > 0)) return execution;
  const { crs, width, height, extent } = grid.facts;
  const [west, south, east, north] = extent;
  const own: Record<string, unknown> = {
    CRS_AUTHID: isCrsCode(crs?.id ?? "") ? crs?.id : "",
    EXTENT: `${west},${south} : ${east},${north}`,
    WIDTH_IN_PIXELS: width,
    HEIGHT_IN_PIXELS: height,
  };
  const values = Object.entries(execution.values).map(([name, value]) => [name, own[name] ?? value]);
  return { ...execution, values: Object.fromEntries(values) };
}
