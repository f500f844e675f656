import { whole } from "../cartography/words.js";
import type { Bench } from "../datasets/dataset.js";
import type { Box } from "../worker/place-facts.js";
import type { Layer } from "./layer.js";
import type { Route } from "./methods.js";
import type { Feature } from "./scene.js";

export const LONLAT = "EPSG:4326";

export interface Sample {
  features: Feature[];
  /** What was left out, in a sentence. */
  thinning?: string;
}

export const spanOf = ([west, south, east, north]: Box): number => Math.max(Math.abs(east - west), north - south);
export const crossesAntimeridian = ([west, , east]: Box): boolean => west > east || east > 180.001 || west < -180.001;

/** How a layer's shapes reach a CRS; null if they are there already. */
export function routeTo(crs: string | null, { facts, lonlat }: Layer): Route | null {
  if (!crs || !facts.crs || !facts.extent || !lonlat) return null;
  const crosses = crossesAntimeridian(lonlat);
  const cut = crosses && crs === LONLAT;
  if (facts.crs.id === crs && !cut) return null;
  // Long edges bend in another CRS. But vertices added to one that leaps over 180° would go round the other way.
  const leaps = facts.type === "vector" && facts.longitudes?.leaps && (crosses || crs !== LONLAT);
  const bends = !leaps && spanOf(lonlat) > 1;
  return { from: facts.crs.id, to: crs, cut, step: bends ? spanOf(facts.extent) / 64 : 0 };
}

/** A layer's features in `crs`, where it covers `extent`: all that fit the limits, spread evenly through the file. */
export async function sampleFeatures(
  bench: Bench,
  layer: Layer,
  { crs, extent }: { crs: string | null; extent: Box },
  limits: { features: number; bytes: number },
): Promise<Sample> {
  const span = spanOf(extent);
  const { features, simplified } = await bench.qgis.call("sample_features", {
    source: layer.source,
    route: routeTo(crs, layer),
    // Reading somewhat more than is kept makes sure of a full sample.
    share: Math.min(1, (limits.features * 1.1 + 20) / layer.shapes),
    max_features: limits.features,
    max_bytes: Math.floor(limits.bytes),
    tolerances: [span / 20_000, span / 3000],
    decimals: crs === LONLAT ? 7 : crs ? 2 : 9,
  });
  const said = [
    features.length < layer.shapes && `An even sample of ${whole(features.length)} of ${whole(layer.shapes)} features`,
    simplified && "simplified outlines",
  ].filter((part) => part !== false);
  const sentence = said.join(", with ").replace(/^s/, "S");
  return { features, thinning: sentence ? `${sentence}.` : undefined };
}
