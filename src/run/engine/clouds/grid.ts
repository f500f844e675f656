import { readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import type { Parameter } from "../../../catalog/operation.js";
import type { Finding } from "../../../core/findings.js";
import { note } from "../../../core/findings.js";
import type { Bench } from "../../../datasets/dataset.js";
import { isPast180, joinBoxes, type Survey } from "../../../datasets/survey.js";
import type { LasFacts, PipelineOutcome, Stage } from "../../../worker/cloud-methods.js";
import type { Box } from "../../../worker/place-facts.js";
import type { CloudWork } from "../../door-in/clouds.js";
import type { Job } from "../../job.js";
import { argument, parameterNamed } from "../../job.js";
import { assign, attributeNamed, EASTWARD, extentOf, number, ownLongitudes } from "./points.js";

/** Runs the chosen points through these stages. */
export type Through = (stages: Stage[]) => Promise<PipelineOutcome>;

interface Grid {
  west: number;
  south: number;
  cell: [number, number];
  width: number;
  height: number;
}

const NODATA = -9999;
/** Of a cell: it keeps a point that lies on an edge from falling to either side by rounding. */
const NUDGE = 1e-6;
/** Attributes whose numbers are names, so that a mean of them is none. */
const CODES = ["Classification", "PointSourceId"];

function gridOver(job: Job, { rule, cell = [1, 1] }: CloudWork, [left, bottom, right, top]: Box): Grid {
  const start = (edge: number, axis: 0 | 1): number => {
    const origin = job.values[rule.origin?.[axis] ?? ""];
    if (typeof origin === "number") return origin + Math.floor((edge - origin) / cell[axis] + NUDGE) * cell[axis];
    // A triangle gives a value only where it covers a cell's centre.
    return rule.writes === "triangles" && !job.extent ? edge - cell[axis] / 2 : edge;
  };
  const [west, south] = [start(left, 0), start(bottom, 1)];
  const count = (span: number, side: number): number => Math.floor(span / side + NUDGE) + 1;
  return { west, south, cell, width: count(right - west, cell[0]), height: count(top - south, cell[1]) };
}

/** Positions counted in cells, which are then square to PDAL whatever their shape in the CRS. */
function inCells({ west, south, cell }: Grid, survey: Survey): Stage {
  return assign(
    ...(isPast180(survey) ? [EASTWARD] : []),
    `X = (X - ${number(west)}) / ${number(cell[0])} + ${number(NUDGE)}`,
    `Y = (Y - ${number(south)}) / ${number(cell[1])} + ${number(NUDGE)}`,
  );
}

/** Stages that cut the points into tiles, and leave them where they were. */
export function tiling(job: Job, work: CloudWork): Stage[] {
  const grid = gridOver(job, work, work.survey.box);
  const back = assign(
    `X = (X - ${number(NUDGE)}) * ${number(grid.cell[0])} + ${number(grid.west)}`,
    `Y = (Y - ${number(NUDGE)}) * ${number(grid.cell[1])} + ${number(grid.south)}`,
  );
  return [
    inCells(grid, work.survey),
    { type: "filters.splitter", length: 1, origin_x: 0, origin_y: 0 },
    back,
    ...ownLongitudes(work.survey),
  ];
}

/** Names each tile for its column and row, as QGIS does. */
export async function nameTiles(bench: Bench, job: Job, work: CloudWork, folder: string): Promise<void> {
  const { west, south, cell } = gridOver(job, work, work.survey.box);
  for (const path of readdirSync(folder).map((name) => join(folder, name))) {
    const [left, bottom, right, top] = (await bench.qgis.call("inspect_las", { path })).extent;
    const x = (left + right) / 2 + (isPast180(work.survey) && right < 0 ? 360 : 0);
    const [column, row] = [(x - west) / cell[0], ((bottom + top) / 2 - south) / cell[1]].map((at) =>
      Math.floor(at + NUDGE),
    );
    renameSync(path, join(folder, `${column}-${row}.las`));
  }
}

function fitsFloat32({ name, size, type }: LasFacts["dimensions"][number], { files }: Survey): boolean {
  if (name !== "Z") return size <= (type === "floating" ? 4 : 2);
  return files.every(({ facts }) => Math.max(...facts.heights.map(Math.abs)) / facts.scale[2] < 2 ** 23);
}

/** The stages before and after positions become cells. */
function method(job: Job, { rule, survey }: CloudWork, filename: string, { width, height }: Grid) {
  const cells = { resolution: 1, origin_x: 0, origin_y: 0, width, height, nodata: NODATA };
  const file = { filename, gdalopts: "TILED=YES,COMPRESS=DEFLATE,BIGTIFF=IF_SAFER" };
  if (rule.writes === "triangles") {
    const writer = { type: "writers.raster", ...file, nodata: NODATA };
    return { after: [{ type: "filters.delaunay" }, { type: "filters.faceraster", ...cells }, writer] };
  }
  const writer = { type: "writers.gdal", ...file, ...cells, allow_empty: true };
  if (rule.writes === "count")
    return { after: [{ ...writer, output_type: "count", binmode: true, data_type: "int32" }] };
  const parameter = parameterNamed(job, rule.attribute) as Parameter;
  const attribute = attributeNamed(survey, parameter, String(argument(job, rule.attribute) ?? "Z"));
  const { name } = attribute;
  const isCode = CODES.includes(name);
  const how = isCode ? { output_type: "max", binmode: true } : { output_type: "idw" };
  return {
    before: [{ type: "filters.ferry", dimensions: `${name}=>Gridded` }],
    after: [
      { ...writer, ...how, dimension: "Gridded", data_type: fitsFloat32(attribute, survey) ? "float" : "double" },
    ],
    findings: isCode ? [note(`${name} holds codes, so each cell has the highest among its points, not a mean.`)] : [],
  };
}

/** A count of none says that ground was scanned and gave no point, which is not known outside the files' bounds. */
async function blankUnscanned(bench: Bench, path: string, grid: Grid, boxes: Box[]): Promise<void> {
  const within = (value: number, most: number): number => Math.min(most, Math.max(0, value));
  const column = (x: number): number => Math.floor((x - grid.west) / grid.cell[0] + NUDGE);
  const row = (y: number): number => grid.height - 1 - Math.floor((y - grid.south) / grid.cell[1] + NUDGE);
  const windows = boxes.map(
    ([west, south, east, north]): Box => [
      within(column(west), grid.width),
      within(row(north), grid.height),
      within(column(east) + 1, grid.width),
      within(row(south) + 1, grid.height),
    ],
  );
  await bench.qgis.call("blank_outside", { path, windows });
}

/** Writes a raster in the cloud's own CRS, with no cell resampled. */
export async function writeGrid(
  bench: Bench,
  job: Job,
  work: CloudWork,
  through: Through,
  path: string,
): Promise<Finding[]> {
  const { survey } = work;
  const draw = async (box: Box) => {
    const grid = gridOver(job, work, box);
    const { before = [], after, findings = [] } = method(job, work, path, grid);
    const { bounds } = await through([
      ...before,
      inCells(grid, survey),
      { type: "filters.stats", dimensions: "X,Y" },
      ...after,
    ]);
    const spills = bounds && (bounds[0] < 0 || bounds[1] < 0 || bounds[2] > grid.width || bounds[3] > grid.height);
    const placed = (edge: number, index: number): number =>
      index % 2 ? grid.south + edge * grid.cell[1] : grid.west + edge * grid.cell[0];
    const seen = bounds?.map((edge, index) => placed(edge + (index < 2 ? -2 : 0) * NUDGE, index)) as Box;
    return { grid, findings, beyond: spills ? seen : undefined };
  };
  const stated = extentOf(job, survey) ?? survey.box;
  const attempt = await draw(stated);
  // A header's bounds can be out of date.
  const { grid, findings } = attempt.beyond ? await draw(joinBoxes([stated, attempt.beyond])) : attempt;
  if (work.rule.writes === "count" && !attempt.beyond && (job.extent || survey.boxes.length > 1))
    await blankUnscanned(bench, path, grid, survey.boxes);
  const [across, down] = grid.cell;
  await bench.qgis.call("edit_raster", {
    path,
    crs: job.frame.home?.id,
    transform: [grid.west, across, 0, grid.south + grid.height * down, 0, -down],
  });
  return findings;
}
