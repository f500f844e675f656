import type { Bench } from "../../datasets/dataset.js";
import type { Job } from "../job.js";
import { executeByRegion } from "./by-region.js";
import { executePipeline } from "./clouds/execute.js";
import { type Execution, execute } from "./execute.js";

/** Runs the engine once, or once for each part of the ground where no one plane holds it all. */
export function runEngine(bench: Bench, job: Job, onProgress: (percent: number) => void): Promise<Execution> {
  if (job.cloud) return executePipeline(bench, job, job.cloud);
  return (job.frame.byRegion && job.targets.length > 0 ? executeByRegion : execute)(bench, job, onProgress);
}
