import { AlidadeError } from "../core/errors.js";
import type { DataKind } from "../core/facets.js";
import type { Finding } from "../core/findings.js";
import type { Bench } from "../datasets/dataset.js";
import type { Box } from "../worker/place-facts.js";
import { graticule, land, surround } from "./backdrop.js";
import { isRelief, kind, layerPart, type MapLayer, type Part } from "./layer-part.js";
import type { LegendClass, Sheet } from "./methods.js";
import { bearingsOf, type Projection, placeOf } from "./projection.js";

/** From the top, so that nothing small is hidden under something large. */
export const STACK: DataKind[] = ["point", "line", "vector", "polygon", "pointcloud", "mesh", "raster", "table"];

export function union(boxes: Box[]): Box {
  const sides = (side: number): number[] => boxes.map((box) => box[side] as number);
  return [Math.min(...sides(0)), Math.min(...sides(1)), Math.max(...sides(2)), Math.max(...sides(3))];
}

/** The layers that the map is fitted to. */
export function framing(layers: MapLayer[]): MapLayer[] {
  const placed = layers.filter(({ dataset }) => dataset.facts.extent);
  const chosen = placed.filter(({ style }) => style.zoom_to);
  return chosen.length > 0 ? chosen : placed;
}

/** Decides all that a map shows. `classes` are each layer's, in the order given. */
export async function planSheet(
  bench: Bench,
  layers: MapLayer[],
  projection: Projection | undefined,
  landAllowed: boolean,
): Promise<{ sheet: Sheet; classes: LegendClass[][]; findings: Finding[] }> {
  const depth = (layer: MapLayer): number => STACK.indexOf(kind(layer)) + Number(isRelief(layer));
  const stacked = layers.filter(({ dataset }) => dataset.facts.extent).sort((a, b) => depth(a) - depth(b));
  const parts = new Map<MapLayer, Part>();
  for (const [at, layer] of stacked.entries())
    parts.set(
      layer,
      await layerPart(bench, layer, { projection, above: stacked.slice(0, at), below: stacked.slice(at + 1) }),
    );
  const framed = framing(layers);
  const boxes = framed.flatMap((layer) => [parts.get(layer)?.extent].filter((box): box is Box => Boolean(box)));
  if (boxes.length === 0)
    throw new AlidadeError(
      "COORDINATES_OUT_OF_RANGE",
      "No layer has a place in the map's CRS. Choose another, or leave CRS out.",
    );
  const box = union(boxes);
  const place = projection && placeOf(framed.map(({ dataset }) => dataset));
  const bearings = projection && projection.seam === undefined ? await bearingsOf(bench, projection.crs, box) : {};
  const lines = place && bearings.north === undefined ? await graticule(bench, projection, place) : undefined;
  const bare = landAllowed && stacked.every((layer) => ["point", "line"].includes(kind(layer)));
  const ground = place && bare ? await land(bench, projection, place) : undefined;
  const all = [...parts.values()];
  const drawn = all.flatMap((part) => part.drawn);
  const [shapes, cells] = [drawn.filter((one) => "shapes" in one), drawn.filter((one) => "cells" in one)];
  const paper = projection && cells.length > 0 ? await surround(bench, projection) : undefined;
  const sheet: Sheet = {
    crs: projection?.crs ?? null,
    extent: lines && projection?.seam === 180 ? lines.extent : box,
    layers: [shapes, lines?.layer ?? [], ground ?? [], paper ?? [], cells].flat(),
    legend: all.flatMap(({ legend }) => legend),
    ...bearings,
    footnote: [
      projection && `Projection: ${projection.name}.`,
      lines && `Graticule every ${lines.step}°.`,
      ground && "Land: Natural Earth.",
    ]
      .filter(Boolean)
      .join(" "),
  };
  const classes = layers.map((layer) => parts.get(layer)?.classes ?? []);
  return { sheet, classes, findings: all.flatMap(({ findings }) => findings) };
}
