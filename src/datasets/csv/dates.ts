/** Reads dates as people write them, and decides from every cell of a column which part is the day. */
export type DateOrder = "dmy" | "mdy" | "ymd";

/** The ISO form of a cell under each order that makes a real date of it. `any` is for a cell that needs no order. */
type Readings = Partial<Record<DateOrder | "any", string>> & { shortYear?: boolean };

const CLOCK =
  /(?:T|,? +(?:at )?)(\d\d?):(\d\d)(?::(\d\d)([.,]\d+)?)? ?(?:([ap])\.?m\.?)? ?(?:(Z|UTC|GMT)?(?:([+-]\d\d):?(\d\d)?)?)$/i;
const YEAR_FIRST = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)\.?$/;
const DAY_THEN_NAME =
  /^(?:\p{L}+\.?,? )?(\d\d?)(?:st|nd|rd|th|er|\.)?[ /-]?(?:of |de )?(\p{L}{3,})\.?,?[ /-]?(?:de )?(\d{4}|\d\d)$/u;
const NAME_THEN_DAY = /^(?:\p{L}+\.?,? )?(\p{L}{3,})\.?[ /-](\d\d?)(?:st|nd|rd|th)?(?:, ?|[ /-])(\d{4}|\d\d)$/u;
const LANGUAGES = ["en", "en-GB", "de", "es", "fr", "it", "nl", "pt"];
/** As in Excel: 29 is 2029, and 30 is 1930. */
export const FIRST_SHORT_YEAR = 1930;

let monthNames: Map<string, number> | undefined;

function monthNamed(name: string): number {
  monthNames ??= new Map(
    LANGUAGES.flatMap((language) =>
      (["long", "short"] as const).flatMap((month) => {
        const { format } = new Intl.DateTimeFormat(language, { month, timeZone: "UTC" });
        const spelt = (index: number): string => format(Date.UTC(2001, index)).toLowerCase().replace(".", "");
        return Array.from({ length: 12 }, (_, index) => [spelt(index), index + 1] as const);
      }),
    ),
  );
  return monthNames.get(name.toLowerCase()) ?? 0;
}

const two = (value: number | string): string => String(value).padStart(2, "0");

function isoDay(written: string, month: number, day: number, time: string): string | undefined {
  const year = written.length > 2 ? Number(written) : FIRST_SHORT_YEAR + ((Number(written) + 70) % 100);
  const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const days = month === 2 ? 28 + Number(leap) : 30 + ((month + (month >> 3)) & 1);
  const real = year >= 1000 && month >= 1 && month <= 12 && day >= 1 && day <= days;
  return real ? `${year}-${two(month)}-${two(day)}${time}` : undefined;
}

function isoTime(clock: RegExpExecArray): string | undefined {
  const [, hours, minutes, seconds = "00", fraction = "", half, utc, zoneHours, zoneMinutes = "00"] = clock;
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  if (Number(hours) > (half ? 12 : 23) || Number(minutes) > 59 || Number(seconds) > 59) return undefined;
  const zone = zoneHours ? `${zoneHours}:${zoneMinutes}` : utc ? "Z" : "";
  return `T${two(hour)}:${minutes}:${seconds}${fraction.replace(",", ".").slice(0, 4)}${zone}`;
}

export function readDate(cell: string): Readings {
  if (cell.length < 6 || cell.length > 60) return {};
  const clock = cell.includes(":") ? CLOCK.exec(cell) : null;
  const time = clock ? isoTime(clock) : "";
  if (time === undefined) return {};
  const text = clock ? cell.slice(0, clock.index) : cell;
  const first = YEAR_FIRST.exec(text);
  if (first) return { any: isoDay(first[1] as string, Number(first[3]), Number(first[4]), time) };
  const last = YEAR_LAST.exec(text);
  if (last) {
    const [, a = "", mark, b = "", year = ""] = last;
    const shortYear = year.length === 2;
    // 1.2.10 and 3-4-12 are likelier the numbers of sections or plots.
    if (shortYear && mark !== "/" && a.length + b.length < 4) return {};
    const [dmy, mdy] = [isoDay(year, Number(b), Number(a), time), isoDay(year, Number(a), Number(b), time)];
    const ymd = shortYear && a.length === 2 ? isoDay(a, Number(b), Number(year), time) : undefined;
    return { dmy, mdy, ymd, shortYear };
  }
  const dayFirst = DAY_THEN_NAME.exec(text);
  const [, a = "", b = "", year = ""] = dayFirst ?? NAME_THEN_DAY.exec(text) ?? [];
  if (!year) return {};
  const [day, month] = dayFirst ? [a, b] : [b, a];
  return { any: isoDay(year, monthNamed(month), Number(day), time), shortYear: year.length === 2 };
}

export interface Cell {
  cell: string;
  line: number;
}

export class DateProfile {
  dates = 0;
  /** Some cell has a time other than a plain midnight. */
  hasTime = false;
  shortYear = false;
  notDate?: Cell;
  /** A cell whose day and month can be swapped. */
  twoWays?: Cell;
  /** For each order, a cell that it makes no date of. */
  readonly against: Partial<Record<DateOrder, Cell>> = {};

  add(cell: string, line: number): void {
    const { any, dmy, mdy, ymd, shortYear } = readDate(cell);
    const date = any ?? dmy ?? mdy ?? ymd;
    if (!date) {
      this.notDate ??= { cell, line };
      return;
    }
    this.dates++;
    this.hasTime ||= date.length > 10 && !/T00:00:00(\.0+)?$/.test(date);
    this.shortYear ||= shortYear === true;
    if (any) return;
    if (!dmy) this.against.dmy ??= { cell, line };
    if (!mdy) this.against.mdy ??= { cell, line };
    if (!ymd) this.against.ymd ??= { cell, line };
    if (dmy && mdy && dmy !== mdy) this.twoWays ??= { cell, line };
  }

  /** The orders under which every cell is a date. A short year is taken to come first only when the caller says so. */
  get orders(): DateOrder[] {
    return this.notDate || this.dates === 0 ? [] : (["dmy", "mdy"] as const).filter((order) => !this.against[order]);
  }
}
