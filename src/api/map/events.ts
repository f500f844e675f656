import { z } from "zod";
import { AlidadeError, quoted } from "../../core/errors.js";

/** Something that an agent may ask an attached map to do. */
export interface MapEvent<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  description: string;
  input: Input;
}

export function defineMapEvent<Input extends z.ZodObject>(event: MapEvent<Input>): MapEvent<Input> {
  if (!/^[a-z][a-z0-9_]{0,63}$/.test(event.name)) {
    const message = `${quoted(event.name)} cannot name a map event. Use lower-case letters, digits and underscores.`;
    throw new AlidadeError("INVALID_ARGUMENT", message);
  }
  return event;
}

const longitude = z.number().min(-180).max(180);
const latitude = z.number().min(-90).max(90);
const onEarth = z.tuple([longitude, latitude], z.number());
const line = z.array(onEarth).min(2);
const closes = (ring: number[][]): boolean => String(ring[0]) === String(ring.at(-1));
const rings = z.array(z.array(onEarth).min(4).refine(closes, "A ring must end where it starts")).min(1);
const shape = <Type extends string, Places extends z.ZodType>(type: Type, coordinates: Places) =>
  z.object({ type: z.literal(type), coordinates });

const geometrySchema = z.discriminatedUnion("type", [
  shape("Point", onEarth),
  shape("MultiPoint", z.array(onEarth).min(1)),
  shape("LineString", line),
  shape("MultiLineString", z.array(line).min(1)),
  shape("Polygon", rings),
  shape("MultiPolygon", z.array(rings).min(1)),
]);

const scalar = z.union([z.string(), z.number(), z.boolean()]);

/** The fields of every built-in event, in the plain forms that any MCP client accepts. */
export const FIELDS = {
  layer: z.string().min(1).describe("A dataset's path in the workspace."),
  bbox: z.array(z.number()).length(4).describe("West, south, east and north, in WGS 84 degrees."),
  center: z.array(z.number()).length(2).describe("Longitude and latitude, in WGS 84 degrees."),
  zoom: z.number().min(0).max(22).describe("With center: 0 is the world, 17 a street."),
  feature_id: z.union([z.string(), z.number()]).describe("A feature's key in its file."),
  field: z.string().min(1).describe("With value: picks the features whose column holds it."),
  value: scalar.describe("What field must equal."),
  message: z.string().min(1).max(2000).describe("Plain text for the user."),
  level: z.enum(["info", "success", "warning", "error"]).describe("How the message is marked. Default: info."),
  panel: z.enum(["search", "operation", "layers"]).describe("Which panel to bring forward."),
  operation: z.string().min(1).describe("The id whose form the operation panel shows."),
  geometry: z.record(z.string(), z.unknown()).describe("A GeoJSON geometry in WGS 84 degrees, longitude first."),
  label: z.string().max(200).describe("Plain text shown at the geometry."),
  visible: z.boolean().describe("Whether the layer is drawn."),
};

const optional = z.object(FIELDS).partial().shape;
const countGiven = (...values: unknown[]): number => values.filter((value) => value !== undefined).length;

export const MAP_EVENTS = {
  zoom_to: defineMapEvent({
    name: "zoom_to",
    description: "layer, or bbox, or center with an optional zoom",
    input: z
      .strictObject({
        layer: optional.layer,
        bbox: z.tuple([longitude, latitude, longitude, latitude]).optional(),
        center: z.tuple([longitude, latitude]).optional(),
        zoom: optional.zoom,
      })
      .refine(({ layer, bbox, center }) => countGiven(layer, bbox, center) === 1, "Give one of layer, bbox and center")
      .refine(({ bbox }) => !bbox || bbox[1] <= bbox[3], "bbox is west, south, east, north: its south is too high")
      .refine(({ center, zoom }) => center || zoom === undefined, "zoom goes with center"),
  }),
  highlight_feature: defineMapEvent({
    name: "highlight_feature",
    description: "layer, and feature_id or field with value",
    input: z
      .strictObject({
        layer: FIELDS.layer,
        feature_id: optional.feature_id,
        field: optional.field,
        value: optional.value,
      })
      .refine(
        ({ feature_id, field, value }) => countGiven(field, value) === (feature_id === undefined ? 2 : 0),
        "Give either feature_id, or field with value",
      ),
  }),
  show_toast: defineMapEvent({
    name: "show_toast",
    description: "message, and an optional level",
    input: z.strictObject({ message: FIELDS.message, level: FIELDS.level.default("info") }),
  }),
  open_panel: defineMapEvent({
    name: "open_panel",
    description: "panel, and optionally the operation or the layer to show in it",
    input: z
      .strictObject({ panel: FIELDS.panel, operation: optional.operation, layer: optional.layer })
      .refine(({ panel, operation }) => !operation || panel === "operation", "operation goes with the operation panel")
      .refine(({ panel, layer }) => !layer || panel === "layers", "layer goes with the layers panel"),
  }),
  draw_geometry: defineMapEvent({
    name: "draw_geometry",
    description: "geometry, and an optional label; no file is written",
    input: z.strictObject({ geometry: geometrySchema, label: optional.label }),
  }),
  set_layer_visibility: defineMapEvent({
    name: "set_layer_visibility",
    description: "layer and visible",
    input: z.strictObject({ layer: FIELDS.layer, visible: FIELDS.visible }),
  }),
};

/** Each built-in event's fields, as a map receives them. */
export type MapEventFields = { [Name in keyof typeof MAP_EVENTS]: z.output<(typeof MAP_EVENTS)[Name]["input"]> };
