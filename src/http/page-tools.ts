import { z } from "zod";
import { defineTool, type Tool } from "../api/tool.js";
import { isWhole, listDatasets, listingRequestSchema, pageSchema } from "../datasets/listing.js";
import { hasProvider } from "../plan/planner/choice.js";
import { lineageSchema, requireManifest, traceLineage, verificationStatus } from "../provenance/verify.js";
import { searchRequestSchema } from "../search/schema.js";
import type { Workspace } from "../workspace/workspace.js";

const pathOnly = z.strictObject({ path: z.string() });

const counts = defineTool({
  name: "page/counts",
  title: "Count operations by facet",
  description: "For each facet, how many operations each value would leave beside the facets given.",
  input: searchRequestSchema.omit({ query: true, limit: true }),
  output: z.object({}).catchall(z.record(z.string(), z.number())),
  effect: "reads",
  run: async (engine, facets) => engine.searcher.counts(facets),
});

async function withStatus<File extends { path: string }>(
  workspace: Workspace,
  files: File[],
): Promise<(File & { status: string })[]> {
  const found = [];
  for (const file of files)
    found.push({ ...file, status: await verificationStatus(workspace, file.path).catch(() => "failed") });
  return found;
}

const layers = defineTool({
  name: "page/layers",
  title: "List the workspace's layers",
  description: "A page of the datasets, and how each stands against its manifest.",
  input: listingRequestSchema,
  output: pageSchema.extend({
    layers: z.array(z.object({ path: z.string(), format: z.string(), status: z.string() })),
    complete: z.boolean(),
  }),
  effect: "reads",
  async run({ workspace }, page) {
    const listing = listDatasets(workspace, page);
    const { files, total, next_offset } = listing;
    const found = await withStatus(
      workspace,
      files.map(({ path, format }) => ({ path, format })),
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

const layer = defineTool({
  name: "page/layer",
  title: "Read a layer for a web map",
  description: "GeoJSON in WGS 84, or a styled image, with its bounds and any thinning.",
  input: pathOnly,
  output: z.looseObject({ path: z.string(), kind: z.string(), status: z.string() }),
  effect: "reads",
  async run({ runner }, { path }, { signal }) {
    const { layerData } = await import("../preview/layer-data.js");
    return { ...(await runner.withBench((bench) => layerData(bench, path), signal)) };
  },
});

const provenance = defineTool({
  name: "page/provenance",
  title: "Read an output's manifest and lineage",
  description: "The manifest, and the state now of every file that the output came from.",
  input: pathOnly,
  output: z.object({ manifest: z.looseObject({}), lineage: lineageSchema }),
  effect: "reads",
  async run({ workspace }, { path }) {
    const manifest = requireManifest(workspace, path);
    return { manifest, lineage: await traceLineage(workspace, manifest) };
  },
});

/** What the page needs beyond the tools. These are served and described like tools, but not offered to agents. */
export function pageTools(basemap: string | undefined): Tool[] {
  const settings = defineTool({
    name: "page/settings",
    title: "The page's settings",
    description: "The workspace's folder, the basemap's tile URL if there is one, and whether a planner is set.",
    input: z.strictObject({}),
    output: z.object({ workspace: z.string(), basemap: z.string().optional(), planner: z.boolean() }),
    effect: "reads",
    run: async ({ workspace }) => ({ workspace: workspace.root, basemap, planner: hasProvider() }),
  });
  return [counts, layers, statuses, layer, provenance, settings] as Tool[];
}
