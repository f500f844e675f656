import type { Parameter } from "../../catalog/operation.js";
import type { SizeKind } from "../../catalog/size-notes.js";
import { type Bench, type Dataset, isRaster, isVector } from "../../datasets/dataset.js";
import { METRES_PER_DEGREE } from "../../datasets/earth.js";
import type { Source } from "../../worker/file-methods.js";
import type { Box } from "../../worker/place-facts.js";
import type { VectorFacts } from "../../worker/vector-facts.js";
import {
  anchorOf,
  argument,
  type Input,
  inputFor,
  inputNamed,
  type Job,
  rastersOf,
  spatialOf,
  vectorsOf,
} from "../job.js";
import { outputCrs } from "./quantities.js";
import { sizedBy } from "./sized-by.js";

declare module "../../worker/protocol.js" {
  interface Methods {
    sum_over: [{ source: Source; expression: string }, number | null];
  }
}

/** About the least that a run would make. */
export interface Estimate {
  count: number;
  of: "cells" | "rows" | "vertices";
  /** The arguments that ask for it. */
  cause: string;
}

type Counter = (bench: Bench, job: Job, parameters: [Parameter, ...Parameter[]]) => Promise<number> | number;

const LENGTH = "coalesce(length($geometry), 0) + coalesce(perimeter($geometry), 0)";

const numberOf = (job: Job, { name }: Parameter): number => Math.abs(Number(argument(job, name)));
const areaOf = ([west, south, east, north]: Box): number => Math.abs((east - west) * (north - south));

const union = (a: Box, b: Box): Box => [
  Math.min(a[0], b[0]),
  Math.min(a[1], b[1]),
  Math.max(a[2], b[2]),
  Math.max(a[3], b[3]),
];

/** Each input's bounds, in the CRS that the result's sizes are in. */
async function boundsOf(bench: Bench, job: Job, inputs: Input[]): Promise<Box[]> {
  const target = outputCrs(job)?.id;
  const boxes: (Box | undefined)[] = [];
  for (const { extent: box, crs } of inputs.map(({ current }) => current.facts)) {
    if (!box || !crs || !target || crs.id === target) boxes.push(box ?? undefined);
    else boxes.push(await bench.qgis.call("transform_box", { box, source: crs.id, target }).catch(() => undefined));
  }
  return boxes.filter((box) => box !== undefined);
}

/** The bounds that were given; or else all the tiles of the leading input, or a smaller layer that they are cut to. */
async function extentOfResult(bench: Bench, job: Job): Promise<Box | undefined> {
  if (job.extent) return job.extent;
  const isTile = ({ ref }: Input): boolean => ref.parameter === anchorOf(job)?.ref.parameter;
  const tiles = await boundsOf(bench, job, spatialOf(job).filter(isTile));
  const others = job.rules.keeps_values ? job.inputs.filter((input) => !isTile(input)) : [];
  const candidates = [...(tiles.length > 0 ? [tiles.reduce(union)] : []), ...(await boundsOf(bench, job, others))];
  return candidates.sort((a, b) => areaOf(a) - areaOf(b))[0];
}

const overExtent: Counter = async (bench, job, parameters) => {
  const [across, down = across] = parameters.map((parameter) => numberOf(job, parameter)) as [number, number?];
  const extent = await extentOfResult(bench, job);
  if (!extent) return 0;
  const steps = (span: number, step: number): number => Math.max(1, Math.round(Math.abs(span) / step));
  return steps(extent[2] - extent[0], across) * steps(extent[3] - extent[1], down);
};

/** One text may hold both counts, as "rows,columns". */
const product: Counter = (_, job, parameters) =>
  parameters.flatMap(({ name }) => String(argument(job, name)).split(",")).reduce((all, one) => all * Number(one), 1);

function layerFor(job: Job, parameter: Parameter): Dataset<VectorFacts> | undefined {
  const layer = inputFor(job, parameter)?.current;
  return layer && isVector(layer) ? layer : undefined;
}

const perFeature = (job: Job, { name }: Parameter): string | undefined =>
  (job.values[name] as { $expression?: string } | undefined)?.$expression;

