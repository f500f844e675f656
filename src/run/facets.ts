import type { Job } from "./job.js";

export const changesShapes = ({ operation }: Job): boolean =>
  Boolean(operation.entry.facets.changes?.some((change) => change === "geometry" || change === "both"));
