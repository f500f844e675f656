import type { Bench } from "../../datasets/dataset.js";
import { cellsVary } from "../../datasets/grids.js";
import { stemOf } from "../../workspace/dataset-files.js";
import { plainName } from "../../workspace/scratch.js";
import type { Amendment, Job } from "../job.js";
import { dataOf, rasterNamed, withRole } from "../job.js";
import { SQL_FUNCTIONS } from "./spatial-sql.js";

/** What our own functions are told besides their arguments. */
export function ownParameters(bench: Bench, job: Job): Amendment {
  const zoned = rasterNamed(job, job.rules.zonal?.raster);
  const sql = withRole(job, "spatial_sql").length > 0 && {
    tables: dataOf(job).map(({ ref: { ref } }) => plainName(ref.layername ?? stemOf(ref.path))),
    functions: SQL_FUNCTIONS,
    on_ground: Boolean(job.frame.groundFunctions),
    max_rows: bench.limits.rows,
  };
  return { unrecorded: { ...sql, weighted: Boolean(zoned && cellsVary(zoned.facts)) } };
}
