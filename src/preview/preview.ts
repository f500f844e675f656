import { readFileSync } from "node:fs";
import type { StyledLayer } from "../arguments/map-layers.js";
import type { View } from "../cartography/methods.js";
import { STACK, union } from "../cartography/sheet.js";
import type { Warning } from "../core/errors.js";
import type { DataKind } from "../core/facets.js";
import type { Bench } from "../datasets/dataset.js";
import type { Box } from "../worker/place-facts.js";
import { drawLayer } from "./draw-layer.js";
import { drawStyled } from "./draw-styled.js";
import { chooseFrame, extentIn, groundScale, viewOf } from "./frame.js";
import { type Layer, openLayer } from "./layer.js";
import { type ScaleBar, scaleBar } from "./scale-bar.js";
import { type LegendEntry, type Scene, type SceneLayer, STATUS_BADGES } from "./scene.js";
import { panelContent } from "./scene-layer.js";

const [WIDTH, TALLEST, SHORTEST, MARGIN] = [900, 760, 480, 40];
const PNG_BYTES = 400_000;

export interface Preview {
  png: Buffer;
  size: [width: number, height: number];
  /** The map, which fills the top left of the PNG. */
  view: View;
  bar: ScaleBar | null;
  /** The top layer first. */
  layers: (LegendEntry & { kind: DataKind })[];
  warnings: Warning[];
  scene: Scene;
}

/** The layers that can share a map. Those with no place on Earth are drawn only when none has one. */
function drawable(layers: Layer[]): Layer[] {
  const placed = layers.filter((layer) => layer.lonlat);
  return placed.length > 0 ? placed : layers.filter((layer) => !layer.blank);
}

function viewOfAll(crs: string | null, extents: Box[]): View {
  const box: Box = extents.length > 0 ? union(extents) : [0, 0, 1, 0];
  const fitting = ((WIDTH - 2 * MARGIN) * (box[3] - box[1])) / (box[2] - box[0]) + 2 * MARGIN || SHORTEST;
  return viewOf(crs, box, WIDTH, Math.ceil(Math.max(SHORTEST, Math.min(TALLEST, fitting))), MARGIN);
}

/** Draws layers into a PNG. With `sceneBytes`, the scene also gets up to that much data for the panel. */
export async function drawPreview(bench: Bench, asked: StyledLayer[], sceneBytes = 0): Promise<Preview> {
  const opened: Layer[] = [];
  for (const { path, ...style } of new Map(asked.map((one) => [JSON.stringify(one), one])).values())
    opened.push(await openLayer(bench, path, style));
  const stacked = opened.toSorted((a, b) => STACK.indexOf(a.kind) - STACK.indexOf(b.kind));
  const shown = drawable(stacked);
  const frame = chooseFrame(shown);
  const extents = new Map<Layer, Box>();
  for (const layer of shown) extents.set(layer, await extentIn(bench, frame, layer));
  const fitted = [...extents].filter(([layer]) => layer.style?.zoom_to);
  const view = viewOfAll(
    frame.crs,
    (fitted.length > 0 ? fitted : [...extents]).map(([, extent]) => extent),
  );
  const overRaster = shown.some((layer) => layer.kind === "raster");

  const layers: Preview["layers"] = [];
  const sceneLayers: SceneLayer[] = [];
  const pictures: string[] = [];
  let room = sceneBytes;
  for (const layer of stacked) {
    const { label: path, status, summary, kind } = layer;
    const extent = extents.get(layer);
    const drawing =
      extent &&
      (await (layer.style
        ? drawStyled(bench, layer, view, shown)
        : drawLayer(bench, layer, view, { colour: pictures.length, overRaster })));
    const why = layer.blank ? "it has nothing to show" : "its place on Earth is unknown";
    const entry = { path, kind, status, summary, key: drawing?.key, notes: drawing?.notes ?? [`Not drawn: ${why}.`] };
    const share = room / (shown.length - pictures.length);
    const content =
      drawing && sceneBytes ? await panelContent(bench, layer, { file: drawing.file, view, extent }, share) : undefined;
    room -= Buffer.byteLength(JSON.stringify(content ?? ""));
    if (drawing) pictures.unshift(drawing.file);
    layers.push(entry);
    sceneLayers.push({ ...entry, ...content, notes: [...entry.notes, ...(content?.notes ?? [])] });
  }

  const { width, height, extent } = view;
  const [west, south, east, north] = extent;
  const ground = await groundScale(bench, view);
  const bar = scaleBar(ground, [(west + east) / 2, (south + north) / 2], (east - west) / width);
  const { caption } = frame;
  const legend = layers.map((entry) => ({ ...entry, badge: STATUS_BADGES[entry.status] }));
  const output = bench.scratch.file("map.png");
  const size = await bench.qgis.call("compose_sheet", {
    pictures,
    width,
    height,
    legend,
    bar,
    caption,
    output,
    max_bytes: PNG_BYTES,
  });
  const scene: Scene = { version: 1, caption, extent, ground, layers: sceneLayers };
  return {
    png: readFileSync(output),
    size,
    view,
    bar,
    layers,
    warnings: stacked.flatMap(({ warnings }) => warnings),
    scene,
  };
}
