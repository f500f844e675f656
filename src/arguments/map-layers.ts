import { z } from "zod";

export const SEQUENTIAL_PALETTES = [
  "viridis",
  "magma",
  "blues",
  "greens",
  "reds",
  "purples",
  "greys",
  "terrain",
] as const;
export const DIVERGING_PALETTES = ["red_blue", "brown_teal", "purple_orange"] as const;
const METHODS = ["quantile", "equal", "natural", "categories"] as const;
const PALETTES = [...SEQUENTIAL_PALETTES, ...DIVERGING_PALETTES, "sequential", "diverging", "qualitative"] as const;

const colour = z.string().regex(/^#[\da-fA-F]{6}$/, "must be a colour such as #336699");
const words = z.string().max(300);
const column = z.string().min(1);
const paletteName = z.preprocess((name) => (typeof name === "string" ? name.toLowerCase() : name), z.enum(PALETTES));

export const styledLayer = z.strictObject({
  path: z.string(),
  colour_by: column.optional().describe("The column that colours the features."),
  method: z
    .union([z.enum(METHODS), z.array(z.number()).min(1).max(30)], {
      error: `must be ${METHODS.join(", ")} or a list of breaks`,
    })
    .optional()
    .describe("How values are classed. A value on a break is in the class below it."),
  classes: z.number().int().min(1).max(30).optional().describe("How many classes, or the most categories to name."),
  palette: z
    .union([paletteName, z.array(colour).min(1), z.record(z.string(), colour)], {
      error: `must be ${PALETTES.join(", ")}, a list of colours such as #336699, or a colour for each category`,
    })
    .optional(),
  reverse: z.boolean().optional().describe("Turns the palette round."),
  size_by: column.optional().describe("The column that sets a circle's area, or a line's width."),
  label: column.optional().describe("The column to write on the map."),
  title: words.optional().describe("The layer's heading in the legend."),
  units: words.optional().describe("The units of its values, for the legend."),
  colour: colour.optional().describe("One colour for the whole layer."),
  opacity: z.number().min(0).max(1).optional(),
  hillshade: z
    .union([z.boolean(), z.enum(["only"])])
    .optional()
    .describe("For heights: shaded relief under their colours, or only the relief."),
  zoom_to: z.boolean().optional().describe("Fits the map to this layer, not to all."),
});

export type StyledLayer = z.output<typeof styledLayer>;
export type LayerStyle = Omit<StyledLayer, "path">;

export const mapLayers = z
  .array(z.union([z.string(), styledLayer]))
  .min(1)
  .max(12);

/** The same list with each path as a record, so that a fault is reported at its key. */
export const mapLayerRecords = z.preprocess(
  (given) => [given].flat().map((one) => (typeof one === "string" ? { path: one } : one)),
  z.array(styledLayer).min(1).max(12),
);
