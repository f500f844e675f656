import { Position, standIns } from "../../arguments/call.js";
import { AlidadeError } from "../../core/errors.js";
import { freeValue, isInteger, looksClassified } from "../../datasets/cell-types.js";
import type { Dataset } from "../../datasets/dataset.js";
import { kilometresApart, TRUE_WITHIN } from "../../datasets/earth.js";
import { viewRaster, warpRaster } from "../../datasets/working-copy.js";
import type { CrsFacts, RasterFacts } from "../../worker/protocol.js";
import { crsName, percent, type Run, type Typed } from "../run.js";
import type { Target } from "../targets.js";
import { anchorOf } from "./frame.js";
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

function resampling(run: Run, { ref, current }: Typed<RasterFacts>): string[] {
  const { bands } = current.facts;
  const surface = run.rules.terrain || run.rules.continuous;
  const codes =
    ref.parameter.role === "classes" || (!surface && bands.some((band) => looksClassified(band) || isInteger(band)));
  // Whole-metre heights, interpolated and rounded again, would turn slopes into steps.
  return codes ? ["-r", "near"] : ["-r", "bilinear", ...(bands.some(isInteger) ? ["-ot", "Float32"] : [])];
}

async function align(run: Run, input: Typed<RasterFacts>, model: Dataset<RasterFacts>): Promise<void> {
  const { label, facts } = input.current;
  const exact = cellsCoincide(facts, model.facts);
  const [here, there] = [facts.placement?.lonlat, model.facts.placement?.lonlat];
  if (here && there && kilometresApart(here, there) > 0) {
    throw new AlidadeError(
      "GRIDS_DO_NOT_OVERLAP",
      `${label} and ${model.label} do not overlap, so no cells can be combined. Check their extents and CRSs.`,
    );
  }
  const method = exact ? ["-r", "near"] : resampling(run, input);
  input.current = await warpRaster(run, input.current, [...ontoGrid(model.facts), ...method, ...withGaps(facts)]);
  const how = exact ? "without resampling" : `by ${method[1]} resampling`;
  const detail = `${label} is not on the grid of ${model.label} (origin, cell size, extent or CRS), so it was aligned to it, ${how}. Cells that it does not cover are nodata.`;
  run.check("x-alidade:grids_match", false, "GRIDS_ALIGNED", detail);
}

/** Puts the rasters on one grid where cells are combined, and in one CRS otherwise. */
async function unify(run: Run, model: Typed<RasterFacts>): Promise<void> {
  const { crs } = model.current.facts;
  for (const input of run.rasters.filter((other) => other !== model)) {
    const { label, facts } = input.current;
    const otherCrs = crs && facts.crs && facts.crs.id !== crs.id;
    if (otherCrs) await checkDatumShift(run, input.current, crs);
    if (run.rules.same_grid && !sameGrid(facts, model.current.facts)) await align(run, input, model.current);
    else if (otherCrs && !run.rules.crs) {
      input.current = await warpRaster(run, input.current, [
        "-t_srs",
        crs.id,
        ...resampling(run, input),
        ...withGaps(facts),
      ]);
      run.warn("RASTER_REPROJECTED", `${label} was resampled into ${crsName(crs)}, the CRS of ${model.current.label}.`);
    }
  }
}

/** The size of a cell on the ground at the centre, and how far it drifts from that towards the corners. */
function groundCell({ placement, transform }: RasterFacts): { across: number; down: number; drift: number } {
  const [[x, y] = [1, 1], ...corners] = placement?.ground ?? [];
  const drift = Math.max(0, ...corners.flatMap(([cx, cy]) => [Math.abs(cx / x - 1), Math.abs(cy / y - 1)]));
  return { across: Math.abs(transform[1]) * x, down: Math.abs(transform[5]) * y, drift };
}

/** GRASS and GDAL's distance tools need square cells; QGIS's own algorithms and the slope family do not. */
function takesOblongCells({ operation: { provider }, rules }: Run): boolean {
  return !rules.square_cells && (provider === "native" || (rules.terrain === true && provider !== "grass"));
}

