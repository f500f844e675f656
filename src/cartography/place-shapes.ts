import type { Bench, Dataset } from "../datasets/dataset.js";
import { kindOf } from "../datasets/dataset.js";
import { enclosing, footprint, widthOf } from "../datasets/earth.js";
import { inspectOwn, keyOptions, UNCHECKED } from "../datasets/working-copy.js";
import type { Box } from "../worker/place-facts.js";
import type { VectorFacts } from "../worker/vector-facts.js";
import type { Canvas } from "./projection.js";

type Layer = Dataset<VectorFacts>;

async function copied(bench: Bench, layer: Layer, options: string[]): Promise<Layer> {
  const { source, facts } = layer;
  const path = bench.scratch.file("placed.gpkg");
  const shapes = kindOf(facts) === "vector" ? "GEOMETRY" : "PROMOTE_TO_MULTI";
  const keys = options.includes("-explodecollections") ? keyOptions({ ...facts, fid_column: "" }) : keyOptions(facts);
  const plain = ["-f", "GPKG", "-nln", "shapes", "-dim", "XY", "-nlt", "CONVERT_TO_LINEAR", "-nlt", shapes, ...keys];
  await bench.qgis.call("copy_shapes", { source, output: path, options: [...plain, ...options] });
  return { ...layer, source: { path }, facts: await inspectOwn(bench, { path }, UNCHECKED) };
}

const hasCollections = ({ geometry_types }: VectorFacts): boolean =>
  geometry_types.some((type) => /Collection/.test(type));

/** Whether QGIS would draw the layer wrongly from its own coordinates. */
export function needsPlacing({ facts }: Layer): boolean {
  const overruns = facts.crs?.geographic && facts.extent && Math.max(-facts.extent[0], facts.extent[2]) > 180.001;
  return Boolean(overruns || facts.longitudes?.leaps || hasCollections(facts));
}

/** Whether a layer reaches so far beyond the map that its shapes must be cut before they are projected. */
export function isCropped({ facts }: Layer, { holds }: Partial<Canvas> = {}): boolean {
  const place = footprint(facts);
  const both = holds && place && enclosing([holds, place]);
  return Boolean(holds && both && (widthOf(both) > widthOf(holds) + 1e-6 || both[1] < holds[1] || both[3] > holds[3]));
}

function asPolygons([west, south, east, north]: Box): string {
  const ring = (from: number, to: number): string =>
    `((${from} ${south},${to} ${south},${to} ${north},${from} ${north},${from} ${south}))`;
  return `MULTIPOLYGON(${west < east ? ring(west, east) : `${ring(west, 180)},${ring(-180, east)}`})`;
}

/** A layer in the map's CRS, its long edges bent as they should be. */
export async function placeShapes(bench: Bench, given: Layer, canvas: Canvas | undefined): Promise<Layer> {
  let layer = hasCollections(given.facts) ? await copied(bench, given, ["-explodecollections"]) : given;
  const place = footprint(layer.facts);
  const crop = isCropped(layer, canvas) && canvas?.holds;
  if (!canvas || !place || (layer.facts.crs?.id === canvas.crs && !needsPlacing(layer))) return layer;
  const { crs, seam } = canvas;
  const cut = ["-t_srs", "EPSG:4326", "-wrapdateline", "-datelineoffset", "179"];
  if (crop)
    layer = await copied(bench, await copied(bench, layer, [...cut, "-makevalid"]), ["-clipsrc", asPolygons(crop)]);
  else if (seam === 180 && (place[0] > place[2] || needsPlacing(layer) || !layer.facts.crs?.geographic))
    layer = await copied(bench, layer, cut);
  const [west, south, east, north] = layer.facts.extent ?? place;
  // Vertices added to an edge that leaps over 180° would go round the other way.
  const bends =
    kindOf(layer.facts) !== "point" &&
    !layer.facts.longitudes?.leaps &&
    Math.max(widthOf(place), place[3] - place[1]) > 1;
  const step = Math.max(east - west, north - south) / 180;
  return copied(bench, layer, [...(bends ? ["-segmentize", String(step)] : []), "-t_srs", crs]);
}
