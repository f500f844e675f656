import type { View } from "../cartography/methods.js";
import { union } from "../cartography/sheet.js";
import type { Bench } from "../datasets/dataset.js";
import { localProjection, widthOf } from "../datasets/earth.js";
import type { Box } from "../worker/place-facts.js";
import type { Layer } from "./layer.js";
import { crossesAntimeridian, LONLAT } from "./sample.js";
import type { GroundScale, Position } from "./scene.js";

/** Degrees by which other layers may widen the map before a layer's own projection stops suiting it. */
const NEARBY = 4;
const LOCAL_STRETCH = 0.15;
const LATTICE_SIDE = 13;

export interface Frame {
  crs: string | null;
  caption: string;
}

/** The narrowest box of longitudes and latitudes around some, whichever way round the globe that is. */
export function aroundAll(boxes: Box[]): Box {
  const [, south, , north] = union(boxes);
  const reach = (west: number): number => Math.max(...boxes.map((box) => ((box[0] - west + 720) % 360) + widthOf(box)));
  const west = boxes.map((box) => box[0]).reduce((best, start) => (reach(start) < reach(best) ? start : best));
  return reach(west) > 300 ? [-180, south, 180, north] : [west, south, west + reach(west), north];
}

/** The layers' own projection if it suits them all, else one made for the place, else plain degrees. */
export function chooseFrame(layers: Layer[]): Frame {
  const placed = layers.flatMap(({ lonlat, facts: { crs } }) => (lonlat && crs ? [{ lonlat, crs }] : []));
  if (placed.length === 0)
    return { crs: null, caption: layers.length ? "Coordinates as stored; no scale is known." : "" };
  const all = aroundAll(placed.map(({ lonlat }) => lonlat));
  const own = placed.find(({ crs, lonlat }) => {
    const near = widthOf(all) - widthOf(lonlat) < NEARBY && all[3] - all[1] - (lonlat[3] - lonlat[1]) < NEARBY;
    return !crs.geographic && ((near && widthOf(all) < 180) || placed.every((other) => other.crs.id === crs.id));
  })?.crs;
  const frame = (crs: string, name: string): Frame => ({ crs, caption: `${name}. Scale is true at the centre.` });
  if (own) return frame(own.id, own.id.length < 20 ? `${own.name} (${own.id})` : own.name.slice(0, 80));
  const local = localProjection(all, "nearness");
  if (local.error < LOCAL_STRETCH) return frame(local.definition, "Stereographic, centred on the data");
  if (!crossesAntimeridian(all)) return frame(LONLAT, "Longitude and latitude (EPSG:4326)");
  return frame(`+proj=eqc +lon_0=${all[0] + widthOf(all) / 2} +datum=WGS84 +units=m`, "Equirectangular, across 180°");
}

export async function extentIn({ qgis }: Bench, { crs }: Frame, { facts, lonlat }: Layer): Promise<Box> {
  const extent = facts.extent as Box;
  if (!crs || !lonlat || !facts.crs) return extent;
  if (crs === LONLAT) return crossesAntimeridian(lonlat) ? [-180, lonlat[1], 180, lonlat[3]] : lonlat;
  if (crs === facts.crs.id) return extent;
  const [box, source] = facts.crs.geographic ? [lonlat, LONLAT] : [extent, facts.crs.id];
  return qgis.call("transform_box", { box, source, target: crs });
}

/** A view of `box` in square pixels, with `margin` of them clear on each side. A lone point gets 200 units round it. */
export function viewOf(crs: string | null, box: Box, width: number, height: number, margin = 0): View {
  const [west, south, east, north] = box;
  const pixel = Math.max((east - west) / (width - 2 * margin), (north - south) / (height - 2 * margin)) || 200 / width;
  const [x, y, across, up] = [(west + east) / 2, (south + north) / 2, (pixel * width) / 2, (pixel * height) / 2];
  return { crs, width, height, extent: [x - across, y - up, x + across, y + up] };
}

export async function groundScale({ qgis }: Bench, { crs, extent }: View): Promise<GroundScale | undefined> {
  if (!crs) return undefined;
  const [west, south, east, north] = extent;
  const points = Array.from(
    { length: LATTICE_SIDE ** 2 },
    (_, node): Position => [
      west + ((east - west) * (node % LATTICE_SIDE)) / (LATTICE_SIDE - 1),
      south + ((north - south) * Math.floor(node / LATTICE_SIDE)) / (LATTICE_SIDE - 1),
    ],
  );
  return { extent, side: LATTICE_SIDE, metres: await qgis.call("ground_scale", { points, crs }) };
}
