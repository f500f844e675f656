import { parseDatasetRef } from "../../arguments/dataset-ref.js";
import { locateInput } from "../../datasets/open.js";
import { openRows } from "../../run/rows/open-rows.js";
import { pageRequestSchema, readTable, tablePageSchema } from "../../run/rows/read-table.js";
import { defineTool } from "../tool.js";

export const readTableTool = defineTool({
  name: "read_table",
  title: "Read rows",
  description:
    "Gives a page of any table's or layer's rows, without shapes, filtered and sorted if asked. A large page is cut " +
    "short: go on from `next_offset`. A result of up to 50 rows is already in its run's reply, as `table`.",
  input: pageRequestSchema,
  output: tablePageSchema,
  effect: "reads",
  reachesOut: () => false,
  run({ workspace, runner, operations }, request, { signal }) {
    const ref = parseDatasetRef(request.path);
    locateInput(workspace, ref.path, runner.limits.input_mb);
    return runner.toLook(async (bench) => readTable(bench, await openRows(bench, operations, ref), request), signal);
  },
});
