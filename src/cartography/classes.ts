import type { LayerStyle } from "../arguments/map-layers.js";
import type { Bench } from "../datasets/dataset.js";
import type { Cut, LegendClass, NumberSurvey, Values } from "./methods.js";
import { categoryColours, classColours, isTwoSided, MOST_CATEGORIES, NO_DATA, OTHER } from "./palettes.js";
import { counted, decimalsOf, figure, shortened, tidy } from "./words.js";

const USUAL_CLASSES = 5;
/** Among more values than this, a break is rounded even if a few of them change class by it. */
const DENSE = 20_000;
const EVERY_DIGIT = 17;

/** The roundest number that parts the values as the cut does, and is within `reach` of it. */
function roundCut({ at, below, above }: Cut, reach: number, finest: number): number {
  const first = Math.ceil(Math.log10(Math.max(Math.abs(below), Math.abs(above))));
  for (let power = first; power > first - EVERY_DIGIT; power--) {
    const step = 10 ** power;
    const near = [Math.floor, Math.ceil].map((round) => tidy(round(at / step) * step));
    near.sort((a, b) => Math.abs(a - at) - Math.abs(b - at));
    const fits = near.find((one) => step <= finest || (one >= below && one < above && Math.abs(one - at) <= reach));
    if (fits !== undefined) return fits;
  }
  return at;
}

/** Classes are made from the rounded breaks, so that a label is exactly true of its class. */
function roundedBreaks({ cuts, min, max, count, whole }: NumberSurvey, evenly: boolean): number[] {
  const edges = [min, ...cuts.map(({ at }) => at), max];
  const breaks = cuts.map((cut, at) => {
    const width = Math.min(cut.at - (edges[at] as number), (edges[at + 2] as number) - cut.at);
    // A class of one value has no width, but the gap above it still leaves room for a round number.
    const reach = evenly ? width * 0.005 : Math.max(width * 0.25, (cut.above - cut.below) * 0.01);
    const rounded = roundCut(cut, reach, count > DENSE ? width / 50 : 0);
    return whole ? Math.floor(rounded) : rounded;
  });
  return [...new Set(breaks)].filter((one) => one >= min && one < max).sort((a, b) => a - b);
}

/** The data's ends, rounded outwards to the digits that the breaks have. */
function roundedEnds({ min, max, whole, varies }: NumberSurvey, breaks: number[]): [number, number] {
  const needed = varies ? 1 - Math.floor(Math.log10(max - min)) : decimalsOf(Number(min.toPrecision(6)));
  const step = 10 ** -(whole ? 0 : Math.max(0, needed, ...breaks.map(decimalsOf)));
  const [low, high] = [Math.floor(tidy(min / step)) * step, Math.ceil(tidy(max / step)) * step];
  return [tidy(low), tidy(high)];
}

/** The caller's breaks may or may not include the outer limits. */
function edgesAround(survey: NumberSurvey, given: number[]): number[] {
  const breaks = [...new Set(given)].sort((a, b) => a - b);
  const [low, high] = roundedEnds(survey, breaks);
  const [first, last] = [Math.min(...breaks), Math.max(...breaks)];
  const opens = survey.min < first || (breaks.length === 1 && survey.min === first);
  return [...(opens ? [low] : []), ...breaks, ...(survey.max > last ? [high] : [])];
}

/** Labels in which no value belongs to two classes: "11 – 20" for whole numbers, else "> 10.5 – 20.0". */
export function rangeLabels(edges: number[], wholeValues: boolean): string[] {
  const whole = wholeValues && edges.every(Number.isInteger);
  const decimals = Math.max(...edges.map(decimalsOf));
  const years = whole && edges.every((edge) => edge >= 1000 && edge <= 2200);
  const text = (value: number): string => (years ? String(value) : figure(value, decimals));
  const to = edges.some((edge) => edge < 0) ? " to " : " – ";
  return edges.slice(1).map((high, at) => {
    const low = (edges[at] as number) + (whole && at > 0 ? 1 : 0);
    return low === high ? text(high) : `${whole || at === 0 ? "" : "> "}${text(low)}${to}${text(high)}`;
  });
}

const noData = (count: number): LegendClass | undefined =>
  count > 0 ? { label: "No data", colour: NO_DATA, count } : undefined;

/** `asStored` gives a break as the data's own type would hold it. */
export async function graduate(
  { qgis }: Bench,
  values: Values,
  style: LayerStyle,
  asStored = (limit: number): number => limit,
): Promise<{ classes: (LegendClass & { low: number; high: number })[]; missing?: LegendClass } | undefined> {
  const { method = "quantile", palette } = style;
  const given = Array.isArray(method) ? method : undefined;
  const wanted = style.classes ?? (Array.isArray(palette) && palette.length > 2 ? palette.length : USUAL_CLASSES);
  const survey = await qgis.call("survey_numbers", {
    values,
    method: given ? undefined : `${method}`,
    classes: wanted,
  });
  if (!survey) return undefined;
  const breaks = roundedBreaks(survey, method === "equal");
  const edges = given ? edgesAround(survey, given) : roundedEnds(survey, breaks).toSpliced(1, 0, ...breaks);
  const limits = edges.slice(1, -1).map(asStored);
  const counts = await qgis.call("count_classes", { values, limits });
  const colours = classColours(style, edges, isTwoSided(...survey.usual));
  const classes = rangeLabels(edges, survey.whole).map((label, at) => ({
    label,
    colour: colours[at] as string,
    count: counts[at] as number,
    low: limits[at - 1] ?? Math.min(survey.min, edges[0] as number),
    high: limits[at] ?? Math.max(survey.max, edges.at(-1) as number),
  }));
  return { classes, missing: noData(survey.missing) };
}

const IN_ORDER = new Intl.Collator("en", { numeric: true });

/** The commonest categories, in the order of their names; the rest are one class. */
export async function categorise(
  { qgis }: Bench,
  values: Values,
  style: LayerStyle,
  most = style.classes ??
    Math.max(MOST_CATEGORIES, typeof style.palette === "object" ? Object.keys(style.palette).length : 0),
): Promise<{ classes: (LegendClass & { value: string })[]; other?: LegendClass; missing?: LegendClass }> {
  const { commonest, kinds, count, missing } = await qgis.call("survey_categories", { values, most });
  const named = commonest.toSorted(([a], [b]) => Number(a) - Number(b) || IN_ORDER.compare(a, b));
  const colours = categoryColours(
    style,
    named.map(([value]) => value),
  );
  const classes = named.map(([value, count], at) => ({
    value,
    label: shortened(value),
    colour: colours[at] as string,
    count,
  }));
  const left = named.reduce((sum, [, some]) => sum - some, count);
  const other = { label: `Other (${counted(kinds - named.length, "value")})`, colour: OTHER, count: left };
  return { classes, other: left > 0 ? other : undefined, missing: noData(missing) };
}
