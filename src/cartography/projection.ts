import type { Bench, Dataset } from "../datasets/dataset.js";
import {
  centreScale,
  distortion,
  enclosing,
  footprint,
  localProjection,
  METRES_PER_DEGREE,
  middleLongitude,
  widthOf,
} from "../datasets/earth.js";
import type { Box } from "../worker/place-facts.js";
import type { Sheet } from "./methods.js";

/** A map's own CRS is kept if it misstates areas by less than this share. */
const AREAS_WITHIN = 0.03;
/** A scale bar is drawn if it is right to this share all over the map; an arrow, to these degrees. */
const SCALE_WITHIN = 0.05;
const NORTH_WITHIN = 8;

/** What layers are drawn on. */
export interface Canvas {
  crs: string;
  /** It shows the whole globe, which is cut open along this meridian. */
  seam?: number;
  /** The longitudes and latitudes that it can show without tearing a shape, if those are known. */
  holds?: Box;
}

export interface Projection extends Canvas {
  name: string;
  reason: string;
}

export const placeOf = (layers: Dataset[]): Box => enclosing(layers.map(({ facts }) => footprint(facts) as Box));

/** A layer's own projection if it is true to areas all over the map; else one made for the place, or for the world. */
export function chooseProjection(layers: Dataset[]): Projection {
  const all = placeOf(layers);
  const [width, height] = [widthOf(all), all[3] - all[1]];
  const holds = enclosing([all], Math.min(50, Math.max(width, height) + 2) * METRES_PER_DEGREE);
  const own = layers.find(({ facts }) => {
    const box = footprint(facts) as Box;
    const fills = width - widthOf(box) < 4 && height - (box[3] - box[1]) < 4;
    return facts.crs && fills && distortion(facts.crs, facts.placement, "areas") < AREAS_WITHIN;
  })?.facts.crs;
  if (own) {
    const name = own.id.length < 20 ? `${own.name} (${own.id})` : own.name;
    return {
      crs: own.id,
      name,
      holds,
      reason: "The map is in its data's own projection, which is true to areas here.",
    };
  }
  const polar = width > 180 && (all[1] > 30 || all[3] < -30);
  const { definition } = localProjection(all, "areas");
  if (polar || (width <= 180 && !definition.includes("=cea"))) {
    const name = definition.includes("=laea") ? "Lambert azimuthal equal-area" : "Stereographic";
    return {
      crs: definition,
      name,
      holds,
      reason: "The map is in a projection centred on its data, and true to areas there.",
    };
  }
  const reason = "The data spans much of the world, so the map is in an equal-area world projection.";
  if (all[0] <= all[2] || width > 300)
    return { crs: "EPSG:8857", name: "Equal Earth", reason, seam: 180, holds: [-180, -90, 180, 90] };
  const centre = Math.round(middleLongitude(all));
  const crs = `+proj=eqearth +lon_0=${centre > 180 ? centre - 360 : centre} +datum=WGS84 +units=m`;
  const seam = centre - 180;
  return { crs, name: "Equal Earth", reason, seam, holds: [seam + 0.01, -90, seam - 0.01, 90] };
}

/** The scale and the direction of north, each only if one bar or arrow is true of the whole box. */
export async function bearingsOf({ qgis }: Bench, crs: string, box: Box): Promise<Pick<Sheet, "scale" | "north">> {
  const placement = await qgis.call("placement", { box, crs });
  if (!placement) return {};
  const [scale] = centreScale(placement);
  const even = placement.ground.every(([x, y, skew]) =>
    [x / scale - 1, y / scale - 1, skew / 2].every((error) => Math.abs(error) <= SCALE_WITHIN),
  );
  const angles = (await qgis.call("north_angles", { box, crs })) ?? [];
  const [north = 0] = angles;
  const steady =
    angles.length > 0 && angles.every((one) => Math.abs(((one - north + 540) % 360) - 180) <= NORTH_WITHIN);
  return { scale: even ? scale : undefined, north: steady ? north : undefined };
}
