import type { DatasetFacts } from "../worker/file-methods.js";
import type { Box, CrsFacts, Placement } from "../worker/place-facts.js";

/** Lengths within half a percent of the ground's count as true: UTM and national grids pass, Web Mercator does not. */
export const TRUE_WITHIN = 0.005;
const EARTH_RADIUS_KM = 6371;
const RADIANS = Math.PI / 180;

const wrap = (longitude: number): number => ((((longitude + 180) % 360) + 360) % 360) - 180;
export const widthOf = ([west, , east]: Box): number => (east >= west ? east - west : east - west + 360);

/** A layer in degrees that is small when seen from the far side of the globe, or that rings a pole. */
export function wrapsRound(facts: DatasetFacts): "antimeridian" | "pole" | undefined {
  if (facts.type !== "vector" || !facts.longitudes || !facts.extent) return undefined;
  const { west, east, spans_meridian } = facts.longitudes;
  if (east - west < 180 && !spans_meridian) return "antimeridian";
  return facts.extent[1] > 60 || facts.extent[3] < -60 ? "pole" : undefined;
}

/** Where a dataset lies, in longitude and latitude. */
export function footprint(facts: DatasetFacts): Box | undefined {
  const box = facts.placement?.lonlat;
  if (box && facts.type === "vector" && facts.longitudes && wrapsRound(facts) === "antimeridian") {
    return [wrap(facts.longitudes.west), box[1], wrap(facts.longitudes.east), box[3]];
  }
  return box;
}

function arc([lon1, lat1]: [number, number], [lon2, lat2]: [number, number]): number {
  const half = (degrees: number): number => Math.sin((degrees * RADIANS) / 2) ** 2;
  const chord = half(lat2 - lat1) + Math.cos(lat1 * RADIANS) * Math.cos(lat2 * RADIANS) * half(lon2 - lon1);
  return 2 * Math.asin(Math.min(1, Math.sqrt(chord)));
}

/** Roughly how far apart two footprints lie; 0 if they meet. */
export function kilometresApart(a: Box, b: Box): number {
  const middle = (box: Box): number => box[0] + widthOf(box) / 2;
  const across = Math.max(0, Math.abs(wrap(middle(a) - middle(b))) - (widthOf(a) + widthOf(b)) / 2);
  const [south, north] = [Math.min(a[3], b[3]), Math.max(a[1], b[1])];
  return EARTH_RADIUS_KM * (north > south ? arc([0, south], [across, north]) : arc([0, north], [across, north]));
}

/** The largest share by which a projected CRS misstates a length in a box; infinite for degrees. */
export function distortion(crs: CrsFacts, placement: Placement | null | undefined): number {
  if (!crs.metres_per_unit) return Infinity;
  const unit = crs.metres_per_unit;
  return Math.max(0, ...(placement?.ground.flat() ?? []).map((ground) => Math.abs(unit / ground - 1)));
}

/**
 * A stereographic projection centred on a footprint. It keeps angles, has true north at its centre, and works across
 * the antimeridian and at the poles; `error` is its worst stretch there.
 */
export function localProjection(box: Box): { definition: string; error: number } {
  const [west, south, , north] = box;
  const width = widthOf(box);
  const pole = width > 180 && (south > 0 || north < 0) ? Math.sign(south) * 90 : undefined;
  const centre: [number, number] = [wrap(west + width / 2), pole ?? (south + north) / 2];
  const reach = Math.max(arc(centre, [west, south]), arc(centre, [west, north]));
  const [lon, lat] = centre.map((degrees) => Number(degrees.toFixed(4)));
  return {
    definition: `+proj=stere +lat_0=${lat} +lon_0=${lon} +k=1 +datum=WGS84 +units=m`,
    error: 1 / Math.cos(reach / 2) ** 2 - 1,
  };
}

/** What is wrong with coordinates that claim to be degrees, if anything. */
export function degreesFault(
  { crs, extent, type }: DatasetFacts,
  fix = "Declare its real CRS, by adding |crs=EPSG:… to its path.",
): string | undefined {
  if (!crs?.geographic || !extent) return undefined;
  const [x, y] = [Math.max(-extent[0], extent[2]), Math.max(-extent[1], extent[3])];
  // A global grid's cells may hang over the edge.
  const slack = type === "raster" ? 3 : 1e-6;
  if (y <= 90 + slack && x <= 360 + slack) return undefined;
  if (y <= 180 && x <= 90) {
    return `has a latitude of ${Number(y.toFixed(4))}, outside the range ±90, so x and y look swapped. Longitude is x; native:swapxy exchanges them.`;
  }
  return (
    `claims longitude and latitude (${crs.id.slice(0, 40)}) but has coordinates as large as ${Math.round(Math.max(x, y))}, which look ` +
    `projected. ${fix}`
  );
}
