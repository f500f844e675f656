import { readFileSync } from "node:fs";
import type { View } from "../cartography/methods.js";
import { type Bench, isRaster } from "../datasets/dataset.js";
import type { Box } from "../worker/place-facts.js";
import type { Layer } from "./layer.js";
import { sampleFeatures } from "./sample.js";
import type { SceneLayer } from "./scene.js";

/** No feature takes fewer bytes as GeoJSON. */
const SMALLEST_FEATURE = 90;

type Content = Pick<SceneLayer, "extent" | "features" | "picture" | "notes">;

/** What the panel needs of a layer that has been drawn into `file`, in about `bytes` of JSON at most. */
export async function panelContent(
  bench: Bench,
  layer: Layer,
  drawn: { file: string; view: View; extent: Box },
  bytes: number,
): Promise<Content> {
  const { file, view, extent } = drawn;
  async function picture(room: number): Promise<Pick<Content, "picture" | "notes">> {
    const output = bench.scratch.file("small.png");
    const shrunk = await bench.qgis.call("shrink_picture", { path: file, output, max_bytes: Math.floor(room * 0.75) });
    return {
      picture: { png: readFileSync(output, "base64"), extent: view.extent },
      notes: shrunk ? ["Its picture is coarser here than in the PNG."] : [],
    };
  }
  if (isRaster(layer)) return { extent, ...(await picture(bytes)) };
  const limits = { features: Math.ceil(bytes / 2 / SMALLEST_FEATURE), bytes: bytes * 0.7 };
  const { features, thinning } = await sampleFeatures(bench, layer, view, limits);
  const complete = features.length === layer.shapes;
  if (complete && !layer.style) return { extent, features, notes: thinning ? [thinning] : [] };
  const all = await picture(bytes * 0.3);
  return {
    extent,
    features,
    picture: all.picture,
    notes: complete ? all.notes : [`${thinning} Only those can be picked; the rest are a picture.`, ...all.notes],
  };
}
