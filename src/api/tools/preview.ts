import { z } from "zod";
import { mapLayerRecords } from "../../arguments/map-layers.js";
import { parseStrictly } from "../../core/parse.js";
import type { Preview } from "../../preview/preview.js";
import { savePreview } from "../../preview/save.js";
import { SCENE_KEY } from "../../preview/scene.js";
import { warningSchema } from "../../provenance/manifest.js";
import type { Engine } from "../engine.js";
import { defineTool, type ToolContext } from "../tool.js";

/** Some hosts refuse a result over a megabyte, and the PNG takes up to half of that. */
export const PANEL_BYTES = 400_000;

const output = z.object({
  status: z.enum(["ok"]),
  path: z.string().optional().describe("Where the picture was saved. Absent in a read-only workspace."),
  width: z.number(),
  height: z.number(),
  map: z
    .object({ crs: z.string().nullable(), extent: z.array(z.number()), width: z.number(), height: z.number() })
    .describe("The map, which fills the top left of the PNG."),
  scale_bar: z.object({ pixels: z.number(), label: z.string() }).nullable(),
  layers: z
    .array(
      z.object({
        path: z.string(),
        kind: z.string(),
        status: z.enum(["verified", "warnings", "failed", "changed", "no_manifest"]),
        summary: z.string(),
        drawn: z.boolean(),
        colour: z.string().optional(),
        notes: z.array(z.string()).describe("What was thinned or left out."),
      }),
    )
    .describe("The top layer first."),
  warnings: z.array(warningSchema),
  png: z.string().optional().describe("The PNG in base64. MCP gives it as image content instead."),
});

export async function preview(
  engine: Engine,
  paths: unknown[],
  { signal }: ToolContext,
  sceneBytes = 0,
): Promise<Preview> {
  const { drawPreview } = await import("../../preview/preview.js");
  const layers = parseStrictly(z.object({ paths: mapLayerRecords }), { paths }, "preview_map").paths;
  return engine.runner.toLook((bench) => drawPreview(bench, layers, sceneBytes), signal);
}

export function previewResult(
  { size: [width, height], view, bar, layers, warnings }: Preview,
  path: string | undefined,
): z.infer<typeof output> {
  const described = layers.map(({ key, ...layer }) => ({
    ...layer,
    drawn: key !== undefined,
    colour: key && "style" in key ? key.style.colour : undefined,
  }));
  return { status: "ok", path, width, height, map: view, scale_bar: bar, layers: described, warnings };
}

const saved = ({ workspace }: Engine, { png }: Preview): string | undefined =>
  workspace.isWritable ? savePreview(workspace, png) : undefined;

export const previewMapTool = defineTool({
  name: "preview_map",
  title: "Look at layers on a map",
  description:
    "Draws vector and raster layers into one picture, with a legend, a scale bar and each layer's verification " +
    "status. Use it to check a result by eye, or to show it. Points lie over lines, polygons and rasters; of one kind, " +
    "the first named is on top. For a map to publish, run alidade:make_map.",
  input: z.strictObject({
    paths: z
      .array(z.union([z.string(), z.looseObject({ path: z.string() })]))
      .min(1)
      .max(12)
      .describe(
        "Files, as in file.gpkg|layername=roads; or {path, colour_by, size_by, label, …} as alidade:make_map takes.",
      ),
  }),
  output,
  effect: "reads",
  reachesOut: () => false,
  async run(engine, { paths }, context) {
    const drawn = await preview(engine, paths, context);
    return { ...previewResult(drawn, saved(engine, drawn)), png: drawn.png.toString("base64") };
  },
  display: {
    panel: {
      uri: "ui://alidade/map.html",
      name: "Map panel",
      html: async () => (await import("../../preview/page.js")).panelPage(),
    },
    async run(engine, { paths }, context) {
      const drawn = await preview(engine, paths, context, PANEL_BYTES);
      const result = previewResult(drawn, saved(engine, drawn));
      const layers = result.layers.map((layer, at) => ({
        ...layer,
        panel_notes: drawn.scene.layers[at]?.notes.slice(layer.notes.length),
      }));
      return { result: { ...result, layers }, png: drawn.png.toString("base64"), meta: { [SCENE_KEY]: drawn.scene } };
    },
  },
});

export const PREVIEW_TOOLS = { previewMap: previewMapTool };
