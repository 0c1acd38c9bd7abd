import type { Series } from '../series.ts';
import { DAY } from './calendar.ts';
import { getRowTimes } from './row-times.ts';

const GAPS = 8;
/** With fewer rows before it than this, a row's period is no more than a guess. */
export const ROWS_TO_TIME: number = 2;

/** Rounds a typical gap between dates to a day, a week or a month; longer gaps stay as they are. */
function calendarPeriod(gap: number): number {
  if (gap <= 4 * DAY) return DAY;
  return gap <= 10 * DAY ? 7 * DAY : Math.max(gap, 31 * DAY);
}

/** The lower median of up to `GAPS` gaps that end at `row`. It is nearly always `previous`, which saves a sort. */
function findMedianGap(times: Float64Array, row: number, previous: number): number {
  const count = Math.min(row, GAPS);
  let equalCount = 0;
  for (let i = row; i > row - count; i--) {
    if (times[i] - times[i - 1] === previous && 2 * ++equalCount > count) return previous;
  }
  const gaps = times.slice(row - count + 1, row + 1).map((time, i) => time - times[row - count + i]);
  return gaps.sort()[(count - 1) >> 1];
}

/**
 * How long each row's bar lasts, in milliseconds: the lower median of up to eight gaps before it. Computed row by row,
 * so that later rows cannot change how an earlier one is timed.
 */
export function periods(series: Series): Float64Array {
  const { intraday } = series;
  const times = getRowTimes(series);
  const lengths = new Float64Array(times.length).fill(intraday ? 0 : DAY);
  let typical = Number.NaN;
  for (let row = intraday ? ROWS_TO_TIME : 1; row < times.length; row++) {
    typical = findMedianGap(times, row, typical);
    // A series that turns monthly is detected at once, and not after five more months.
    const turnedMonthly = times[row] - times[row - 1] >= 28 * DAY && new Date(times[row]).getUTCDate() === 1;
    lengths[row] = intraday ? typical : Math.max(calendarPeriod(typical), turnedMonthly ? 31 * DAY : 0);
  }
  return lengths;
}
