import type { AddLayerObject, DataDrivenPropertyValueSpecification } from "maplibre-gl";
import type { DrawnLayer } from "./drawn.js";

/** From the bottom up. Each is an unseen layer, under which the layers of its kind go. */
export const TIERS = ["raster", "polygon", "line", "point", "marks"] as const;
export type Tier = (typeof TIERS)[number];
export type Placed = [tier: Tier, layer: AddLayerObject];

const CLASS_EDGE = "#5b626b";

interface Paint {
  colour: DataDrivenPropertyValueSpecification<string>;
  /** Of a polygon's inside. */
  wash: number;
  opacity: number;
  edge?: string;
  weight: number;
}

export function shapeLayers(source: string, { colour, wash, opacity, edge, weight }: Paint): Placed[] {
  const part = (name: string, type: string) => ({ id: `${name} ${source}`, source, filter: ["==", "$type", type] });
  const outline = { "line-color": edge ?? colour, "line-width": edge ? 0.6 : weight * 0.7 };
  const dot = {
    "circle-color": colour,
    "circle-opacity": opacity,
    "circle-radius": 2.5 + weight * 1.25,
    "circle-stroke-color": edge ?? "#fff",
    "circle-stroke-width": Math.min(1, weight / 2),
  };
  const line = { "line-color": colour, "line-width": weight * 1.2, "line-opacity": opacity };
  return [
    ["polygon", { ...part("fill", "Polygon"), type: "fill", paint: { "fill-color": colour, "fill-opacity": wash } }],
    ["polygon", { ...part("outline", "Polygon"), type: "line", paint: outline }],
    ["line", { ...part("line", "LineString"), type: "line", paint: line }],
    ["point", { ...part("circle", "Point"), type: "circle", paint: dot }],
  ] as Placed[];
}

export function layersOf(source: string, { data, colour, opacity }: DrawnLayer): Placed[] {
  if (data.image) {
    const paint = { "raster-resampling": "nearest", "raster-opacity": opacity, "raster-fade-duration": 0 } as const;
    return [["raster", { id: `raster ${source}`, source, type: "raster", paint }]];
  }
  const count = data.geojson?.features.length ?? 0;
  return shapeLayers(source, {
    colour: data.colouring ? ["get", "colour"] : colour,
    wash: opacity,
    opacity: data.kind === "vector" ? 1 : opacity,
    edge: data.colouring && CLASS_EDGE,
    weight: count > 5000 ? 0.6 : count > 500 ? 1.2 : 2,
  });
}

/** The same paint, for the legend. */
export function keyPaint({ data, opacity }: DrawnLayer, fill: string): { fill: string; opacity: number; edge: string } {
  const edge = data.kind === "line" ? fill : data.colouring ? CLASS_EDGE : data.kind === "point" ? "#fff" : fill;
  return { fill, opacity, edge };
}
