import type { Job } from "./job.js";

const changes = (job: Job, what: string): boolean =>
  Boolean(job.operation.entry.facets.changes?.some((change) => change === what || change === "both"));

export const changesShapes = (job: Job): boolean => changes(job, "geometry");
export const changesColumns = (job: Job): boolean => changes(job, "attributes");
