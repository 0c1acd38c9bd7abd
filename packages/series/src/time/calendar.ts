// A "stamp" is a date and time as a wall clock shows it, held as milliseconds as if it were UTC.
import { InputError } from '@gold/internal';

export const MINUTE: number = 60_000;
export const HOUR: number = 60 * MINUTE;
export const DAY: number = 24 * HOUR;

/** From 1 March of the year 0. */
const DAYS_BEFORE_1970 = 719_468;

export function startOfDay(stamp: number): number {
  return Math.floor(stamp / DAY) * DAY;
}

/** The days from 1970-01-01 to the first of a month from 1 to 13. Several times faster than `Date.UTC`. */
function countDays(year: number, month: number): number {
  // In a year that starts in March the leap day comes last, and every five months have 153 days.
  const marchYear = month > 2 ? year : year - 1;
  const leapDays = (marchYear >> 2) - ((marchYear / 100) | 0) + ((marchYear / 400) | 0);
  return 365 * marchYear + leapDays + (((153 * ((month + 9) % 12) + 2) / 5) | 0) - DAYS_BEFORE_1970;
}

/** The stamp of a day's start, or NaN if there is no such day. Years run from 1600 to 2200. */
export function civilDate(year: number, month: number, day: number): number {
  if (!(year >= 1600 && year <= 2200 && month >= 1 && month <= 12 && day >= 1)) return Number.NaN;
  const first = countDays(year, month);
  return day <= 28 || first + day <= countDays(year, month + 1) ? (first + day - 1) * DAY : Number.NaN;
}

/** The stamp of a `YYYY-MM-DD` date. */
export function parseDate(text: string): number {
  const [, year, month, day] = /^(\d{4})-(\d\d)-(\d\d)$/.exec(text) ?? [];
  const stamp = civilDate(Number(year), Number(month), Number(day));
  if (Number.isNaN(stamp)) throw new InputError(`"${text}" is not a date of the form YYYY-MM-DD`);
  return stamp;
}

export function formatDate(stamp: number): string {
  const date = new Date(stamp);
  const year = date.getUTCFullYear();
  // `toISOString` is several times slower, so it gets only the unusual years, and NaN, for which it throws.
  if (!(year >= 1000 && year <= 9999)) return date.toISOString().slice(0, 10);
  const [month, day] = [date.getUTCMonth() + 1, date.getUTCDate()];
  return `${year}-${month < 10 ? '0' : ''}${month}-${day < 10 ? '0' : ''}${day}`;
}

/** ISO 8601 to the second, with the offset unless that is NaN. */
export function formatTime(stamp: number, offset: number): string {
  const time = new Date(stamp).toISOString().slice(0, 19);
  if (Number.isNaN(offset)) return time;
  if (offset === 0) return `${time}Z`;
  return time + (offset < 0 ? '-' : '+') + new Date(Math.abs(offset)).toISOString().slice(11, 16);
}
