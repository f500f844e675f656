import type { Bench, Change, Dataset } from "../../datasets/dataset.js";
import { reopen, UNCHECKED } from "../../datasets/working-copy.js";
import type { VectorFacts } from "../../worker/vector-facts.js";

/** Validity is left to the checks, which test the final shapes once. */
export const reopenLayer = (
  bench: Bench,
  layer: Omit<Dataset, "facts">,
  change: Change | Change[],
  path?: string,
): Promise<Dataset<VectorFacts>> => reopen(bench, layer, change, path, UNCHECKED);
