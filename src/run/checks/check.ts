import type { Finding } from "../../core/findings.js";
import type { Bench } from "../../datasets/dataset.js";
import type { Finished } from "../door-out/output.js";
import type { Job } from "../job.js";

export interface Results {
  finished: readonly Finished[];
  main?: Finished;
  values: Readonly<Record<string, unknown>>;
}

export type InputCheck = (bench: Bench, job: Job) => Finding[] | Promise<Finding[]>;
export type ResultCheck = (bench: Bench, job: Job, results: Results) => Finding[] | Promise<Finding[]>;
