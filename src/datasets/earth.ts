import type { DatasetFacts } from "../worker/file-methods.js";
import type { Box, CrsFacts, Placement } from "../worker/place-facts.js";

/** Lengths and areas within this share of the ground's count as true. */
export const TRUE_WITHIN = 0.001;
/** A cell size is taken at its word in a CRS that is this near the ground, so that 30 m cells are 30 units. */
export const NOMINAL_WITHIN = 0.02;
export const METRES_PER_DEGREE = 111_195;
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
  return box && widthOf(box) < 360 && (box[0] < -180 || box[2] > 180)
    ? [wrap(box[0]), box[1], wrap(box[2]), box[3]]
    : box;
}

/** A dataset's bounds in its own CRS. Those of a layer that lies on both sides of 180° run on past it. */
export function unbrokenExtent(facts: DatasetFacts): Box | null {
  const straddles = facts.type === "vector" && facts.crs?.geographic && wrapsRound(facts) === "antimeridian";
  const box = straddles ? footprint(facts) : undefined;
  return box && facts.extent ? [box[0], facts.extent[1], box[0] + widthOf(box), facts.extent[3]] : facts.extent;
}

export const middleLongitude = (box: Box): number => box[0] + widthOf(box) / 2;

/** The narrowest footprint that holds all of these, and `metres` more on every side. */
export function enclosing(boxes: Box[], metres = 0): Box {
  const margin = metres / METRES_PER_DEGREE;
  const south = Math.max(-90, Math.min(...boxes.map((box) => box[1])) - margin);
  const north = Math.min(90, Math.max(...boxes.map((box) => box[3])) + margin);
  const spanFrom = (west: number): number =>
    Math.max(...boxes.map((box) => ((box[0] - west + 720) % 360) + widthOf(box)));
  const [west = 0] = boxes.map((box) => box[0]).sort((a, b) => spanFrom(a) - spanFrom(b));
  const side = margin / Math.cos(Math.max(-south, north) * RADIANS);
  if (spanFrom(west) + 2 * side >= 360) return [-180, south, 180, north];
  return [wrap(west - side), south, -wrap(-(west + spanFrom(west) + side)), north];
}

function arc([lon1, lat1]: [number, number], [lon2, lat2]: [number, number]): number {
  const half = (degrees: number): number => Math.sin((degrees * RADIANS) / 2) ** 2;
  const chord = half(lat2 - lat1) + Math.cos(lat1 * RADIANS) * Math.cos(lat2 * RADIANS) * half(lon2 - lon1);
  return 2 * Math.asin(Math.min(1, Math.sqrt(chord)));
}

/** Roughly how far apart two footprints lie; 0 if they meet. */
export function kilometresApart(a: Box, b: Box): number {
  const across = Math.max(0, Math.abs(wrap(middleLongitude(a) - middleLongitude(b))) - (widthOf(a) + widthOf(b)) / 2);
  const [south, north] = [Math.min(a[3], b[3]), Math.max(a[1], b[1])];
  return EARTH_RADIUS_KM * (north > south ? arc([0, south], [across, north]) : arc([0, north], [across, north]));
}

/** What a plane must get right. */
export type Truth = "areas" | "lengths" | "nearness";

/** The largest share by which a length or an area is misstated in a box, if a unit is taken as `x` by `y` metres. */
export function misstatement(placement: Placement | null | undefined, [x, y]: [number, number], truth: Truth): number {
  const errors = (placement?.ground ?? []).flatMap(([alongX, alongY, skew]) => {
    const area = ((alongX * alongY) / (x * y)) * Math.sqrt(1 - skew ** 2) - 1;
    return truth === "areas" ? [area] : [area, alongX / x - 1, alongY / y - 1, skew / 2];
  });
  return Math.max(0, ...errors.map(Math.abs));
}

/** The same for a CRS's own unit; infinite for degrees. */
export function distortion(
  { metres_per_unit: unit }: CrsFacts,
  placement: Placement | null | undefined,
  truth: Truth = "lengths",
): number {
  return unit ? misstatement(placement, [unit, unit], truth) : Infinity;
}

/** Ground metres in an x and a y unit at the centre of a box. */
export function centreScale(placement: Placement | null | undefined, truth: Truth = "lengths"): [number, number] {
  const [x, y, skew] = placement?.ground[0] ?? [1, 1, 0];
  return [truth === "areas" ? x * Math.sqrt(1 - skew ** 2) : x, y];
}

/** Distances and bearings from one place are true in it, as far as the other side of the globe. */
export const equidistantAt = ([lon, lat]: [number, number]): string => centredOn("aeqd", [lon, lat]);

function centredOn(projection: string, centre: [number, number]): string {
  const [lon, lat] = centre.map((degrees) => Number(degrees.toFixed(4)));
  return `+proj=${projection} +lat_0=${lat} +lon_0=${lon}${projection === "stere" ? " +k=1" : ""} +datum=WGS84 +units=m`;
}

/**
 * A projection centred on a footprint, which works across the antimeridian and at the poles; `error` is the most that
 * it misstates there. The stereographic keeps angles and is quick to compute, so it serves wherever it is true enough.
 */
export function localProjection(box: Box, truth: Truth): { definition: string; error: number } {
  const [west, south, , north] = box;
  const pole = widthOf(box) > 180 && (south > 0 || north < 0) ? Math.sign(south) * 90 : undefined;
  const centre: [number, number] = [wrap(middleLongitude(box)), pole ?? (south + north) / 2];
  const nearestEquator = Math.min(north, Math.max(south, 0));
  const reach = Math.max(...[south, north, nearestEquator].map((lat) => arc(centre, [west, lat])));
  const conformal = 1 / Math.cos(reach / 2) ** 4 - 1;
  if (conformal <= TRUE_WITHIN || truth === "nearness")
    return { definition: centredOn("stere", centre), error: conformal };
  if (truth === "lengths") return { definition: centredOn("aeqd", centre), error: reach / Math.sin(reach) - 1 };
  const worldwide = `+proj=cea +lon_0=${Math.round(centre[0])} +datum=WGS84 +units=m`;
  return { definition: reach > Math.PI / 2 ? worldwide : centredOn("laea", centre), error: 0 };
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
