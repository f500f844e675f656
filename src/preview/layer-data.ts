import { readFileSync } from "node:fs";
import type { LayerStyle } from "../arguments/map-layers.js";
import { colourCells } from "../cartography/cell-style.js";
import { AlidadeError } from "../core/errors.js";
import type { DataKind } from "../core/facets.js";
import { type Bench, isRaster, isVector } from "../datasets/dataset.js";
import { widthOf } from "../datasets/earth.js";
import type { Box } from "../worker/place-facts.js";
import type { RasterFacts } from "../worker/raster-facts.js";
import { classifyFeatures, type FeatureClasses } from "./feature-classes.js";
import { type Layer, openLayer } from "./layer.js";
import { LONLAT, sampleFeatures } from "./sample.js";
import type { Feature, LegendKey, Position, Status } from "./scene.js";
import { cellsKey } from "./style.js";

const MAX_FEATURES = 20_000;
const MAX_BYTES = 12_000_000;
const IMAGE_SIDE = 1536;
const RADIUS = 6378137;
const MERCATOR_LIMIT = 85.0511;

/** One layer, for a web map. */
export interface LayerData {
  path: string;
  kind: DataKind;
  status: Status;
  /** West, south, east, north in degrees. East passes 180 for a layer across the antimeridian. */
  bounds: Box;
  /** What was left out, in a sentence. */
  thinning?: string;
  /** In WGS 84. A feature's `id` is its key in the file. */
  geojson?: { type: "FeatureCollection"; features: Feature[] };
  /** With `colour_by`. */
  colouring?: FeatureClasses;
  /** A styled PNG in Web Mercator; its corners run clockwise from the top left. */
  image?: { dataUrl: string; corners: [Position, Position, Position, Position]; key: LegendKey };
}

const easting = (degrees: number): number => (RADIUS * degrees * Math.PI) / 180;
const northing = (degrees: number): number => RADIUS * Math.asinh(Math.tan((degrees * Math.PI) / 180));
const onMercator = (latitude: number): number => Math.max(-MERCATOR_LIMIT, Math.min(MERCATOR_LIMIT, latitude));

function boundsOf(lonlat: Box): Box {
  const width = widthOf(lonlat);
  const west = width >= 360 ? -180 : lonlat[0] >= 180 ? lonlat[0] - 360 : lonlat[0];
  return [west, lonlat[1], west + Math.min(360, width), lonlat[3]];
}

async function mercatorImage(
  bench: Bench,
  { source, label, style }: Layer,
  facts: RasterFacts,
  bounds: Box,
): Promise<Pick<LayerData, "image" | "thinning">> {
  const [west, south, east, north] = [bounds[0], onMercator(bounds[1]), bounds[2], onMercator(bounds[3])];
  if (south >= north) {
    const message = `${label} lies beyond 85° of latitude, where a web map ends. preview_map can draw it.`;
    throw new AlidadeError("COORDINATES_OUT_OF_RANGE", message);
  }
  // Centring the projection on the layer only shifts it sideways, and keeps the antimeridian off the picture.
  const crs = `+proj=webmerc +lon_0=${(west + east) / 2} +datum=WGS84`;
  const [half, tall] = [easting(east - west) / 2, northing(north) - northing(south)];
  const pixel = Math.max(2 * half, tall) / IMAGE_SIDE;
  const [width, height] = [Math.ceil((2 * half) / pixel), Math.ceil(tall / pixel)];
  const middle = (northing(north) + northing(south)) / 2;
  const extent: Box = [-half, middle - (height * half) / width, half, middle + (height * half) / width];
  const made = await colourCells(bench, { label, source, facts, changes: [] }, style);
  const output = bench.scratch.file("layer.png");
  await bench.qgis.call("draw_cells", {
    path: source.path,
    style: made.cells,
    view: { crs, extent, width, height },
    output,
  });
  const [bottom, top] = [extent[1], extent[3]].map(
    (y) => (Math.atan(Math.sinh(y / RADIUS)) * 180) / Math.PI,
  ) as Position;
  const dataUrl = `data:image/png;base64,${readFileSync(output, "base64")}`;
  const coarser = facts.width > width || facts.height > height;
  return {
    image: {
      dataUrl,
      key: cellsKey(made, facts.bands[0]?.unit),
      corners: [
        [west, top],
        [east, top],
        [east, bottom],
        [west, bottom],
      ],
    },
    thinning: coarser ? `${facts.width} × ${facts.height} cells are shown as ${width} × ${height} pixels.` : undefined,
  };
}

/** Throws NO_GEOMETRY, EMPTY_LAYER, CRS_MISSING or COORDINATES_OUT_OF_RANGE for a layer with no place on a map. */
export async function layerData(bench: Bench, path: string, style: LayerStyle = {}): Promise<LayerData> {
  const layer = await openLayer(bench, path, style);
  const { label, kind, status } = layer;
  const fault = layer.blank ?? layer.unplaced;
  if (fault) throw new AlidadeError(fault.code, fault.message, { path: label, kind, status });
  const bounds = boundsOf(layer.lonlat as Box);
  const about = { path: label, kind, status, bounds };
  if (isRaster(layer)) return { ...about, ...(await mercatorImage(bench, layer, layer.facts, bounds)) };
  const limits = { features: MAX_FEATURES, bytes: MAX_BYTES };
  const { features, thinning } = await sampleFeatures(bench, layer, { crs: LONLAT, extent: bounds }, limits);
  const outlined = layer.facts.type !== "vector";
  return {
    ...about,
    thinning: outlined ? `Only the ${layer.summary} is shown.` : thinning,
    geojson: { type: "FeatureCollection", features },
    colouring: layer.style && isVector(layer) ? await classifyFeatures(bench, layer, layer.style, features) : undefined,
  };
}
