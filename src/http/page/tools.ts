import { z } from "zod";
import { reportOutput } from "../../api/provenance.js";
import { defineTool, type Tool } from "../../api/tool.js";
import { hasProvider } from "../../plan/planner/choice.js";
import { lineageSchema, requireManifest, traceLineage } from "../../provenance/verify.js";
import { searchRequestSchema } from "../../search/schema.js";
import { controlsTool } from "./controls.js";
import { DATASET_TOOLS } from "./datasets.js";
import { headersTool } from "./headers.js";
import { runsTool } from "./runs.js";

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

const methods = defineTool({
  name: "page/methods",
  title: "Write an output's page of methods",
  description: "What explain_run's format methods gives for a run, for an output by its path.",
  input: pathOnly,
  output: z.object({ methods: z.string() }),
  effect: "reads",
  run: async (engine, { path }) => ({ methods: await reportOutput(engine, path) }),
});

const settingsSchema = z.object({
  workspace: z.string(),
  basemap: z.string().optional(),
  planner: z.boolean(),
  upload_mb: z.number(),
});

export type PageSettings = z.infer<typeof settingsSchema>;

/** What the page needs beyond the tools. These are served and described like tools, but not offered to agents. */
export function pageTools(basemap: string | undefined): Tool[] {
  const settings = defineTool({
    name: "page/settings",
    title: "The page's settings",
    description: "The workspace's folder, any basemap's tile URL, whether a planner is set, and the largest upload.",
    input: z.strictObject({}),
    output: settingsSchema,
    effect: "reads",
    run: async ({ workspace, runner }) => ({
      workspace: workspace.root,
      basemap,
      planner: hasProvider(),
      upload_mb: runner.limits.input_mb,
    }),
  });
  return [counts, ...DATASET_TOOLS, headersTool(), controlsTool, runsTool, provenance, methods, settings] as Tool[];
}
