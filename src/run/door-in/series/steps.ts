import { invalid } from "../../../arguments/call.js";
import { asList } from "../../../arguments/scalars.js";
import type { Parameter } from "../../../catalog/operation.js";
import { quoted } from "../../../core/errors.js";
import { listSome, plural } from "../../../core/text.js";
import { toNumber } from "../../../core/units.js";
import { stemOf } from "../../../workspace/dataset-files.js";
import { type Job, parameterNamed, rastersOf } from "../../job.js";
import { dateInName, parseDate, parseInterval, stepped } from "./dates.js";

/** One band of a series. */
export interface SeriesStep {
  /** Which of the input rasters, from 0, and which band of it as the engine sees it. */
  raster: number;
  band: number;
  /** Its place among all the inputs' bands, from 1. */
  number: number;
  name: string;
  date?: string;
  calendar: string;
  /** Where it lies on the axes other than time, such as depth. */
  levels: Record<string, string>;
}

export type Dated = SeriesStep & { date: string };

export const refusal = (job: Job, name: string, problem: string, code?: string): Error =>
  invalid(parameterNamed(job, name) as Parameter, problem, code);

export function dateArgument(job: Job, name: string, given = job.values[name]): string | undefined {
  const date = given === undefined ? undefined : parseDate(String(given));
  if (date || given === undefined) return date;
  throw refusal(job, name, `${quoted(given)} is not a date. Write it year first: 2020, 2020-03 or 2020-03-15.`);
}

function bandsOf(job: Job): (SeriesStep & { file?: string })[] {
  const inputs = asList(job.values.INPUT).map((ref) => rastersOf(job).find((input) => input.ref === ref));
  const steps = inputs.flatMap((input, raster) => {
    const { facts } = input?.original ?? {};
    const { band: picked, path = "" } = input?.ref.ref ?? {};
    const bands = facts?.type === "raster" ? facts.bands : [];
    const file = bands.filter(({ is_alpha }) => !is_alpha).length === 1 ? stemOf(path) : undefined;
    return bands.flatMap(({ is_alpha, label }, index) => {
      if (picked ? Number(picked) !== index + 1 : is_alpha) return [];
      return { ...label, date: parseDate(label.date), raster, band: picked ? 1 : index + 1, file };
    });
  });
  return steps.map((step, index) => ({ ...step, number: index + 1 }));
}

function givenDates(job: Job, count: number): string[] | undefined {
  const listed = asList(job.values.DATES ?? []).flatMap((item) => String(item).split(","));
  const dates = listed.map((text) => dateArgument(job, "DATES", text) as string);
  const [first] = dates;
  if (job.values.STEP === undefined) {
    if (!first || dates.length === count) return first ? dates : undefined;
    const fix = 'Give one for each band, or the first alone with STEP, such as "1 day".';
    throw refusal(job, "DATES", `there are ${plural(count, "band")} and ${plural(dates.length, "date")}. ${fix}`);
  }
  const interval = parseInterval(String(job.values.STEP));
  if (!interval) throw refusal(job, "STEP", `${quoted(job.values.STEP)} is not an interval such as "8 days".`);
  if (!first || dates.length > 1) throw refusal(job, "DATES", "with STEP, give the first band's date alone.");
  return Array.from({ length: count }, (_, index) => stepped(first, interval, index));
}

/** Axes on which every band lies at the same place say nothing. */
function withVaryingLevels(steps: SeriesStep[]): SeriesStep[] {
  const varies = (axis: string): boolean => steps.some(({ levels }) => levels[axis] !== steps[0]?.levels[axis]);
  const axes = [...new Set(steps.flatMap(({ levels }) => Object.keys(levels)))].filter(varies);
  return steps.map((step) => ({ ...step, levels: Object.fromEntries(axes.map((at) => [at, step.levels[at] ?? ""])) }));
}

export const levelName = ({ levels }: SeriesStep): string =>
  Object.entries(levels)
    .map((pair) => pair.join("="))
    .join(",");

function atLevel(job: Job, steps: SeriesStep[]): SeriesStep[] {
  if (job.values.LEVEL === undefined) return steps;
  const wanted = String(job.values.LEVEL).split(",");
  const same = (a: string, b: string): boolean => (toNumber(a) ?? a) === (toNumber(b) ?? b);
  const found = steps.filter(({ levels }) =>
    wanted.every((part) => {
      const [value = "", axis] = part.trim().split(/ *= */).reverse();
      return Object.entries(levels).some(([name, own]) => (!axis || axis === name) && same(own, value));
    }),
  );
  if (found.length > 0) return found;
  const names = [...new Set(steps.map(levelName))].filter(Boolean);
  const fix = names.length > 0 ? `There are: ${listSome(names, 20)}.` : "The bands have no levels; leave it out.";
  throw refusal(job, "LEVEL", `no band lies at ${quoted(job.values.LEVEL)}. ${fix}`);
}

/** The inputs' bands, each with a date or all without; and where the dates came from if not from the files' metadata. */
export function stepsOf(job: Job): { steps: SeriesStep[]; datedBy?: string } {
  const bands = bandsOf(job);
  const steps = atLevel(job, withVaryingLevels(bands));
  const dated = (dates: (string | undefined)[]): SeriesStep[] => steps.map((one, at) => ({ ...one, date: dates[at] }));
  const given = givenDates(job, steps.length);
  if (given) return { steps: dated(given).map((step) => ({ ...step, calendar: "standard" })) };
  if (steps.every(({ date }) => date)) return { steps };
  const names = {
    "the names of the bands": steps.map(({ date, name }) => date ?? dateInName(name)),
    "the names of the files": steps.map(({ date, number }) => date ?? dateInName(bands[number - 1]?.file ?? "")),
  };
  // Names that all hold one date, as a model's runs for one year do, are no series.
  const found = Object.entries(names).find(
    ([, dates]) => dates.every(Boolean) && (new Set(dates).size > 1 || dates.length === 1),
  );
  return found ? { steps: dated(found[1]), datedBy: found[0] } : { steps: dated([]) };
}
