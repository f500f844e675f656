import { isIndexFile } from "../../datasets/indirect.js";
import type { RasterFacts } from "../../worker/raster-facts.js";
import type { Input, Job } from "../job.js";
import { rastersOf } from "../job.js";

/** What reports on a file, edits its labels or points at it must see the file itself. */
export function seesFilesAsStored({ rules, operation, targets }: Job): boolean {
  const describes = rules.all_bands && (operation.entry.facets.produces?.[0] === "description" || rules.path_columns);
  const relabels = rules.crs === "ignored" && operation.parameters.some(({ role }) => role === "in_place");
  const points = rules.writes_index && targets.some(({ ref }) => isIndexFile(ref.path));
  return Boolean(describes || relabels || points);
}

/** The rasters that are brought to the plain form. */
export const plainRasters = (job: Job): Input<RasterFacts>[] => (seesFilesAsStored(job) ? [] : rastersOf(job));

/** The engine copies one raster's raw cells, so that what says how to read them still holds for the result. */
export const copiesOneRaster = (job: Job): boolean =>
  Boolean(job.rules.keeps_values) &&
  job.operation.engine.copiesRawCells &&
  rastersOf(job).length === 1 &&
  job.targets.some(({ kind }) => kind === "raster");
