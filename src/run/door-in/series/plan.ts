import { asList } from "../../../arguments/scalars.js";
import { type Finding, note, warning } from "../../../core/findings.js";
import { listSome, plural } from "../../../core/text.js";
import { isScaled } from "../../../datasets/cell-types.js";
import { overLimit } from "../../../datasets/over-limit.js";
import { argument, type Job, rastersOf, type Step, vectorsOf } from "../../job.js";
import { isBefore, monthNumber, monthOf, monthText } from "./dates.js";
import { type Spacing, spacingOf } from "./spacing.js";
import { type Dated, dateArgument, levelName, refusal, type SeriesStep, stepsOf } from "./steps.js";

/** The bands that make one band of the result. `follows`: no step lies between this one and the one before. */
interface Period {
  name: string;
  date?: string;
  steps: (SeriesStep & { time: number; follows: boolean })[];
}

const MONTHS = "January February March April May June July August September October November December".split(" ");

const isDated = (step: SeriesStep): step is Dated => step.date !== undefined;
const groupingOf = (job: Job): string => String(argument(job, "BY") ?? "all");
const span = (first = "", last = ""): string => (first === last ? first : `${first} to ${last}`);
const spanOf = (steps: Dated[]): string => span(steps[0]?.date, steps.at(-1)?.date);

function monthsOf(job: Job): number[] {
  return asList(job.values.MONTHS ?? [])
    .flatMap((item) => String(item).split(","))
    .map((text) => {
      const word = text.trim().toLowerCase();
      const named = MONTHS.findIndex((name) => word.length > 2 && name.toLowerCase().startsWith(word)) + 1;
      if (named || /^(0?[1-9]|1[0-2])$/.test(word)) return named || Number(word);
      throw refusal(job, "MONTHS", "give months by name, or by number from 1 to 12.");
    });
}

/** The first and the last day, month or year of the period that a date is grouped in. */
function boundsOf(job: Job, date: string): [string, string] | undefined {
  const [by, first] = [groupingOf(job), Number(argument(job, "YEAR_STARTS") ?? 1)];
  if (by === "day" || by === "month") {
    const own = date.slice(0, by === "day" ? 10 : 7);
    return [own, own];
  }
  if (by !== "year") return undefined;
  const start = monthNumber(date) - ((monthOf(date) - first + 12) % 12);
  return first === 1 ? [date.slice(0, 4), date.slice(0, 4)] : [monthText(start), monthText(start + 11)];
}

/** As boundsOf; or, of a year, the months that were asked for. */
function wantedOf(job: Job, date: string): string[] | undefined {
  const [bounds, months] = [boundsOf(job, date), monthsOf(job)];
  if (!bounds || groupingOf(job) !== "year" || months.length === 0) return bounds;
  return MONTHS.map((_, later) => monthText(monthNumber(bounds[0]) + later)).filter((one) =>
    months.includes(monthOf(one)),
  );
}

function undated(job: Job, steps: SeriesStep[]): Period[] {
  const asked = ["FROM", "TO", "MONTHS"].find((name) => name in job.values) ?? (groupingOf(job) !== "all" && "BY");
  if (!asked) return [{ name: "", steps: steps.map((step, time) => ({ ...step, time, follows: true })) }];
  const fix = 'Give a date for each band, or the first alone with STEP, such as "1 day".';
  throw refusal(job, "DATES", `${asked} needs dates, and not every band has one. ${fix}`, "MISSING_ARGUMENT");
}

function refuseUnfit(job: Job, steps: Dated[]): void {
  const levels = [...new Set(steps.map(levelName))];
  if (job.rules.series === "combined" && levels.length > 1 && steps[0]?.date !== steps.at(-1)?.date) {
    const problem = `the bands lie at ${levels.length} levels as well as on several dates.`;
    throw refusal(job, "LEVEL", `${problem} Pick one: ${listSome(levels, 20)}.`, "MISSING_ARGUMENT");
  }
  const by = groupingOf(job);
  const byMonth = by.endsWith("month") || "MONTHS" in job.values || Number(job.values.YEAR_STARTS) > 1;
  const coarse = steps.find(({ date }) => date.length < (by === "day" ? 10 : byMonth ? 7 : 4));
  if (coarse) throw refusal(job, "DATES", `${coarse.date} names no ${by === "day" ? by : "month"}. Give fuller dates.`);
}

