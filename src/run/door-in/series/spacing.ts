import { dayNumber, dayNumberAfter, daysInYear, monthNumber } from "./dates.js";
import type { Dated } from "./steps.js";

/** How a series' dates are spaced. Months differ in length, so a series of months or years is measured in months. */
export interface Spacing {
  /** Most dates are one usual step apart, so that a longer step means that some are missing. */
  regular: boolean;
  /** How many usual steps would fit between two dates. */
  missingBetween(a: string, b: string): number;
  /** Whether a step would fit between the start of `period` and `date`. */
  startsLate(date: string, period: string): boolean;
  /** Whether a step would fit between `date` and the end of `period`. */
  endsEarly(date: string, period: string): boolean;
  /** A date's place in time, in years. */
  years(date: string): number;
}

const differences = (numbers: number[]): number[] => numbers.slice(1).map((one, at) => one - (numbers[at] as number));
const ROUNDING = 1e-6;

/** `steps` are in order of date. */
export function spacingOf(steps: Dated[]): Spacing {
  const calendar = steps[0]?.calendar ?? "standard";
  const dates = [...new Set(steps.map(({ date }) => date))];
  const days = (date: string): number => dayNumber(date, calendar);
  const monthly =
    differences(dates.map(days)).every((gap) => gap > 27) && !differences(dates.map(monthNumber)).includes(0);
  const place = monthly ? monthNumber : days;
  const after = (period: string): number =>
    monthly ? monthNumber(period) + (period.length === 4 ? 12 : 1) : dayNumberAfter(period, calendar);
  const gaps = differences(dates.map(place)).sort((a, b) => a - b);
  const usual = gaps[Math.floor((gaps.length - 1) / 2)] ?? Infinity;
  const sameDay = monthly && new Set(dates.map((date) => date.slice(7))).size === 1;
  return {
    regular: gaps.filter((gap) => Math.abs(gap / usual - 1) < 0.15).length * 2 > gaps.length,
    missingBetween: (a, b) => Math.max(0, Math.round((place(b) - place(a)) / usual) - 1),
    startsLate: (date, period) => place(date) - place(period) > usual - ROUNDING,
    endsEarly: (date, period) => after(period) - place(date) > usual + ROUNDING,
    years: (date) => (sameDay ? monthNumber(date) / 12 : days(date) / daysInYear(calendar)),
  };
}
