import type { LayerStyle } from "../arguments/map-layers.js";
import type { DataKind } from "../core/facets.js";
import { check, type Finding, note } from "../core/findings.js";
import { type Bench, type Dataset, isRaster, isVector, kindOf } from "../datasets/dataset.js";
import { widthOf } from "../datasets/earth.js";
import type { Source } from "../worker/file-methods.js";
import type { Box } from "../worker/place-facts.js";
import type { RasterFacts } from "../worker/raster-facts.js";
import type { VectorFacts } from "../worker/vector-facts.js";
import { cellLegend } from "./cell-legend.js";
import { colourCells } from "./cell-style.js";
import type { DrawnLayer, LegendBlock, LegendClass, Sheet } from "./methods.js";
import { colours } from "./palettes.js";
import { needsPlacing, placeShapes } from "./place-shapes.js";
import { bearingsOf, type Projection, placeOf } from "./projection.js";
import { shapeCount, styleShapes } from "./shape-style.js";
import { counted, withUnits } from "./words.js";

/** From the top, so that nothing small is hidden under something large. */
export const STACK: DataKind[] = ["point", "line", "vector", "polygon", "pointcloud", "mesh", "raster", "table"];
const INKS = { point: colours("d55e00 1c2128 aa4499 e69f00"), line: colours("0060a8 1c2128 882255 117733") };
/** Colours over shaded relief let this much of it through. */
const OVER_RELIEF = 0.7;

export interface MapLayer {
  name: string;
  dataset: Dataset;
  style: LayerStyle;
  /** For a project: the user's own file, if QGIS reads from it what `dataset` holds. */
  own?: { link: string; source: Source; band?: number };
}

interface Part {
  drawn: DrawnLayer[];
  extent?: Box | null;
  classes: LegendClass[];
  legend: LegendBlock[];
  findings: Finding[];
}

/** What a layer must know of the map, and of the layers above and below it. */
interface Setting {
  projection?: Projection;
  above: MapLayer[];
  below: MapLayer[];
}

export function union(boxes: Box[]): Box {
  const sides = (side: number): number[] => boxes.map((box) => box[side] as number);
  return [Math.min(...sides(0)), Math.min(...sides(1)), Math.max(...sides(2)), Math.max(...sides(3))];
}

const kind = ({ dataset }: MapLayer): DataKind => kindOf(dataset.facts);
const isRelief = ({ style }: MapLayer): boolean => style.hillshade === "only";

async function shapesPart(
  bench: Bench,
  layer: MapLayer,
  dataset: Dataset<VectorFacts>,
  setting: Setting,
): Promise<Part> {
  const { name, style, own } = layer;
  const { projection, above, below } = setting;
  const inks = kind(layer) === "line" ? INKS.line : INKS.point;
  // Over a layer that is coloured by value, small marks show best in the darkest ink, which comes second.
  const overColours = !style.size_by && below.some((other) => other.style.colour_by || kind(other) === "raster");
  const turn = above.filter((other) => kind(other) === kind(layer)).length + Number(overColours);
  const colour = inks[turn % inks.length] as string;
  const { look, classes, legend } = await styleShapes(bench, dataset, style, {
    name,
    colour,
    covers: below.length > 0,
  });
  const placed = await placeShapes(bench, dataset, projection?.crs ?? null, projection?.seam === 180);
  const opacity =
    style.opacity ?? (kind(layer) === "polygon" && !look.hollow && below.some(isRelief) ? OVER_RELIEF : 1);
  const file = own && !needsPlacing(dataset) ? own : { source: placed.source };
  const lost = shapeCount(dataset.facts) - shapeCount(placed.facts);
  const detail =
    lost > 0
      ? `${counted(lost, "feature")} of ${dataset.label} cannot be shown in the map's CRS. Choose another, or leave CRS out.`
      : `Every shape of ${dataset.label} has a place in the map's CRS.`;
  return {
    drawn: [{ name: style.title ?? name, ...file, opacity, shapes: look }],
    extent: placed.facts.extent,
    classes,
    legend: legend.map((block) => ({ ...block, opacity })),
    findings: [check("x-alidade:shapes_placed", lost <= 0, "GEOMETRY_DROPPED", detail)],
  };
}

