import { engineOf } from "../../catalog/engines.js";
import type { Bench } from "../../datasets/dataset.js";
import type { Frame, Job } from "../job.js";
import { executeByRegion } from "./by-region.js";
import { executeByTile } from "./by-tile.js";
import { executePipeline } from "./clouds/execute.js";
import type { Execution } from "./execute.js";
import { execute } from "./execute.js";
import { executeInFullPrecision } from "./full-precision.js";

type Way = (bench: Bench, job: Job, onProgress: (percent: number) => void) => Promise<Execution>;

/** A function of ours that takes the same parameters, and measures on the ellipsoid. */
const executeStandIn: Way = (bench, job, onProgress) => {
  const id = `alidade:${job.rules.stand_in}`;
  return execute(bench, { ...job, operation: { ...job.operation, id, engine: engineOf(id) } }, onProgress);
};

const APART: Record<NonNullable<Frame["apart"]>, Way> = {
  regions: executeByRegion,
  tiles: executeByTile,
  stand_in: executeStandIn,
};

/** Runs the engine once, or once for each part of the ground where no one plane holds it all. */
export const runEngine: Way = (bench, job, onProgress) => {
  if (job.cloud) return executePipeline(bench, job, job.cloud);
  return (job.frame.apart ? APART[job.frame.apart] : executeInFullPrecision)(bench, job, onProgress);
};
