import type { Finding } from "../../core/findings.js";
import { check } from "../../core/findings.js";
import { listSome, percent } from "../../core/text.js";
import { looksClassified } from "../../datasets/cell-types.js";
import type { Bench } from "../../datasets/dataset.js";
import { isRaster } from "../../datasets/dataset.js";
import type { Job } from "../job.js";
import { choiceOf, inputFor, inputNamed, vectorNamed, withRole } from "../job.js";

const ZONES_EXAMINED = 2000;
/** Reached by a round zone of about 100 cells. */
const COARSE = 0.1;
const KEEPS_CLASSES = /^near|mode|major|^(max|min|med)|quartile|^q[13]/i;

export async function checkZones(bench: Bench, job: Job): Promise<Finding[]> {
  const zones = vectorNamed(job, job.rules.zonal?.zones);
  const raster = inputNamed(job, job.rules.zonal?.raster)?.current;
  if (!zones || !raster || !isRaster(raster)) return [];
  const { transform, extent } = raster.facts;
  const found = await bench.qgis.call("zone_coverage", {
    zones: zones.source,
    transform,
    extent,
    limit: ZONES_EXAMINED,
  });
  const of = `of ${found.length}${found.length < zones.facts.rows ? " examined" : ""}`;
  const leaving = found.filter(({ inside }) => inside < 0.995);
  const least = percent(Math.min(...leaving.map(({ inside }) => inside)));
  const outside = `Zones (${leaving.length} ${of}) reach partly or wholly outside the extent of ${raster.label}, which covers as little as ${least} of one. Their statistics describe the covered part only.`;
  const covered = check(
    "x-alidade:zones_covered",
    leaving.length === 0,
    "ZONE_LEAVES_RASTER",
    leaving.length > 0 ? outside : "The raster covers every zone.",
  );
  // Our own operation weights each cell by its coverage.
  if (job.operation.engine.runs === "own") return [covered];
  const coarse = found.filter(({ misassigned }) => misassigned > COARSE).length;
  const partly = `Zones (${coarse} ${of}) cover many of their cells only partly, yet each cell counts as wholly in or out by its cell centre, so sums and counts can be far off. alidade:zonal_statistics weights cells by exact coverage.`;
  const fine = check(
    "x-alidade:cells_fine_enough",
    coarse === 0,
    "PARTIAL_CELLS",
    coarse > 0 ? partly : "Cells are small against the zones, or line up with them.",
  );
  return [covered, fine];
}

export function checkResampling(_: Bench, job: Job): Finding[] {
  return withRole(job, "resampling").flatMap((parameter) => {
    const method = choiceOf(job, parameter);
    const raster = inputFor(job, parameter)?.current;
    const band = raster && isRaster(raster) ? raster.facts.bands.find(looksClassified) : undefined;
    if (!method || !band || KEEPS_CLASSES.test(method)) return [];
    const codes = band.distinct ? ` (${listSome(band.distinct, 8)})` : "";
    const detail = `${raster?.label} looks like a grid of classes${codes}, and ${method} resampling averages them into codes that do not exist. For categories, set ${parameter.name} to nearest neighbour or mode.`;
    return check("x-alidade:classes_preserved", false, "CLASSES_AVERAGED", detail);
  });
}
