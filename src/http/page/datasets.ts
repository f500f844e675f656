import { statSync } from "node:fs";
import { z } from "zod";
import { defineTool } from "../../api/tool.js";
import { parseDatasetRef } from "../../arguments/dataset-ref.js";
import { styledLayer } from "../../arguments/map-layers.js";
import { isWhole, listDatasets, listingRequestSchema, pageSchema } from "../../datasets/listing.js";
import { locateInput } from "../../datasets/open.js";
import { verificationStatus } from "../../provenance/verify.js";
import { openRows } from "../../run/rows/open-rows.js";
import { pageRequestSchema, readTable, tablePageSchema } from "../../run/rows/read-table.js";
import { MANIFEST_ENDING, signature, stateOf } from "../../workspace/dataset-files.js";
import { sha256 } from "../../workspace/hash.js";
import type { Workspace } from "../../workspace/workspace.js";

async function withStatus<File extends { path: string }>(
  workspace: Workspace,
  files: File[],
): Promise<(File & { status: string })[]> {
  const found = [];
  for (const file of files)
    found.push({ ...file, status: await verificationStatus(workspace, file.path).catch(() => "failed") });
  return found;
}

const layersSchema = pageSchema.extend({
  layers: z.array(z.object({ path: z.string(), format: z.string(), bytes: z.number(), status: z.string() })),
  complete: z.boolean(),
});

export type LayerListing = z.infer<typeof layersSchema>;

const layers = defineTool({
  name: "page/layers",
  title: "List the workspace's layers",
  description: "A page of the datasets, and how each stands against its manifest.",
  input: listingRequestSchema,
  output: layersSchema,
  effect: "reads",
  async run({ workspace }, page) {
    const listing = listDatasets(workspace, page);
    const { files, total, next_offset } = listing;
    const found = await withStatus(
      workspace,
      files.map(({ path, format, bytes }) => ({ path, format, bytes })),
    );
    return { layers: found, total, next_offset, complete: isWhole(listing) };
  },
});

const statuses = defineTool({
  name: "page/statuses",
  title: "How files stand against their manifests",
  description: "The status of each file named, as page/layers gives it.",
  input: z.strictObject({ paths: z.array(z.string()).max(10_000) }),
  output: z.object({ layers: z.array(z.object({ path: z.string(), status: z.string() })) }),
  effect: "reads",
  run: async ({ workspace }, { paths }) => ({
    layers: await withStatus(
      workspace,
      paths.map((path) => ({ path })),
    ),
  }),
});

/** Changes with the dataset or its manifest; null if there is no such dataset. */
export function versionOf(workspace: Workspace, path: string): string | null {
  try {
    const real = workspace.resolveData(path);
    statSync(real);
    return sha256(signature(real) + stateOf(real + MANIFEST_ENDING));
  } catch {
    return null;
  }
}

const versionsSchema = z.object({
  files: z.array(z.string().nullable()).describe("In the order asked; null for one that is not there."),
  folders: z.string().describe("Changes when a file is added to one of them, or removed."),
  runs: z.string(),
});

export type Versions = z.infer<typeof versionsSchema>;

const versions = defineTool({
  name: "page/versions",
  title: "Tell whether files have changed",
  description: "Marks that change whenever a dataset, a folder or the history of runs does. No file is read.",
  input: z.strictObject({
    files: z.array(z.string()).max(1000).default([]),
    folders: z.array(z.string()).max(1000).default([]),
  }),
  output: versionsSchema,
  effect: "reads",
  run: async ({ workspace }, { files, folders }) => ({
    files: files.map((path) => versionOf(workspace, path)),
    folders: sha256(folders.map((folder) => stateOf(workspace.resolve(folder))).join()),
    runs: stateOf(workspace.statePath("runs")),
  }),
});

const layer = defineTool({
  name: "page/layer",
  title: "Read a layer for a web map",
  description: "GeoJSON in WGS 84, or an image, with its bounds, any thinning, and the classes that make_map gives it.",
  input: styledLayer.pick({ path: true, colour_by: true, method: true, classes: true, palette: true, reverse: true }),
  output: z.looseObject({ path: z.string(), kind: z.string(), status: z.string() }),
  effect: "reads",
  async run({ runner }, { path, ...style }, { signal }) {
    const { layerData } = await import("../../preview/layer-data.js");
    return { ...(await runner.toLook((bench) => layerData(bench, path, style), signal)) };
  },
});

const rowsSchema = tablePageSchema.extend({ ids: z.array(z.number()).optional() });

export type RowsPage = z.infer<typeof rowsSchema>;

const rows = defineTool({
  name: "page/rows",
  title: "Read rows, with their features' ids",
  description: "As read_table, with `ids`: the id that page/layer gives each row's feature.",
  input: pageRequestSchema,
  output: rowsSchema,
  effect: "reads",
  run({ workspace, runner, operations }, request, { signal }) {
    const ref = parseDatasetRef(request.path);
    locateInput(workspace, ref.path, runner.limits.input_mb);
    return runner.toLook(
      async (bench) => readTable(bench, await openRows(bench, operations, ref), request, { withIds: true }),
      signal,
    );
  },
});

export const DATASET_TOOLS = [layers, statuses, versions, layer, rows];
