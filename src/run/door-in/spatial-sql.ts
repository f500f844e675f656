import type { Job, TextNeeds } from "../job.js";
import { withRole } from "../job.js";

const PLANAR =
  /\b(ST_(?:Area|Length|Perimeter|Distance|Buffer|Simplify\w*|HausdorffDistance|Azimuth|ShortestLine|ClosestPoint)|PtDistWithin)\s*\(/i;
const TAKE_DISTANCE = /\b(ST_(?:Buffer|Simplify\w*)|PtDistWithin)\s*\(/i;
const POSITIONAL = /\b(ST_(?:X|Y|M(?:in|ax)[XY]|Point|AsText|GeomFromText)|MakePoint|BuildMbr)\s*\(/i;
const CLOCK =
  /\bnow\b|\bCURRENT_(DATE|TIME)|\b(date|time|datetime|julianday)\s*\(\s*\)|\bstrftime\s*\(\s*'[^']*'\s*\)/i;

/** What a query may call; SQLite's own authoriser enforces it. SpatiaLite's file functions are not among them. */
export const SQL_FUNCTIONS: string[] = (
  "abs avg ceil ceiling char coalesce count cos date datetime dense_rank exp first_value floor format glob group_concat " +
  "ifnull iif instr julianday lag last_value lead length like ln log log10 lower ltrim max min mod ntile nullif pi pow " +
  "power printf rank replace round row_number rtrim sign sin sqrt stddev_pop stddev_samp strftime substr substring sum " +
  "tan time total trim typeof upper var_pop var_samp percent_rank cume_dist " +
  "st_area st_length st_perimeter st_distance st_buffer st_simplify st_simplifypreservetopology st_hausdorffdistance " +
  "st_azimuth st_shortestline st_closestpoint ptdistwithin st_x st_y st_z st_minx st_miny st_maxx st_maxy st_point " +
  "makepoint buildmbr makeline st_astext st_geomfromtext st_transform st_srid st_intersects st_contains st_within " +
  "st_touches st_crosses st_overlaps st_disjoint st_equals st_covers st_coveredby st_relate mbrintersects " +
  "st_intersection st_union st_unaryunion st_difference st_symdifference st_collect st_centroid st_pointonsurface " +
  "st_convexhull st_envelope st_boundary st_startpoint st_endpoint st_npoints st_numgeometries st_geometryn " +
  "st_geometrytype geometrytype st_isvalid st_isempty st_makevalid st_multi st_linemerge st_collectionextract"
).split(" ");

/** What a spatial query asks of the CRS. */
export function sqlNeeds(job: Job): TextNeeds {
  const sql = withRole(job, "spatial_sql")
    .map(({ name }) => job.values[name])
    .join(" ");
  const [planar, distance, position, transform] = [PLANAR, TAKE_DISTANCE, POSITIONAL, /\b(ST_Transform)\s*\(/i].map(
    (one) => one.exec(sql)?.[1],
  );
  return { planar, distance, position: position ?? transform, transform, chance: CLOCK.exec(sql)?.[0] };
}