async function cellsPart(
  bench: Bench,
  layer: MapLayer,
  dataset: Dataset<RasterFacts>,
  setting: Setting,
): Promise<Part> {
  const { style, own } = layer;
  const { projection, below } = setting;
  const { crs, extent: box, bands } = dataset.facts;
  const extent =
    projection && crs ? await bench.qgis.call("outline_in", { box, source: crs.id, target: projection.crs }) : box;
  const name = style.title ?? layer.name;
  const file = { source: own?.source ?? dataset.source, link: own?.link };
  const relief: DrawnLayer[] = style.hillshade
    ? [{ name: `${name}, shaded`, ...file, opacity: 1, cells: { type: "hillshade", bands: [own?.band ?? 1] } }]
    : [];
  if (isRelief(layer)) return { drawn: relief, extent, classes: [], legend: [], findings: [] };
  const made = await colourCells(bench, dataset, style);
  const { classes, legend } = await cellLegend(bench, dataset, made, withUnits(name, style.units ?? bands[0]?.unit));
  const opacity = style.opacity ?? (style.hillshade || below.some(isRelief) ? OVER_RELIEF : 1);
  const cells = own?.band ? { ...made.cells, bands: [own.band] } : made.cells;
  return {
    drawn: [{ name, ...file, opacity, cells }, ...relief],
    extent,
    classes,
    legend: legend.map((block) => ({ ...block, opacity })),
    findings: made.note ? [note(`${dataset.label}: ${made.note}`)] : [],
  };
}

/** Meridians and parallels, which show directions where one arrow cannot. */
async function graticule(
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
  const sizes = { marker: 0, line: 0.12, outline: 0 };
  const shapes = { families: ["line" as const], colour: "#7d8792", hollow: false, ...sizes };
  return { layer: { name: "Graticule", source: { path }, opacity: 0.5, shapes }, extent, step };
}

/** Decides all that a map shows. `classes` are each layer's, in the order given. */
export async function planSheet(
  bench: Bench,
  layers: MapLayer[],
  projection: Projection | undefined,
): Promise<{ sheet: Sheet; classes: LegendClass[][]; findings: Finding[] }> {
  const depth = (layer: MapLayer): number => STACK.indexOf(kind(layer)) + Number(isRelief(layer));
  const stacked = layers.toSorted((a, b) => depth(a) - depth(b));
  const parts = new Map<MapLayer, Part>();
  for (const [at, layer] of stacked.entries()) {
    const { dataset } = layer;
    const setting = { projection, above: stacked.slice(0, at), below: stacked.slice(at + 1) };
    if (isRaster(dataset)) parts.set(layer, await cellsPart(bench, layer, dataset, setting));
    else if (isVector(dataset)) parts.set(layer, await shapesPart(bench, layer, dataset, setting));
  }
  const framed = framing(layers);
  const boxes = framed.map((layer) => parts.get(layer)?.extent).filter((box) => box !== null && box !== undefined);
  const box: Box = boxes.length > 0 ? union(boxes) : [0, 0, 1, 1];
  const bearings = projection && projection.seam === undefined ? await bearingsOf(bench, projection.crs, box) : {};
  const place = projection && bearings.north === undefined && placeOf(framed.map(({ dataset }) => dataset));
  const lines = place ? await graticule(bench, projection, place) : undefined;
  const all = [...parts.values()];
  const drawn = all.flatMap((part) => part.drawn);
  const firstRaster = drawn.findIndex((one) => "cells" in one);
  const sheet: Sheet = {
    crs: projection?.crs ?? null,
    extent: lines && projection?.seam === 180 ? lines.extent : box,
    layers: lines ? drawn.toSpliced(firstRaster < 0 ? drawn.length : firstRaster, 0, lines.layer) : drawn,
    legend: all.flatMap(({ legend }) => legend),
    ...bearings,
    footnote: projection ? `Projection: ${projection.name}.${lines ? ` Graticule every ${lines.step}°.` : ""}` : "",
  };
  const classes = layers.map((layer) => parts.get(layer)?.classes ?? []);
  return { sheet, classes, findings: all.flatMap(({ findings }) => findings) };
}

/** The layers that the map is fitted to. */
export function framing(layers: MapLayer[]): MapLayer[] {
  const placed = layers.filter(({ dataset }) => dataset.facts.extent);
  const chosen = placed.filter(({ style }) => style.zoom_to);
  return chosen.length > 0 ? chosen : placed;
}
