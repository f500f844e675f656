import { isVector } from "../../datasets/dataset.js";
import { fieldNamed, reopen } from "../../datasets/working-copy.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import { mainInput } from "../job.js";
import type { OutputStep } from "./output.js";

/** QGIS flags a shape at its centroid, which for a ring that crosses itself can lie anywhere at all. */
export const returnMarkers: OutputStep<VectorFacts> = async (bench, job, { result, isMain }) => {
  const { marks_rows, coordinate_columns: [columns = []] = [] } = job.rules;
  const flagged = mainInput(job)?.current;
  const key = marks_rows && fieldNamed(result.facts.fields, String(job.values[marks_rows]))?.name;
  if (!key || !isMain || !flagged || !isVector(flagged) || result.facts.rows === 0) return {};
  const moved = await bench.qgis.call("return_markers", {
    result: result.source,
    flagged: flagged.source,
    key,
    columns,
  });
  return moved > 0 ? { dataset: await reopen(bench, result, "shapes_mended") } : {};
};
