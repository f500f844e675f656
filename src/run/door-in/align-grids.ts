import { Position, standIns } from "../../arguments/call.js";
import { AlidadeError } from "../../core/errors.js";
import { check, note, warning } from "../../core/findings.js";
import { percent } from "../../core/text.js";
import { freeValue, isInteger, looksClassified } from "../../datasets/cell-types.js";
import type { Bench, Changed, Dataset } from "../../datasets/dataset.js";
import { crsName } from "../../datasets/dataset.js";
import { kilometresApart, TRUE_WITHIN } from "../../datasets/earth.js";
import { viewRaster, warpRaster } from "../../datasets/raster-copy.js";
import type { RasterFacts } from "../../worker/raster-facts.js";
import type { Amendment, Input, Job } from "../job.js";
import { anchorOf, eachInput, rastersOf } from "../job.js";
import { checkDatumShift } from "./input-crs.js";

/** Restating cell sizes is exact at the centre; past this drift towards the edges, resampling does better. */
const RELABEL_WITHIN = 0.02;

const isWhole = (value: number): boolean => Math.abs(value - Math.round(value)) < 1e-4;

/** Cells that coincide, though the rasters may cover different ground. */
function cellsCoincide(a: RasterFacts, b: RasterFacts): boolean {
  const [[ax, aw, , ay, , ah], [bx, bw, , by, , bh]] = [a.transform, b.transform];
  const sized = Math.abs(aw / bw - 1) * a.width < 1e-4 && Math.abs(ah / bh - 1) * a.height < 1e-4;
  return a.crs?.id === b.crs?.id && sized && isWhole((ax - bx) / aw) && isWhole((ay - by) / ah);
}

export function sameGrid(a: RasterFacts, b: RasterFacts): boolean {
  const together =
    Math.abs(a.transform[0] - b.transform[0]) + Math.abs(a.transform[3] - b.transform[3]) <
    Math.abs(a.transform[1]) / 2;
  return a.width === b.width && a.height === b.height && together && cellsCoincide(a, b);
}

/** gdalwarp options for a grid. */
export function ontoGrid({ crs, extent, width, height }: RasterFacts): string[] {
  return [...(crs ? ["-t_srs", crs.id] : []), "-te", ...extent.map(String), "-ts", String(width), String(height)];
}

/** gdalwarp options under which ground that the raster does not cover becomes nodata, not zero. */
export function withGaps({ bands }: RasterFacts): string[] {
  if (bands[0]?.nodata !== null) return [];
  const free = freeValue(bands);
  return free === undefined ? ["-ot", "Float64", "-dstnodata", "-3.4e38"] : ["-dstnodata", String(free)];
}

function resampling(job: Job, { ref, current }: Input<RasterFacts>): string[] {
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
  if (here && there && kilometresApart(here, there) > 0) {
    throw new AlidadeError(
      "GRIDS_DO_NOT_OVERLAP",
      `${label} and ${model.label} do not overlap, so no cells can be combined. Check their extents and CRSs.`,
    );
  }
  const method = exact ? ["-r", "near"] : resampling(job, input);
  const how = exact ? "without resampling" : `by ${method[1]} resampling`;
  const detail = `${label} is not on the grid of ${model.label} (origin, cell size, extent or CRS), so it was aligned to it, ${how}. Cells that it does not cover are nodata.`;
  return {
    dataset: await warpRaster(bench, input.current, "aligned", [
      ...ontoGrid(model.facts),
      ...method,
      ...withGaps(facts),
    ]),
    findings: [check("x-alidade:grids_match", false, "GRIDS_ALIGNED", detail)],
  };
}

const modelOf = (job: Job): Input<RasterFacts> | undefined => rastersOf(job).find((input) => input === anchorOf(job));

