import { layerPart, type MapLayer } from "../cartography/layer-part.js";
import type { LegendBlock, View } from "../cartography/methods.js";
import { sortFindings } from "../core/findings.js";
import { isScaled } from "../datasets/cell-types.js";
import { type Bench, isRaster } from "../datasets/dataset.js";
import { restateCells } from "../datasets/raster-copy.js";
import type { Drawing } from "./draw-layer.js";
import type { Layer } from "./layer.js";
import { LONLAT } from "./sample.js";
import type { LegendKey } from "./scene.js";
import { classesKey } from "./style.js";

const asMapLayer = (layer: Layer): MapLayer => ({ name: layer.label, dataset: layer, style: layer.style ?? {} });

function keyOf(block: LegendBlock | undefined): LegendKey {
  if (!block?.ramp) return classesKey(block?.rows ?? []);
  const { colours, ticks } = block.ramp;
  return { type: "ramp", colours, low: `${ticks[0]?.[1]}`, high: `${ticks.at(-1)?.[1]}` };
}

/** Draws one of `stack` as a finished map would. */
export async function drawStyled(bench: Bench, layer: Layer, view: View, stack: Layer[]): Promise<Drawing> {
  const packed = isRaster(layer) && layer.facts.bands.some(isScaled);
  const dataset = packed
    ? await restateCells(bench, layer, "unscaled", { type: "Float64", nodata: "nan", scaled: true })
    : layer;
  const at = stack.indexOf(layer);
  const { drawn, legend, findings } = await layerPart(
    bench,
    { ...asMapLayer(layer), dataset },
    {
      projection: view.crs ? { crs: view.crs, seam: view.crs === LONLAT ? 180 : undefined } : undefined,
      above: stack.slice(0, at).map(asMapLayer),
      below: stack.slice(at + 1).map(asMapLayer),
    },
  );
  const output = bench.scratch.file("layer.png");
  await bench.qgis.call("draw_styled", { layers: drawn, view, output });
  const isSizes = ({ rows }: LegendBlock): boolean => rows.some(({ size }) => size);
  const shown = legend.flatMap((block) =>
    block.heading ? `${isSizes(block) ? "Size" : "Colour"}: ${block.heading}.` : [],
  );
  const { notes, warnings } = sortFindings(findings);
  return {
    file: output,
    key: keyOf(legend.find((block) => !isSizes(block))),
    notes: [...shown, ...notes, ...warnings.map(({ message }) => message)],
  };
}
