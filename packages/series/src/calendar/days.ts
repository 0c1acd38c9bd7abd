// In this directory a "day" is an integer count of days since 1970-01-01.
import { checkNumber } from '@gold/internal';
import { DAY } from '../time/calendar.ts';

/** Monday to Friday, as a set of weekdays with one bit for each. */
export const BUSINESS_WEEK: number = 0b11111;

const MIN_STAMP = Date.UTC(1600, 0);
const MAX_STAMP = Date.UTC(2500, 0);

export function checkStamp(caller: string, name: string, stamp: number): void {
  checkNumber(caller, name, stamp, MIN_STAMP, MAX_STAMP);
}

export function getDay(stamp: number): number {
  return Math.floor(stamp / DAY);
}

/** 0 for Monday to 6 for Sunday. */
export function getWeekday(day: number): number {
  return (((day + 3) % 7) + 7) % 7;
}

export function hasWeekday(weekdays: number, day: number): boolean {
  return ((weekdays >> getWeekday(day)) & 1) === 1;
}

/** The last day of `year`. */
export function getYearEnd(year: number): number {
  return Date.UTC(year, 11, 31) / DAY;
}

/** Increasing days as their successive differences in base 36. */
export function encodeDays(days: number[]): string {
  return days.map((day, i) => (day - (days[i - 1] ?? 0)).toString(36)).join(' ');
}

export function decodeDays(text: string): number[] {
  let day = 0;
  return text.split(' ').map((gap) => (day += Number.parseInt(gap, 36)));
}

/** The days of a table whose rows are a year and its dates as MMDD, such as `2024 0126 0308`. */
export function parseYearRows(text: string): number[] {
  return text
    .trim()
    .split('\n')
    .flatMap((row) => {
      const [year, ...dates] = row.split(' ').map(Number);
      return dates.map((date) => Date.UTC(year, Math.floor(date / 100) - 1, date % 100) / DAY);
    });
}
