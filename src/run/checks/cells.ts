import type { Finding } from "../../core/findings.js";
import { check, warning } from "../../core/findings.js";
import { listSome, percent, plural } from "../../core/text.js";
import { looksClassified } from "../../datasets/cell-types.js";
import type { Bench, Dataset } from "../../datasets/dataset.js";
import { crsName, isRaster, isVector } from "../../datasets/dataset.js";
import { distortion, TRUE_WITHIN } from "../../datasets/earth.js";
import type { RasterFacts } from "../../worker/raster-facts.js";
import { sameGrid } from "../door-in/align-grids.js";
import type { Job } from "../job.js";
import { choiceOf, inputFor, inputNamed, mainInput, vectorNamed, withRole } from "../job.js";
import type { InputCheck, ResultCheck, Results } from "./check.js";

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

function checkFinite({ label, facts }: Dataset<RasterFacts>): Finding {
  const odd = facts.bands.reduce((count, band) => count + (band.nodata === "nan" ? 0 : band.not_finite), 0);
  const detail =
    odd > 0
      ? `${label} has ${plural(odd, "cell")} of NaN or infinity, as a division by zero gives.`
      : "Every value is finite.";
  return check("values_in_expected_range", odd === 0, "NOT_FINITE", detail);
}

function checkGridKept(job: Job, { label, facts }: Dataset<RasterFacts>): Finding[] {
  const input = mainInput(job)?.original;
  const keeps = job.operation.entry.facets.grid?.join() === "same";
  const regridded = Object.keys(job.call.given).some((name) => /^GRASS_REGION|EXTENT|PROJWIN|CELL_?SIZE/.test(name));
  if (!input || !isRaster(input) || !keeps || regridded) return [];
  const sizes = `${input.facts.width} x ${input.facts.height} cells in, ${facts.width} x ${facts.height} out`;
  const kept = sameGrid({ ...facts, crs: input.facts.crs }, input.facts);
  const detail = kept ? `${sizes}, on the same grid.` : `${label} is not on the grid of ${input.label}: ${sizes}.`;
  return [check("shape_preserved", kept, "GRID_CHANGED", detail)];
}

export function checkUnitColumns(_: Bench, job: Job, { main }: Results): Finding[] {
  if (!main?.raw || !isVector(main.raw)) return [];
  const { label, facts } = main.raw;
  const columns = facts.fields.map(({ name }) => name).filter((name) => job.rules.unit_columns?.includes(name));
  const { crs, placement } = facts.crs ? facts : (mainInput(job)?.current.facts ?? facts);
  if (!crs || columns.length === 0 || (crs.metres_per_unit === 1 && distortion(crs, placement) <= TRUE_WITHIN))
    return [];
  const fix = "For metres, reproject first to a local CRS, such as the UTM zone.";
  return [
    warning(
      "UNITS_NOT_METRES",
      `In ${label}, ${columns.join(", ")}: the unit is the ${crs.unit} of ${crsName(crs)}, not the metre on the ground. ${fix}`,
    ),
  ];
}

const checkRasterResult: ResultCheck = (_, job, { main }) =>
  main?.result && isRaster(main.result) ? [checkFinite(main.result), ...checkGridKept(job, main.result)] : [];

export const GRID_CHECKS_BEFORE: InputCheck[] = [checkResampling];
export const GRID_CHECKS_AFTER: ResultCheck[] = [checkUnitColumns, checkRasterResult, checkZones];