/** What the series lacks of the time that was asked for, and what it holds twice. */
function doubts(job: Job, all: Dated[], taken: Dated[], spacing: Spacing): Finding[] {
  const [from, to, used] = [dateArgument(job, "FROM"), dateArgument(job, "TO"), new Set(taken)];
  const missing = all.slice(1).flatMap((step, index) => {
    const before = all[index] as Dated;
    const outside = (from && !spacing.startsLate(step.date, from)) || (to && !spacing.endsEarly(before.date, to));
    const matters = spacing.regular && !outside && (used.has(step) || used.has(before));
    return matters && spacing.missingBetween(before.date, step.date) ? `between ${before.date} and ${step.date}` : [];
  });
  const [first, last] = [taken[0] as Dated, taken.at(-1) as Dated];
  const [start, end] = [from ?? wantedOf(job, first.date)?.[0], to ?? wantedOf(job, last.date)?.at(-1)];
  if (start && first === all[0] && spacing.startsLate(first.date, start))
    missing.unshift(`from the start of ${start} until ${first.date}`);
  if (end && last === all.at(-1) && spacing.endsEarly(last.date, end))
    missing.push(`after ${last.date} to the end of ${end}`);
  const keys = taken.map((step) => `${step.date} ${levelName(step)}`.trim());
  const repeated = [...new Set(keys.filter((key, index) => key === keys[index - 1]))];
  const lacks = `The series has no band ${listSome(missing, 3)}. The result rests on the dates that it has.`;
  const repeats = `Several bands have the same date (${listSome(repeated, 3)}), and each of them counts.`;
  return [
    ...(missing.length > 0 ? [warning("DATES_MISSING", lacks)] : []),
    ...(repeated.length > 0 ? [warning("DATES_REPEATED", repeats)] : []),
  ];
}

function dated(job: Job, steps: Dated[]): { periods: Period[]; taken: Dated[]; findings: Finding[] } {
  const all = steps.toSorted((a, b) => Number(a.date > b.date) - Number(a.date < b.date));
  const [from, to, months] = [dateArgument(job, "FROM"), dateArgument(job, "TO"), monthsOf(job)];
  if (from && to && isBefore(to, from)) throw refusal(job, "TO", `${to} is before FROM, ${from}.`);
  const isWanted = ({ date }: Dated): boolean =>
    !(from && isBefore(date, from)) &&
    !(to && isBefore(to, date)) &&
    (!months.length || months.includes(monthOf(date)));
  const taken = all.filter(isWanted);
  refuseUnfit(job, taken.length > 0 ? taken : all);
  if (taken.length === 0)
    throw refusal(job, from ? "FROM" : to ? "TO" : "MONTHS", `no band is of that time. They cover ${spanOf(all)}.`);

  const spacing = spacingOf(all);
  const periods = new Map<string | number, Period>();
  for (const [index, step] of all.entries()) {
    if (!isWanted(step)) continue;
    const [month, bounds] = [groupingOf(job) === "calendar_month" && monthOf(step.date), boundsOf(job, step.date)];
    const name = month ? (MONTHS[month - 1] as string) : bounds ? span(...bounds) : spanOf(taken);
    const period = periods.get(month || name) ?? { name, date: bounds?.[0], steps: [] };
    const before = all[index - 1];
    const adjoins = before && period.steps.at(-1)?.number === before.number;
    const follows = Boolean(adjoins && !(spacing.regular && spacing.missingBetween(before.date, step.date)));
    period.steps.push({ ...step, time: spacing.years(step.date), follows });
    periods.set(month || name, period);
  }
  const ordered = [...periods].sort(([a], [b]) => (typeof a === "number" ? a - Number(b) : 0));
  return { periods: ordered.map(([, period]) => period), taken, findings: doubts(job, all, taken, spacing) };
}

/** Decides which bands of a series are read, in what order, and which of them go together. */
export const planSeries: Step = ({ limits }, job) => {
  if (!job.rules.series) return {};
  const { steps, datedBy } = stepsOf(job);
  const { periods, taken, findings } = steps.every(isDated)
    ? dated(job, steps)
    : { periods: undated(job, steps), taken: undefined, findings: [] };
  const count = (taken ?? steps).length;
  const rows = count * (vectorsOf(job)[0]?.current.facts.rows ?? 0);
  if (rows > limits.rows) throw overLimit(`A table of ${rows} rows`, "rows", limits.rows);
  const bands = rastersOf(job).flatMap(({ original: { facts } }) => (facts.type === "raster" ? facts.bands : []));
  const series = {
    periods,
    dated: Boolean(taken),
    described: `${plural(count, "band")}${taken ? ` (${spanOf(taken)})` : ""}`,
    // Unpacked, 300 tenths are a little over 30.
    tolerance: Math.abs(bands.find(isScaled)?.scale ?? 0) / 1000,
  };
  const source = datedBy && taken ? [note(`Dates were read from ${datedBy}: ${spanOf(taken)}.`)] : [];
  return { unrecorded: { ...job.unrecorded, series }, findings: [...source, ...findings] };
};
