import { AlidadeError } from "../../core/errors.js";
import { check, note, warning } from "../../core/findings.js";
import { isInteger, looksClassified } from "../../datasets/cell-types.js";
import type { Bench, Changed, Dataset } from "../../datasets/dataset.js";
import { crsName } from "../../datasets/dataset.js";
import { kilometresApart } from "../../datasets/earth.js";
import { cellsCoincide, ontoGrid, sameGrid } from "../../datasets/grids.js";
import { warpRaster, withGaps } from "../../datasets/raster-copy.js";
import type { RasterFacts } from "../../worker/raster-facts.js";
import type { Amendment, Input, Job } from "../job.js";
import { eachInput, modelOf } from "../job.js";
import { plainRasters } from "./as-stored.js";
import { checkDatumShift } from "./input-crs.js";

/** gdalwarp options that interpolate a surface, and never a code. */
export function resampling(job: Job, { ref, current }: Input<RasterFacts>): string[] {
  const { bands } = current.facts;
  const surface = job.rules.terrain || job.rules.continuous;
  const codes =
    ref.parameter.role === "classes" || (!surface && bands.some((band) => looksClassified(band) || isInteger(band)));
  // Whole-metre heights, interpolated and rounded again, would turn slopes into steps.
  return codes ? ["-r", "near"] : ["-r", "bilinear", ...(bands.some(isInteger) ? ["-ot", "Float32"] : [])];
}

async function align(
  bench: Bench,
  job: Job,
  input: Input<RasterFacts>,
  model: Dataset<RasterFacts>,
): Promise<Required<Changed<RasterFacts>>> {
  const { label, facts } = input.current;
  const exact = cellsCoincide(facts, model.facts);
  const [here, there] = [facts.placement?.lonlat, model.facts.placement?.lonlat];
  if (here && there && kilometresApart(here, there) > 1e-6) {
    throw new AlidadeError(
      "GRIDS_DO_NOT_OVERLAP",
      `${label} and ${model.label} do not overlap, so no cells can be combined. Check their extents and CRSs.`,
    );
  }
  // A reference raster says which cells to read the others at, as QGIS does: by the nearest.
  const sampled = modelOf(job)?.ref.parameter.role === "grid";
  const method = exact || sampled ? ["-r", "near"] : resampling(job, input);
  const how = exact ? "without resampling" : `by ${method[1]} resampling`;
  const detail = `${label} is not on the grid of ${model.label} (origin, cell size, extent or CRS), so it was aligned to it, ${how}. Cells that it does not cover are nodata.`;
  return {
    dataset: await warpRaster(bench, input.current, "aligned", [
      ...ontoGrid(model.facts),
      ...method,
      ...withGaps(facts),
    ]),
    findings: [sampled ? note(detail) : check("x-alidade:grids_match", false, "GRIDS_ALIGNED", detail)],
  };
}

/** Puts the rasters on one grid where cells are combined, and in one CRS otherwise. */
export async function alignGrids(bench: Bench, job: Job): Promise<Amendment> {
  const model = modelOf(job)?.current;
  if (!model) return {};
  const { crs } = model.facts;
  return eachInput(plainRasters(job), async (input) => {
    const { label, facts } = input.current;
    const otherCrs = crs && facts.crs && facts.crs.id !== crs.id;
    const shift = otherCrs ? await checkDatumShift(bench, input.current, crs) : [];
    if (job.rules.same_grid && !sameGrid(facts, model.facts)) {
      const { dataset, findings } = await align(bench, job, input, model);
      return { dataset, findings: [...shift, ...findings] };
    }
    if (!otherCrs || job.rules.crs) return { findings: shift };
    return {
      dataset: await warpRaster(bench, input.current, "reprojected", [
        "-t_srs",
        crs.id,
        ...resampling(job, input),
        ...withGaps(facts),
      ]),
      findings: [
        ...shift,
        warning("RASTER_REPROJECTED", `${label} was resampled into ${crsName(crs)}, the CRS of ${model.label}.`),
      ],
    };
  });
}