function canRelabel(run: Run, grid: RasterFacts, targets: Target[]): boolean {
  const { across, down, drift } = groundCell(grid);
  const onlyCells = run.inputs.length === run.rasters.length && standIns(run.call.values, Position).length === 0;
  const shapeSuits = Math.abs(across / down - 1) <= TRUE_WITHIN || takesOblongCells(run);
  const upright = grid.transform[2] === 0 && grid.transform[4] === 0 && grid.transform[5] < 0;
  const alike = run.rasters.every(({ current }) => sameGrid(current.facts, grid));
  return (
    onlyCells &&
    shapeSuits &&
    upright &&
    alike &&
    drift <= RELABEL_WITHIN &&
    targets.every(({ kind, parameter }) => kind === "raster" || kind === "file" || parameter.kinds?.join() === "table")
  );
}

async function toWorkingCrs(run: Run, grid: RasterFacts, working: CrsFacts, targets: Target[]): Promise<void> {
  const cell = groundCell(grid);
  run.frame.movedGrid = grid;
  if (canRelabel(run, grid, targets)) {
    const square = Math.abs(cell.across / cell.down - 1) <= TRUE_WITHIN && !takesOblongCells(run);
    const side = Math.sqrt(cell.across * cell.down);
    const [x, y] = [((square ? side : cell.across) * grid.width) / 2, ((square ? side : cell.down) * grid.height) / 2];
    for (const input of run.rasters) {
      input.current = await viewRaster(run, input.current, [
        "-a_srs",
        working.id,
        "-a_ullr",
        ...[-x, y, x, -y].map(String),
      ]);
    }
    run.frame.relabelled = run.rasters[0]?.current.facts;
    run.notes.push(
      `Cells were not resampled; each was taken as ${cell.across.toPrecision(5)} by ${cell.down.toPrecision(5)} m, its size at the centre.`,
    );
    if (cell.drift > TRUE_WITHIN)
      run.warn("DISTORTION", `Cell sizes are off by up to ${percent(cell.drift)} at the raster's edges.`);
    return;
  }
  const side = String(Math.min(cell.across, cell.down));
  for (const input of run.rasters) {
    const options = [
      "-t_srs",
      working.id,
      "-tr",
      side,
      side,
      ...resampling(run, input),
      ...withGaps(input.current.facts),
    ];
    input.current = await warpRaster(run, input.current, options);
  }
  const caveat = "Raster results were resampled back, so counts of cells and flow directions refer to that grid.";
  run.warn(
    "RASTER_RESAMPLED",
    `The raster was resampled to square cells of ${Number(side).toPrecision(4)} m to measure on it. ${caveat}`,
  );
}

/** Taking a cell's width for its height misplaces each row a little more than the last. */
export function requireSquareCells(run: Run): void {
  for (const { label, facts } of run.rules.square_cells ? run.rasters.map((input) => input.current) : []) {
    const [across, down] = [Math.abs(facts.transform[1]), Math.abs(facts.transform[5])];
    if (Math.abs(across / down - 1) * facts.height < 0.5) continue;
    const sizes = `${across.toPrecision(4)} by ${down.toPrecision(4)}`;
    const fix = "Make them square first, with gdal:warpreproject and a TARGET_RESOLUTION.";
    throw new AlidadeError(
      "CELLS_NOT_SQUARE",
      `The cells of ${label} are ${sizes}, and ${run.operation.id} is wrong unless they are square. ${fix}`,
    );
  }
}

export async function prepareGrids(run: Run, targets: Target[]): Promise<void> {
  const anchor = anchorOf(run);
  const model = run.rasters.find((input) => input === anchor);
  if (!model) return;
  await unify(run, model);
  const { working } = run.frame;
  const grid = model.current.facts;
  if (working && grid.crs && working.id !== grid.crs.id) await toWorkingCrs(run, grid, working, targets);
}
