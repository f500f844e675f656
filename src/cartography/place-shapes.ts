import type { Bench, Dataset } from "../datasets/dataset.js";
import { kindOf } from "../datasets/dataset.js";
import { footprint, widthOf } from "../datasets/earth.js";
import { inspectOwn, keyOptions } from "../datasets/working-copy.js";
import type { Box } from "../worker/place-facts.js";
import type { VectorFacts } from "../worker/vector-facts.js";

type Layer = Dataset<VectorFacts>;

async function copied(bench: Bench, layer: Layer, options: string[]): Promise<Layer> {
  const { source, facts } = layer;
  const path = bench.scratch.file("placed.gpkg");
  const shapes = kindOf(facts) === "vector" ? "GEOMETRY" : "PROMOTE_TO_MULTI";
  const keys = options.includes("-explodecollections") ? keyOptions({ ...facts, fid_column: "" }) : keyOptions(facts);
  const plain = ["-f", "GPKG", "-nln", "shapes", "-dim", "XY", "-nlt", "CONVERT_TO_LINEAR", "-nlt", shapes, ...keys];
  await bench.qgis.call("copy_shapes", { source, output: path, options: [...plain, ...options] });
  return { ...layer, source: { path }, facts: await inspectOwn(bench, { path }, { validity_limit: 0 }) };
}

const hasCollections = ({ geometry_types }: VectorFacts): boolean =>
  geometry_types.some((type) => /Collection/.test(type));

/** Whether QGIS would draw the layer wrongly from its own coordinates. */
export function needsPlacing({ facts }: Layer): boolean {
  const overruns = facts.crs?.geographic && facts.extent && Math.max(-facts.extent[0], facts.extent[2]) > 180.001;
  return Boolean(overruns || facts.longitudes?.leaps || hasCollections(facts));
}

/** A layer in the map's CRS, its long edges bent as they should be. `cutAt180` for a map whose edges are there. */
export async function placeShapes(bench: Bench, given: Layer, crs: string | null, cutAt180: boolean): Promise<Layer> {
  let layer = hasCollections(given.facts) ? await copied(bench, given, ["-explodecollections"]) : given;
  const place = footprint(layer.facts) as Box;
  if (!crs || !place || (layer.facts.crs?.id === crs && !needsPlacing(layer))) return layer;
  const cuts = cutAt180 && (place[0] > place[2] || needsPlacing(layer) || !layer.facts.crs?.geographic);
  if (cuts) layer = await copied(bench, layer, ["-t_srs", "EPSG:4326", "-wrapdateline", "-datelineoffset", "179"]);
  const [west, south, east, north] = layer.facts.extent ?? place;
  // Vertices added to an edge that leaps over 180° would go round the other way.
  const bends =
    kindOf(layer.facts) !== "point" &&
    !layer.facts.longitudes?.leaps &&
    Math.max(widthOf(place), place[3] - place[1]) > 1;
  const step = Math.max(east - west, north - south) / 180;
  return copied(bench, layer, [...(bends ? ["-segmentize", String(step)] : []), "-t_srs", crs]);
}
