// Periods and dates, as ranges of stamps, and the coming sessions that they cover.
import { InputError } from '@gold/internal';
import { DAY, formatDate, startOfDay } from '@gold/series';
import type { AsOfTable } from '../../study/table/as-of-table.ts';
import { parseOptionDate } from '../test-period.ts';

/** A year of a market that trades every day. */
export const MAX_SESSION_COUNT = 366;
export const PERIOD_PATTERN: RegExp = /^([1-9]\d{0,3})([dwmy])$/;
export const MONTH_COUNTS = { month: 1, quarter: 3 } as const;

/** From the start of the first date to the last millisecond of the last. */
export interface DateRange {
  start: number;
  end: number;
}

export function getEndOfDay(stamp: number): number {
  return startOfDay(stamp) + DAY - 1;
}

function getMonthStart(stamp: number, monthOffset: number): number {
  const date = new Date(stamp);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + monthOffset);
}

/** The calendar month or quarter that contains `stamp`. */
export function getEnclosingRange(stamp: number, unit: keyof typeof MONTH_COUNTS): DateRange {
  const start = getMonthStart(stamp, -(new Date(stamp).getUTCMonth() % MONTH_COUNTS[unit]));
  return { start, end: getMonthStart(start, MONTH_COUNTS[unit]) - 1 };
}

/** `2026-02`, `2026-Q2` or `2026-02-10..2026-03-09`. Either side of `..` may also be a month or a quarter. */
export function parseRange(text: string): DateRange {
  const parts = text.split('..');
  const ranges = parts.map((part): DateRange => {
    const [, year, month, quarter] = /^(\d{4})-(?:(0[1-9]|1[0-2])|q([1-4]))$/i.exec(part) ?? [];
    if (year)
      return getEnclosingRange(Date.UTC(+year, month ? +month - 1 : 3 * (+quarter - 1)), month ? 'month' : 'quarter');
    if (parts.length !== 2)
      throw new InputError(
        `average: "${text}" must be month, quarter, or a period such as 2026-02, 2026-Q2 or 2026-02-10..2026-03-09`,
      );
    const start = parseOptionDate('average', part);
    return { start, end: getEndOfDay(start) };
  });
  const range = { start: ranges[0].start, end: ranges[ranges.length - 1].end };
  if (parts.length > 2 || range.start > range.end)
    throw new InputError(`average: "${text}" must be FROM..TO, with FROM first`);
  return range;
}

/** The last stamp of a period that starts at a row's price, or of a date. A month from 31 January ends with February. */
export function findHorizonEnd({ stamps, intraday, sessions }: AsOfTable, row: number, horizon: string): number {
  const [, digits, unit] = PERIOD_PATTERN.exec(horizon) ?? [];
  if (!unit) return getEndOfDay(parseOptionDate('horizons', horizon));
  const stamp = intraday ? stamps[row] : getEndOfDay(stamps[row]);
  if (unit === 'd' || unit === 'w') return stamp + Number(digits) * (unit === 'w' ? 7 : 1) * DAY;
  const monthCount = Number(digits) * (unit === 'y' ? 12 : 1);
  const monthEnd = getMonthStart(stamp, monthCount + 1) - 1;
  // A monthly row may be dated on a later day of its month than the row before.
  if (sessions.calendars[row].name === 'monthly') return monthEnd;
  return Math.min(monthEnd, getMonthStart(stamp, monthCount) + stamp - getMonthStart(stamp, 0));
}

export function checkNotPast({ stamps, dates }: AsOfTable, row: number, end: number, label: string): void {
  if (end < stamps[row]) throw new InputError(`${label} is in the past: the last price is of ${dates[row]}`);
}

/** The sessions after a row up to `end`, as the calendar had them at that row. `label` starts the error messages. */
export function listSessionsUntil(source: AsOfTable, row: number, end: number, label: string): number[] {
  checkNotPast(source, row, end, label);
  const { sessions } = source;
  for (let count = 32; ; count = Math.min(3 * count, MAX_SESSION_COUNT + 1)) {
    const next = sessions.listNext(row, count);
    if (next[count - 1] > end) return next.filter((stamp) => stamp <= end);
    if (count > MAX_SESSION_COUNT)
      throw new InputError(
        `${label} is beyond the horizon limit of ${MAX_SESSION_COUNT} sessions, which ends on ${sessions.format(row, next[count - 2])}`,
      );
  }
}

/** The number of steps from a row to the last session of a period, or on or before a date. */
export function resolveHorizon(source: AsOfTable, row: number, horizon: string): number {
  const end = findHorizonEnd(source, row, horizon);
  const { length } = listSessionsUntil(source, row, end, `horizons: ${horizon}`);
  if (length > 0) return length;
  throw new InputError(`horizons: ${horizon}: there is no session after ${source.dates[row]} up to ${formatDate(end)}`);
}
