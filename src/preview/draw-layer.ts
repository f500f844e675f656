import { colourCells } from "../cartography/cell-style.js";
import type { View } from "../cartography/methods.js";
import { counted } from "../cartography/words.js";
import { type Bench, isRaster } from "../datasets/dataset.js";
import type { Layer } from "./layer.js";
import { routeTo } from "./sample.js";
import type { LegendKey } from "./scene.js";
import { cellsKey, shapeStyle } from "./style.js";

/** Past this, symbols only hide each other, and take long to draw. */
const MAX_SYMBOLS = 50_000;

export interface Drawing {
  /** A PNG with a clear ground. */
  file: string;
  key: LegendKey;
  notes: string[];
}

async function burn(bench: Bench, layer: Layer, colour: string, view: View, output: string): Promise<string> {
  let { source } = layer;
  if (routeTo(view.crs, layer)?.cut) {
    const path = bench.scratch.file("cut.gpkg");
    const cutting =
      "-f GPKG -nlt GEOMETRY -unsetFid -lco SPATIAL_INDEX=NO -t_srs EPSG:4326 -wrapdateline -datelineoffset 179";
    const options = [...cutting.split(" "), ...(source.layer ? [source.layer] : [])];
    await bench.qgis.call("copy_vector", { path: source.path, output: path, options });
    source = { path };
  }
  const density = layer.kind === "point";
  await bench.qgis.call("burn_shapes", { source, colour, density, view, output });
  return `Too many for symbols, so all are drawn as ${density ? "density: darker is more" : "the pixels that they touch"}.`;
}

export async function drawLayer(
  bench: Bench,
  layer: Layer,
  view: View,
  place: { colour: number; overRaster: boolean },
): Promise<Drawing> {
  const output = bench.scratch.file("layer.png");
  const { source, kind } = layer;
  if (isRaster(layer)) {
    const made = await colourCells(bench, layer);
    const { cells, note } = made;
    await bench.qgis.call("draw_cells", { path: source.path, style: cells, view, output });
    const coarser = layer.facts.width > view.width || layer.facts.height > view.height;
    const notes = [note ?? [], coarser ? "Cells are smaller than pixels; each pixel shows one of them." : []].flat();
    return { file: output, key: cellsKey(made, layer.facts.bands[0]?.unit), notes };
  }
  const style = shapeStyle(layer, place.colour, place.overRaster);
  const key: LegendKey = { type: kind === "point" || kind === "line" ? kind : "polygon", style };
  if (layer.shapes > MAX_SYMBOLS)
    return { file: output, key, notes: [await burn(bench, layer, style.colour, view, output)] };
  const lost = await bench.qgis.call("draw_shapes", { source, route: routeTo(view.crs, layer), style, view, output });
  const unseen = lost + (layer.facts.type === "vector" ? layer.facts.without_geometry : 0);
  return {
    file: output,
    key,
    notes: unseen ? [`Not drawn, for want of a shape or a place: ${counted(unseen, "feature")}.`] : [],
  };
}
