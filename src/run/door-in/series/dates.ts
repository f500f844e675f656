/**
 * Dates of bands, as ISO text of any precision from "2020" to "2020-03-01T06:00:00". They stay text because climate
 * models have days, such as 30 February, that a Date cannot hold; and text of this form sorts in order of time.
 */

const ISO = /^(\d{4})(?:-(\d\d?)(?:-(\d\d?)(?:[T ](\d\d?)(?::(\d\d)(?::(\d\d)(?:\.\d+)?)?)?(?:Z|\+00:?00)?)?)?)?$/;
const YEAR = "(?<!\\d)(1[6-9]\\d\\d|2[0-2]\\d\\d)";
const MONTH = "(0[1-9]|1[0-2])";
const DAY_IN_NAME = new RegExp(
  `${YEAR}[-_./]?${MONTH}[-_./]?([0-3]\\d)(?:[T ]([01]\\d|2[0-3]):?([0-5]\\d)(?::?([0-5]\\d))?)?(?!\\d)`,
);
const DAY_OF_YEAR_IN_NAME = new RegExp(`(?:A|doy)${YEAR}([0-3]\\d\\d)(?!\\d)`);
const MONTH_IN_NAME = new RegExp(`${YEAR}(?:[-_./](1[0-2]|0?[1-9])|${MONTH})(?!\\d)`);
const YEAR_IN_NAME = new RegExp(`${YEAR}(?!\\d| ?nm)`);
const DAY_MS = 86_400_000;

const two = (number: number | string): string => String(number).padStart(2, "0");
export const yearOf = (date: string): number => Number(date.slice(0, 4));
export const monthOf = (date: string): number => Number(date.slice(5, 7) || 1);
export const monthNumber = (date: string): number => yearOf(date) * 12 + monthOf(date) - 1;
export const monthText = (number: number): string =>
  `${String(Math.floor(number / 12)).padStart(4, "0")}-${two((number % 12) + 1)}`;

/** The first instant of what a date names. */
const inFull = (date: string): string => date + "0000-01-01T00:00:00".slice(date.length);

function written([year, month, day, hour, minute = "0", second = "0"]: (string | undefined)[]): string | undefined {
  const longest = [31, 30, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][Number(month ?? 1) - 1] ?? 0;
  const fits = Number(day ?? 1) >= 1 && Number(day ?? 1) <= longest;
  if (!year || !fits || Number(hour) > 23 || Number(minute) > 59 || Number(second) > 59) return undefined;
  const date = [year, month, day].flatMap((part) => (part ? two(part) : [])).join("-");
  return hour ? `${date}T${[hour, minute, second].map(two).join(":")}` : date;
}

export const parseDate = (text: string): string | undefined => written(ISO.exec(text.trim())?.slice(1) ?? []);

/** The most precise date in the name of a file or a band. Only those written year first can be told for certain. */
export function dateInName(name: string): string | undefined {
  const [, year, days] = DAY_OF_YEAR_IN_NAME.exec(name) ?? [];
  if (year) return stepped(`${year}-01-01`, { count: 1, unit: "day" }, Number(days) - 1);
  const parts = (pattern: RegExp): string[] => pattern.exec(name)?.slice(1).filter(Boolean) ?? [];
  return written(parts(DAY_IN_NAME)) ?? written(parts(MONTH_IN_NAME)) ?? written(parts(YEAR_IN_NAME));
}

export interface Interval {
  count: number;
  unit: "minute" | "hour" | "day" | "week" | "month" | "year";
}

export function parseInterval(text: string): Interval | undefined {
  const [, count = "1", unit] = /^\s*([1-9]\d{0,3})?\s*(minute|hour|day|week|month|year)s?\s*$/i.exec(text) ?? [];
  return unit ? { count: Number(count), unit: unit.toLowerCase() as Interval["unit"] } : undefined;
}

/** The date that is `times` intervals after `start`. */
export function stepped(start: string, { count, unit }: Interval, times: number): string {
  if (unit === "month" || unit === "year") {
    const month = monthText(monthNumber(start) + count * times * (unit === "year" ? 12 : 1));
    // Not every month has a 29th.
    const rest = Number(start.slice(8, 10)) > 28 ? "" : start.slice(7);
    return unit === "year" && start.length === 4 ? month.slice(0, 4) : month + rest;
  }
  const days = { minute: 1 / 1440, hour: 1 / 24, day: 1, week: 7 }[unit];
  const later = new Date(Date.parse(`${inFull(start)}Z`) + Math.round(days * DAY_MS) * count * times);
  return later.toISOString().slice(0, days < 1 || start.length > 10 ? 19 : 10);
}

const YEAR_DAYS: Record<string, number> = {
  "360_day": 360,
  noleap: 365,
  "365_day": 365,
  all_leap: 366,
  "366_day": 366,
};
export const daysInYear = (calendar: string): number => YEAR_DAYS[calendar] ?? 365.25;

/** Days from a fixed start to the first instant of a date, in one of netCDF's calendars. */
export function dayNumber(date: string, calendar: string): number {
  const [year = 0, month = 1, day = 1, hour = 0, minute = 0, second = 0] = inFull(date).split(/\D/).map(Number);
  const length = YEAR_DAYS[calendar];
  const within = day - 1 + (hour * 3600 + minute * 60 + second) / 86_400;
  if (!length) return new Date(0).setUTCFullYear(year, month - 1, 1) / DAY_MS + within;
  const model = length === 366 ? 2000 : 2001;
  const before = length === 360 ? 30 * (month - 1) : (Date.UTC(model, month - 1) - Date.UTC(model, 0)) / DAY_MS;
  return year * length + before + within;
}

/** As dayNumber, for the instant at which a date is over. */
export function dayNumberAfter(date: string, calendar: string): number {
  if (date.length > 7) return dayNumber(date, calendar) + (date.length === 10 ? 1 : 1 / 86_400);
  return dayNumber(monthText(monthNumber(date) + (date.length === 4 ? 12 : 1)), calendar);
}

/** Whether one date is over before the other begins. March 2020 is neither before nor after 2020. */
export const isBefore = (a: string, b: string): boolean => a.slice(0, b.length) < b.slice(0, a.length);
