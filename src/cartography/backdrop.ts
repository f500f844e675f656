import type { Bench } from "../datasets/dataset.js";
import { widthOf } from "../datasets/earth.js";
import { inspectOwn, UNCHECKED } from "../datasets/working-copy.js";
import type { Box } from "../worker/place-facts.js";
import type { VectorFacts } from "../worker/vector-facts.js";
import type { DrawnLayer } from "./methods.js";
import { placeShapes } from "./place-shapes.js";
import type { Projection } from "./projection.js";

const PLAIN = { hollow: false, marker: 0, line: 0.12, outline: 0 };
/** The coasts that come with QGIS are too coarse for a map of fewer degrees. */
const LAND_FROM = 15;

/** Meridians and parallels, which show directions where one arrow cannot. */
export async function graticule(
  bench: Bench,
  { crs, seam }: Projection,
  place: Box,
): Promise<{ layer: DrawnLayer; extent: Box; step: number }> {
  const span = Math.max(place[3] - place[1], Math.min(widthOf(place), 60));
  const step = seam === undefined ? ([1, 2, 5].find((degrees) => span / degrees <= 8) ?? 10) : 30;
  const path = bench.scratch.file("graticule.gpkg");
  const near: Box = [-180, Math.max(-90, place[1] - span), 180, Math.min(90, place[3] + span)];
  const box: Box = seam === undefined ? near : [seam - 360, -90, seam, 90];
  const extent = await bench.qgis.call("write_graticule", { box, step, crs, output: path });
  const shapes = { families: ["line" as const], colour: "#7d8792", ...PLAIN };
  return { layer: { name: "Graticule", source: { path }, opacity: 0.5, shapes }, extent, step };
}

/** The continents, with no borders, so that points and lines spread over them can be placed by eye. */
export async function land(bench: Bench, projection: Projection, place: Box): Promise<DrawnLayer | undefined> {
  const span = Math.max(place[3] - place[1], widthOf(place) * Math.cos(((place[1] + place[3]) * Math.PI) / 360));
  if (span < LAND_FROM || !projection.holds) return undefined;
  const output = bench.scratch.file("land.gpkg");
  if (!(await bench.qgis.call("write_land", { tolerance: span / 1500, output }))) return undefined;
  const facts = await inspectOwn<VectorFacts>(bench, { path: output }, UNCHECKED);
  const { source } = await placeShapes(
    bench,
    { label: "Land", source: { path: output }, facts, changes: [] },
    projection,
  );
  return { name: "Land", source, opacity: 1, shapes: { families: ["polygon"], colour: "#e9e6dc", ...PLAIN } };
}

/** QGIS repeats a raster in the corners outside a world projection, so those are papered over. */
export async function surround(bench: Bench, { crs, seam }: Projection): Promise<DrawnLayer | undefined> {
  if (seam === undefined) return undefined;
  const path = bench.scratch.file("surround.gpkg");
  await bench.qgis.call("write_surround", { seam, crs, output: path });
  return {
    name: "Surround",
    source: { path },
    opacity: 1,
    shapes: { families: ["polygon"], colour: "#ffffff", ...PLAIN },
  };
}
