import type { Bench, Dataset } from "../datasets/dataset.js";
import type { BandFacts, RasterFacts } from "../worker/raster-facts.js";
import type { CellColours } from "./cell-style.js";
import { rangeLabels } from "./classes.js";
import type { LegendBlock, LegendClass, LegendRow } from "./methods.js";
import { along } from "./palettes.js";
import { decimalsOf, figure, rounded, roundNumber, tidy } from "./words.js";

type Raster = Dataset<RasterFacts>;
type Ramp = NonNullable<CellColours["ramp"]>;

/** Gaps are left clear, so they show the paper. */
const PAPER = "#ffffff";
const MOST_LISTED = 60;

/** Round values along a ramp, clear of its ends. */
function ticksOf({ low, high }: Ramp): number[] {
  const step = roundNumber((high - low) / 3);
  const all = Array.from({ length: 9 }, (_, at) => tidy((Math.ceil(low / step) + at) * step));
  return all.filter((tick) => Math.min(tick - low, high - tick) > (high - low) * 0.08);
}

function rampKey(ramp: Ramp): LegendBlock["ramp"] {
  const { colours, low, high, under, over } = ramp;
  const end = (value: number): string => rounded(value, high - low).replace("-", "−");
  const inner = ticksOf(ramp).map((tick): [number, string] => [(tick - low) / (high - low), figure(tick)]);
  return { colours, ticks: [[0, (under ? "≤ " : "") + end(low)], ...inner, [1, (over ? "≥ " : "") + end(high)]] };
}

/** A ramp has no classes of its own, so its cells are counted between its ticks. */
async function rampClasses({ qgis }: Bench, { source, facts }: Raster, ramp: Ramp): Promise<LegendClass[]> {
  const { min, max, whole } = facts.bands[0] as BandFacts;
  const limits = ticksOf(ramp);
  const scale = 10 ** Math.max(0, ...limits.map(decimalsOf));
  const [least, most] = [Math.min(min ?? 0, ...limits), Math.max(max ?? 0, ...limits)];
  const labels = rangeLabels([Math.floor(least * scale) / scale, ...limits, Math.ceil(most * scale) / scale], whole);
  const counts = await qgis.call("count_classes", { values: source, limits });
  return labels.map((label, at) => {
    const middle = ((limits[at - 1] ?? ramp.low) + (limits[at] ?? ramp.high)) / 2;
    return {
      label,
      colour: along(ramp.colours, (middle - ramp.low) / (ramp.high - ramp.low)),
      count: counts[at] as number,
    };
  });
}

async function countedClasses(
  { qgis }: Bench,
  { source }: Raster,
  { cells, classes }: CellColours,
): Promise<LegendClass[]> {
  const found = cells.type === "classes" && (await qgis.call("survey_categories", { values: source, most: 65_536 }));
  const counts = new Map(found ? found.commonest.map(([code, count]) => [Number(code), count]) : []);
  const all = classes.map(({ label, colour, count, value }) => ({
    label,
    colour,
    count: count ?? counts.get(Number(value)) ?? 0,
  }));
  return all.filter(({ count }) => count > 0 || !found);
}

/** A raster's classes with their numbers of cells, and its part of the legend. A photograph has neither. */
export async function cellLegend(
  bench: Bench,
  raster: Raster,
  made: CellColours,
  heading: string,
): Promise<{ classes: LegendClass[]; legend: LegendBlock[] }> {
  if (made.cells.type === "rgb") return { classes: [], legend: [] };
  const { width, height, bands } = raster.facts;
  const { ramp } = made;
  const classes = await (ramp ? rampClasses(bench, raster, ramp) : countedClasses(bench, raster, made));
  const gaps = width * height - (bands[0] as BandFacts).valid;
  const missing = gaps > 0 ? [{ label: "No data", colour: PAPER, count: gaps }] : [];
  // So many colours are a picture's, and a list of them would explain nothing.
  if (classes.length > MOST_LISTED) return { classes: [], legend: [] };
  const rows = [...(ramp ? [] : classes), ...missing].map(
    ({ label, colour }): LegendRow => ({ shape: "polygon", label, colour }),
  );
  return { classes: [...classes, ...missing], legend: [{ heading, ramp: ramp && rampKey(ramp), rows }] };
}
