import { checkInteger, checkOptions } from '@gold/internal';
import type { Series } from '../series.ts';
import { DAY, startOfDay } from './calendar.ts';
import { periods, ROWS_TO_TIME } from './periods.ts';
import { parseTimeOfDay } from './time-of-day.ts';
import { ANYWHERE_ON_EARTH, createZone } from './zone.ts';

export interface ScheduleOptions {
  /** When on its date a row becomes known, such as `15:30 Europe/London`. Default: once the date has ended everywhere. */
  knownAt?: string;
  /** Days from a row's date to its publication. Default: 0 for daily rows, 14 for weekly and 75 for monthly. */
  delayDays?: number;
  /** The zone of times written without an offset. Default: UTC−12, which cannot be too early. */
  timeZone?: string;
}

export const SCHEDULE_OPTIONS: readonly (keyof ScheduleOptions)[] = ['knownAt', 'delayDays', 'timeZone'];

/** The options that time a source, out of an object that has other keys too, such as an input of a study. */
export function pickScheduleOptions({ knownAt, delayDays, timeZone }: ScheduleOptions): ScheduleOptions {
  return { knownAt, delayDays, timeZone };
}

/** Instants are milliseconds since 1970 UTC, and never fall from one row to the next. */
export interface Schedule {
  /** When each row became known. */
  known: Float64Array;
  /** When each row would have become known with no delay. */
  observed: Float64Array;
  /** How long each row's bar lasts, in milliseconds. */
  periods: Float64Array;
  /** How many of the first rows are timed by a guess at their period, and should not be used. */
  guessed: number;
  /** Whether the time of day is really known, and not just the latest that is possible. */
  exact: boolean;
}

function usualDelay(period: number): number {
  if (period <= DAY) return 0;
  // A monthly figure is dated at the start of its month and published some six weeks after the end.
  return period <= 7 * DAY ? 14 * DAY : period + 44 * DAY;
}

/**
 * When each row of a series became known. A bar is known at its end: a midnight stamp on a daily row gives only
 * its date, and an hourly bar is known an hour after its stamp.
 *
 * @example schedule(fix, { knownAt: '15:30 Europe/London' }).known
 */
export function schedule(series: Series, options: ScheduleOptions = {}): Schedule {
  checkOptions('schedule', options, SCHEDULE_OPTIONS);
  const { knownAt, delayDays, timeZone } = options;
  if (delayDays !== undefined) checkInteger('schedule', 'delayDays', delayDays, 0, 3660);
  const { stamps, offsets, intraday } = series;
  const time = knownAt === undefined ? undefined : parseTimeOfDay(knownAt);
  const zone = timeZone === undefined ? undefined : createZone(timeZone);
  const lengths = periods(series);

  function moment(row: number, delay: number): number {
    const stamp = stamps[row] + delay;
    const date = startOfDay(stamp);
    const endOfDate = ANYWHERE_ON_EARTH.toInstant(date + DAY) - 1;
    if (!intraday && stamp === date) return time?.on(date) ?? endOfDate;

    const start = Number.isNaN(offsets[row]) ? (zone ?? ANYWHERE_ON_EARTH).toInstant(stamp) : stamp - offsets[row];
    if (intraday) return time?.next(start + lengths[row]) ?? start + lengths[row];
    // A daily bar stamped at 18:30 UTC may be the next day's, begun at midnight in Mumbai.
    return time ? Math.max(time.on(date), time.next(start)) : Math.max(endOfDate, start + DAY);
  }

  function moments(delay: (row: number) => number): Float64Array {
    let latest = -Infinity;
    return stamps.map((_, row) => {
      latest = Math.max(latest, moment(row, delay(row)));
      return latest;
    });
  }
  const delay = (row: number): number => (delayDays === undefined ? usualDelay(lengths[row]) : delayDays * DAY);
  const observed = moments(() => 0);
  return {
    known: stamps.some((_, row) => delay(row) > 0) ? moments(delay) : observed,
    observed,
    periods: lengths,
    guessed: delayDays === undefined || intraday || stamps[0] % DAY !== 0 ? ROWS_TO_TIME : 0,
    exact: intraday ? zone !== undefined || !offsets.some(Number.isNaN) : time !== undefined,
  };
}
