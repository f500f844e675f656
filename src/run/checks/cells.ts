import { AlidadeError } from "../../core/errors.js";
import type { Finding } from "../../core/findings.js";
import { check } from "../../core/findings.js";
import { listSome, percent, plural } from "../../core/text.js";
import { looksClassified } from "../../datasets/cell-types.js";
import type { Bench, Dataset } from "../../datasets/dataset.js";
import { isRaster } from "../../datasets/dataset.js";
import { isAskew, sameGrid } from "../../datasets/grids.js";
import type { RasterFacts } from "../../worker/raster-facts.js";
import type { Job } from "../job.js";
import { choiceOf, inputFor, inputNamed, mainInput, modelOf, vectorNamed, withRole } from "../job.js";
import type { InputCheck, ResultCheck } from "./check.js";
import { checkClassed, checkSoughtValues } from "./classes.js";

/** Reached by a round zone of about 100 cells. */
const COARSE = 0.1;
const KEEPS_CLASSES = /^near|mode|major|^(max|min|med)|quartile|^q[13]/i;

export async function checkZones(bench: Bench, job: Job): Promise<Finding[]> {
  const zones = vectorNamed(job, job.rules.zonal?.zones);
  const raster = inputNamed(job, job.rules.zonal?.raster)?.current;
  if (!zones || !raster || !isRaster(raster)) return [];
  const { transform, extent } = raster.facts;
  // Our own operation weights each cell by its coverage.
  const whole_cells = job.operation.engine.runs !== "own";
  const found = await bench.qgis.call("zone_coverage", {
    zones: zones.source,
    transform,
    extent,
    whole_cells,
  });
  const of = `of ${found.length}`;
  const leaving = found.filter(({ inside }) => inside < 0.995);
  const least = percent(leaving.reduce((lowest, { inside }) => Math.min(lowest, inside), 1));
  const outside = `Zones (${leaving.length} ${of}) reach partly or wholly outside the extent of ${raster.label}, which covers as little as ${least} of one. Their statistics describe the covered part only.`;
  const covered = check(
    "x-alidade:zones_covered",
    leaving.length === 0,
    "ZONE_LEAVES_RASTER",
    leaving.length > 0 ? outside : "The raster covers every zone.",
  );
  if (!whole_cells) return [covered];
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
  const input = (modelOf(job) ?? mainInput(job))?.original;
  const keeps = job.operation.entry.facets.grid?.join() === "same";
  const regridded = Object.keys(job.call.given).some((name) => /^GRASS_REGION|EXTENT|PROJWIN|CELL_?SIZE/.test(name));
  if (!input || !isRaster(input) || !keeps || regridded) return [];
  const sizes = `${input.facts.width} x ${input.facts.height} cells in, ${facts.width} x ${facts.height} out`;
  if (job.layouts.some(({ by, before }) => by === "resampled" && isAskew(before))) return [];
  const kept = sameGrid({ ...facts, crs: input.facts.crs }, input.facts);
  const detail = kept ? `${sizes}, on the same grid.` : `${label} is not on the grid of ${input.label}: ${sizes}.`;
  return [check("shape_preserved", kept, "GRID_CHANGED", detail)];
}

const checkRasterResult: ResultCheck = (_, job, { main }) =>
  main?.result && isRaster(main.result) ? [checkFinite(main.result), ...checkGridKept(job, main.result)] : [];

/** Such cells would hold the coordinates of a working grid that the caller never sees. */
const refusePositionRasters: InputCheck = async (_, { frame, rules, targets }) => {
  const asked = targets.map(({ parameter }) => parameter.name).filter((name) => rules.position_rasters?.includes(name));
  if (asked.length === 0 || (!frame.affine && frame.working?.id === frame.home?.id)) return [];
  const fix = "Leave that out, or first take the rasters to a local CRS in metres with gdal:warpreproject.";
  throw new AlidadeError(
    "CRS_UNSUITABLE",
    `${asked.join(" and ")} would hold coordinates, which needs square cells in true metres. ${fix}`,
  );
};

export const GRID_CHECKS_BEFORE: InputCheck[] = [refusePositionRasters, checkResampling, checkSoughtValues];
export const GRID_CHECKS_AFTER: ResultCheck[] = [checkRasterResult, checkZones, checkClassed];