/** Puts the rasters on one grid where cells are combined, and in one CRS otherwise. */
export async function alignGrids(bench: Bench, job: Job): Promise<Amendment> {
  const model = modelOf(job)?.current;
  if (!model) return {};
  const { crs } = model.facts;
  return eachInput(rastersOf(job), async (input) => {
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

/** The size of a cell on the ground at the centre, and how far it drifts from that towards the corners. */
function groundCell({ placement, transform }: RasterFacts): { across: number; down: number; drift: number } {
  const [[x, y] = [1, 1], ...corners] = placement?.ground ?? [];
  const drift = Math.max(0, ...corners.flatMap(([cx, cy]) => [Math.abs(cx / x - 1), Math.abs(cy / y - 1)]));
  return { across: Math.abs(transform[1]) * x, down: Math.abs(transform[5]) * y, drift };
}

/** GRASS and GDAL's distance tools need square cells; QGIS's own algorithms and the slope family do not. */
function takesOblongCells({ operation: { engine }, rules }: Job): boolean {
  return (
    !rules.square_cells &&
    (engine.oblongCells === "always" || (rules.terrain === true && engine.oblongCells === "terrain"))
  );
}

function canRelabel(job: Job, grid: RasterFacts): boolean {
  const { across, down, drift } = groundCell(grid);
  const onlyCells = job.inputs.length === rastersOf(job).length && standIns(job.values, Position).length === 0;
  const shapeSuits = Math.abs(across / down - 1) <= TRUE_WITHIN || takesOblongCells(job);
  const upright = grid.transform[2] === 0 && grid.transform[4] === 0 && grid.transform[5] < 0;
  const alike = rastersOf(job).every(({ current }) => sameGrid(current.facts, grid));
  return (
    onlyCells &&
    shapeSuits &&
    upright &&
    alike &&
    drift <= RELABEL_WITHIN &&
    job.targets.every(
      ({ kind, parameter }) => kind === "raster" || kind === "file" || parameter.kinds?.join() === "table",
    )
  );
}

/** Takes the rasters to the working CRS. */
export async function moveGrids(bench: Bench, job: Job): Promise<Amendment> {
  const { working } = job.frame;
  const grid = modelOf(job)?.current.facts;
  if (!working || !grid?.crs || working.id === grid.crs.id) return {};
  const cell = groundCell(grid);
  if (canRelabel(job, grid)) {
    const square = Math.abs(cell.across / cell.down - 1) <= TRUE_WITHIN && !takesOblongCells(job);
    const side = Math.sqrt(cell.across * cell.down);
    const [x, y] = [((square ? side : cell.across) * grid.width) / 2, ((square ? side : cell.down) * grid.height) / 2];
    const options = ["-a_srs", working.id, "-a_ullr", ...[-x, y, x, -y].map(String)];
    const { inputs } = await eachInput(rastersOf(job), async ({ current }) => ({
      dataset: await viewRaster(bench, current, "cells_restated", options),
    }));
    const findings = [
      note(
        `Cells were not resampled; each was taken as ${cell.across.toPrecision(5)} by ${cell.down.toPrecision(5)} m, its size at the centre.`,
      ),
      ...(cell.drift > TRUE_WITHIN
        ? [warning("DISTORTION", `Cell sizes are off by up to ${percent(cell.drift)} at the raster's edges.`)]
        : []),
    ];
    return {
      inputs,
      findings,
      frame: { ...job.frame, movedGrid: grid, relabelled: inputs[0]?.current.facts as RasterFacts },
    };
  }
  const side = String(Math.min(cell.across, cell.down));
  const { inputs } = await eachInput(rastersOf(job), async (input) => ({
    dataset: await warpRaster(bench, input.current, "resampled", [
      ...["-t_srs", working.id, "-tr", side, side],
      ...resampling(job, input),
      ...withGaps(input.current.facts),
    ]),
  }));
  const caveat = "Raster results were resampled back, so counts of cells and flow directions refer to that grid.";
  const message = `The raster was resampled to square cells of ${Number(side).toPrecision(4)} m to measure on it. ${caveat}`;
  return { inputs, frame: { ...job.frame, movedGrid: grid }, findings: [warning("RASTER_RESAMPLED", message)] };
}

/** Taking a cell's width for its height misplaces each row a little more than the last. */
export function requireSquareCells(_: Bench, job: Job): Amendment {
  for (const { label, facts } of job.rules.square_cells ? rastersOf(job).map((input) => input.current) : []) {
    const [across, down] = [Math.abs(facts.transform[1]), Math.abs(facts.transform[5])];
    if (Math.abs(across / down - 1) * facts.height < 0.5) continue;
    const sizes = `${across.toPrecision(4)} by ${down.toPrecision(4)}`;
    const fix = "Make them square first, with gdal:warpreproject and a TARGET_RESOLUTION.";
    throw new AlidadeError(
      "CELLS_NOT_SQUARE",
      `The cells of ${label} are ${sizes}, and ${job.operation.id} is wrong unless they are square. ${fix}`,
    );
  }
  return {};
}