/** Sums a formula of the parameter's value over the features of its layer. */
const summed =
  (formula: (value: string, layer: VectorFacts) => string): Counter =>
  async (bench, job, [parameter]) => {
    const layer = layerFor(job, parameter);
    if (!layer) return 0;
    const expression = formula(`(${perFeature(job, parameter) ?? numberOf(job, parameter)}\n)`, layer.facts);
    return (await bench.qgis.call("sum_over", { source: layer.source, expression })) ?? 0;
  };

const forEachRow: Counter = (bench, job, [parameter]) =>
  perFeature(job, parameter)
    ? summed((value) => value)(bench, job, [parameter])
    : numberOf(job, parameter) * (layerFor(job, parameter)?.facts.rows ?? 1);

const alongLines = summed((value) => `if(${value} > 0, (${LENGTH}) / ${value}, 0)`);

const byDensity = summed((value, { crs }) => {
  const perUnit = crs?.geographic
    ? `${METRES_PER_DEGREE ** 2} * cos(radians(y(centroid($geometry))))`
    : (crs?.metres_per_unit ?? 1) ** 2;
  return `${value} * area($geometry) * ${perUnit}`;
});

const levels: Counter = (_, job, [parameter]) => {
  const raster = inputFor(job, parameter)?.current;
  const spans = raster && isRaster(raster) ? raster.facts.bands.map(({ min, max }) => (max ?? 0) - (min ?? 0)) : [0];
  return Math.min(...spans) / numberOf(job, parameter);
};

const cellsWithData: Counter = (_, job, [{ name }]) => {
  const raster = inputNamed(job, name)?.current;
  return raster && isRaster(raster) ? Math.min(...raster.facts.bands.map(({ valid }) => valid)) : 0;
};

const pairs: Counter = (_, job, [parameter]) => {
  const [from = 0, to = from] = vectorsOf(job).map(({ current }) => current.facts.rows);
  return from * Math.min(numberOf(job, parameter) || to, to);
};

const COUNTERS: Record<SizeKind, [Estimate["of"], Counter]> = {
  cell: ["cells", overExtent],
  cells_across: ["cells", product],
  spacing: ["rows", overExtent],
  rows_across: ["rows", product],
  rows: ["rows", product],
  rows_each: ["rows", forEachRow],
  density: ["rows", byDensity],
  interval: ["rows", alongLines],
  value_step: ["rows", levels],
  row_per_cell: ["rows", cellsWithData],
  pairs: ["rows", pairs],
  vertex_interval: ["vertices", alongLines],
  vertices_each: ["vertices", forEachRow],
  vertices_between: ["vertices", summed((value) => `${value} * (num_points($geometry) - 1)`)],
};

/** With no cell size given, a raster takes its inputs', and only wide bounds or tiles far apart can make it large. */
async function atInputCells(bench: Bench, job: Job): Promise<Estimate[]> {
  const rasters = rastersOf(job);
  const spreads = job.extent || (rasters.length > 1 && !job.rules.writes_index);
  if (!spreads || rasters.length === 0 || !job.targets.some(({ kind }) => kind === "raster")) return [];
  const [boxes, extent] = [await boundsOf(bench, job, rasters), await extentOfResult(bench, job)];
  if (!extent || boxes.length < rasters.length) return [];
  const cells = rasters.map(({ current: { facts } }, at) => areaOf(boxes[at] as Box) / (facts.width * facts.height));
  const count = Math.round(areaOf(extent) / Math.max(...cells));
  return [{ count, of: "cells", cause: "its bounds, at the inputs' cell size" }];
}

/** Zero, like nothing, leaves a size to the engine. */
const isSet = (job: Job, kind: SizeKind, parameter: Parameter): boolean =>
  kind === "pairs" || (argument(job, parameter.name) !== undefined && Number(argument(job, parameter.name)) !== 0);

export async function estimateSizes(bench: Bench, job: Job): Promise<Estimate[]> {
  const estimates: Estimate[] = [];
  for (const [kind, [of, counter]] of Object.entries(COUNTERS) as [SizeKind, (typeof COUNTERS)[SizeKind]][]) {
    const [first, ...others] = sizedBy(job, kind).filter((parameter) => isSet(job, kind, parameter));
    if (!first) continue;
    const cause = [first, ...others].map(({ name }) => name).join(", ");
    estimates.push({ count: await counter(bench, job, [first, ...others]), of, cause });
  }
  return estimates.some(({ of }) => of === "cells") ? estimates : [...estimates, ...(await atInputCells(bench, job))];
}
