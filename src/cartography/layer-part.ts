import type { LayerStyle } from "../arguments/map-layers.js";
import type { DataKind } from "../core/facets.js";
import { check, type Finding, note } from "../core/findings.js";
import { type Bench, type Dataset, isRaster, kindOf } from "../datasets/dataset.js";
import type { Source } from "../worker/file-methods.js";
import type { Box } from "../worker/place-facts.js";
import type { RasterFacts } from "../worker/raster-facts.js";
import type { VectorFacts } from "../worker/vector-facts.js";
import { cellLegend } from "./cell-legend.js";
import { colourCells } from "./cell-style.js";
import type { DrawnLayer, LegendBlock, LegendClass } from "./methods.js";
import { colours } from "./palettes.js";
import { isCropped, needsPlacing, placeShapes } from "./place-shapes.js";
import type { Canvas } from "./projection.js";
import { shapeCount, styleShapes } from "./shape-style.js";
import { counted, withUnits } from "./words.js";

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

export interface Part {
  drawn: DrawnLayer[];
  extent?: Box | null;
  classes: LegendClass[];
  legend: LegendBlock[];
  findings: Finding[];
}

/** What a layer must know of the map, and of the layers above and below it. */
export interface Setting {
  projection?: Canvas;
  above: MapLayer[];
  below: MapLayer[];
}

export const kind = ({ dataset }: MapLayer): DataKind => kindOf(dataset.facts);
export const isRelief = ({ style }: MapLayer): boolean => style.hillshade === "only";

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
  const placed = await placeShapes(bench, dataset, projection);
  const opacity =
    style.opacity ?? (kind(layer) === "polygon" && !look.hollow && below.some(isRelief) ? OVER_RELIEF : 1);
  const file = own && !needsPlacing(dataset) ? own : { source: placed.source };
  const lost = isCropped(dataset, projection) ? 0 : shapeCount(dataset.facts) - shapeCount(placed.facts);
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
    findings: [
      made.note ?? [],
      cells.type === "rgb" && bands.length > 4
        ? `Bands ${cells.bands.join(", ")} are red, green and blue; |band= shows one band's values.`
        : [],
    ]
      .flat()
      .map((text) => note(`${dataset.label}: ${text}`)),
  };
}

/** A raster's or a vector layer's part in a map: how it is drawn, and what the legend says of it. */
export function layerPart(bench: Bench, layer: MapLayer, setting: Setting): Promise<Part> {
  const { dataset } = layer;
  return isRaster(dataset)
    ? cellsPart(bench, layer, dataset, setting)
    : shapesPart(bench, layer, dataset as Dataset<VectorFacts>, setting);
}
