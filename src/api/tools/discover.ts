import { z } from "zod";
import { parseDatasetRef } from "../../arguments/dataset-ref.js";
import { describeOperation, operationDescriptionSchema } from "../../arguments/describe.js";
import { datasetDescriptionSchema, describeDataset } from "../../datasets/describe.js";
import { formatFamily } from "../../datasets/formats.js";
import { listDatasets, listingRequestSchema, pageSchema } from "../../datasets/listing.js";
import { locateInput } from "../../datasets/open.js";
import { searchRequestSchema, searchResultSchema } from "../../search/schema.js";
import { describeOutside } from "../../sources/describe.js";
import { isFolder } from "../../workspace/dataset-files.js";
import { defineTool } from "../tool.js";

export const searchOperationsTool = defineTool({
  name: "search_operations",
  title: "Find a GIS operation",
  description:
    "Declare the facets that you already know, above all `inputs` and `produces`: they cut some 700 operations to a " +
    "few dozen, often few enough that you see every one and nothing rests on ranking. Then say the job in your own " +
    "words. Pick by each candidate's `distinguishes` sentence, and check `near_misses` in case a facet was wrong. " +
    "`unsure` means ask or declare more, not guess. Follow with describe_operation.",
  input: searchRequestSchema,
  output: searchResultSchema,
  effect: "reads",
  needsNoData: true,
  run: (engine, request, { patienceMs }) => engine.search(request, patienceMs !== undefined),
});

export const describeOperationTool = defineTool({
  name: "describe_operation",
  title: "Read an operation's parameters",
  description:
    "Gives one operation's arguments as JSON Schema, with units and choices, and its outputs, pitfalls and a worked " +
    "example. Read it before run_operation: argument names are QGIS's own and cannot be guessed.",
  input: z.strictObject({ operation: z.string().describe("An id from search_operations, such as native:buffer.") }),
  output: operationDescriptionSchema,
  effect: "reads",
  needsNoData: true,
  async run(engine, { operation }) {
    await engine.operations.ready([operation]);
    engine.sources.refuseIfUnreachable(operation);
    const described = describeOperation(engine.catalog, engine.catalog.currentId(operation));
    const outside = engine.sources.find(described.preset?.of ?? operation);
    return outside ? describeOutside(described, outside) : described;
  },
});

export const describeDatasetTool = defineTool({
  name: "describe_dataset",
  title: "Inspect a dataset, or list the workspace",
  description:
    "Gives a file's `kind`, which is the value to declare in search_operations' `inputs`, and its layers, CRS, units, " +
    "extent, columns, sample rows or band statistics. With no path, lists the datasets in the workspace, by pages.",
  input: z.strictObject({
    path: z
      .string()
      .optional()
      .describe("Relative to the workspace. A layer in a container: file.gpkg|layername=roads."),
    ...listingRequestSchema.shape,
  }),
  output: datasetDescriptionSchema.extend(pageSchema.partial().shape),
  effect: "reads",
  reachesOut: () => false,
  async run({ workspace, runner }, { path, ...page }, { signal }) {
    const ref = parseDatasetRef(path || ".");
    const real = workspace.resolve(ref.path);
    if (!isFolder(real) || (real !== workspace.root && formatFamily(real))) {
      locateInput(workspace, ref.path, runner.limits.input_mb);
      return runner.toLook((bench) => describeDataset(bench, ref), signal);
    }
    const start = real === workspace.root ? real : workspace.resolveData(ref.path);
    const { searchedAll, ...listing } = listDatasets(workspace, page, start);
    const { total, next_offset } = listing;
    const cuts = [
      next_offset && `There are ${total} datasets. For the next page give offset ${next_offset}, or narrow by name.`,
      !searchedAll && "There are too many folders to look in them all. Give a folder as the path.",
    ];
    return { ...listing, warnings: cuts.flatMap((message) => (message ? { code: "LISTING_CUT", message } : [])) };
  },
});
