import type { DatasetRef } from "../../arguments/dataset-ref.js";
import type { Bench } from "../../datasets/dataset.js";
import { type OpenedDataset, openDataset } from "../../datasets/open.js";
import type { Operations } from "../operations.js";
import { openReport } from "../reports/open-report.js";

/** A table, a layer or a run's report, opened so that a page of it can be read without a pass over the rest. */
export async function openRows(bench: Bench, operations: Operations, ref: DatasetRef): Promise<OpenedDataset> {
  const options = { want: "vector", skipsValidity: true, headerOnly: !ref.geometrytype } as const;
  return (await openReport(bench, operations, ref)) ?? openDataset(bench, ref, options);
}
