import type { Series } from '../series.ts';
import { DAY, formatDate, startOfDay } from '../time/calendar.ts';
import { sortIndices } from '../time/row-times.ts';

/** Consecutive daily rows are at most this far apart, holidays included. */
const MAX_DAILY_GAP = 14 * DAY;
/** A long weekend. */
const MAX_WEEKEND_GAP = 4 * DAY;
/** With fewer rows than this, dates may fall into order by accident. */
const MIN_ROWS = 10;
/** The values of a year show a swap only if it moves at least this many rows, and removes this share of their variation. */
const MIN_MOVED_ROWS = 20;
const MIN_VARIATION_DROP = 0.4;

/** The stamp with its day and month exchanged, or itself if its day cannot be a month. */
function swapDayAndMonth(stamp: number): number {
  const date = new Date(stamp);
  if (date.getUTCDate() > 12) return stamp;
  return Date.UTC(date.getUTCFullYear(), date.getUTCDate() - 1, date.getUTCMonth() + 1) + stamp - startOfDay(stamp);
}

function describeSwap(line: number, stamp: number): string {
  return (
    `Days and months look swapped: line ${line} is dated ${formatDate(stamp)}, but fits ${formatDate(swapDayAndMonth(stamp))}. ` +
    'A spreadsheet does this to days up to 12 when it expects the other date order. Correct the dates, or export the file again.'
  );
}

/** The stamps with each one swapped that is far from its predecessor, and would closely follow it if swapped. */
function repairSequence(stamps: Float64Array, maxGap: number): Float64Array {
  let previous = Number.NaN;
  return stamps.map((stamp) => {
    const swapped = swapDayAndMonth(stamp);
    const fits = Math.abs(stamp - previous) > MAX_DAILY_GAP && swapped >= previous && swapped - previous <= maxGap;
    previous = fits ? swapped : stamp;
    return previous;
  });
}

function countDescents(stamps: Float64Array): number {
  let count = 0;
  for (let i = 1; i < stamps.length; i++) if (stamps[i] < stamps[i - 1]) count++;
  return count;
}

/** A message if rows in file order are out of order, and swapping days with months removes most of the disorder. */
export function findSwapInFileOrder(series: Series): string | undefined {
  if (series.stamps.length < MIN_ROWS) return undefined;
  const isNewestFirst = countDescents(series.stamps) > series.stamps.length / 2;
  const [stamps, lines] = [series.stamps, series.lines].map((array) => (isNewestFirst ? array.toReversed() : array));
  const descentCount = countDescents(stamps);
  if (descentCount === 0) return undefined;
  for (const repaired of [stamps.map(swapDayAndMonth), repairSequence(stamps, MAX_DAILY_GAP)]) {
    if (countDescents(repaired) > descentCount / 2) continue;
    const row = repaired.findIndex((value, i) => value !== stamps[i]);
    return describeSwap(lines[row], stamps[row]);
  }
  return undefined;
}

/** The first row of a tail that leaps ahead by months, and would continue the daily rows before it if swapped. */
function findSwappedTail({ stamps }: Series): number | undefined {
  // Only days up to 12 can be swapped, so the tail has at most 12 dates.
  const start = Math.max(0, stamps.length - 12 - MIN_ROWS);
  const tail = stamps.subarray(start);
  const repaired = repairSequence(tail, MAX_WEEKEND_GAP);
  const first = repaired.findLastIndex((stamp, i) => stamp === tail[i]) + 1;
  const followsDailyRows = first >= MIN_ROWS && tail[first - 1] - tail[first - 2] <= MAX_WEEKEND_GAP;
  return followsDailyRows && first < tail.length && repaired[first] > tail[first - 1] ? start + first : undefined;
}

/** The sum of the absolute steps through `values` in the order of `rows`, without the two largest. */
function sumVariation(values: Float64Array, rows: number[]): number {
  let [sum, largest, second] = [0, 0, 0];
  for (let i = 1; i < rows.length; i++) {
    const step = Math.abs(values[rows[i]] - values[rows[i - 1]]);
    // The steps into and out of one wrong value are not counted, since moving it to the end of the year removes one.
    sum += Math.min(step, second);
    second = Math.max(second, Math.min(step, largest));
    largest = Math.max(largest, step);
  }
  return sum;
}

/** The first moved row of a year whose values vary far less from row to row once days and months are swapped. */
function findSwappedYear({ stamps, values }: Series): number | undefined {
  for (let start = 0, end = 0; start < stamps.length; start = end) {
    const nextYear = Date.UTC(new Date(stamps[start]).getUTCFullYear() + 1, 0);
    do end++;
    while (stamps[end] < nextYear);
    const yearStamps = stamps.subarray(start, end);
    const swapped = yearStamps.map(swapDayAndMonth);
    const isMoved = (stamp: number, i: number): boolean => stamp !== yearStamps[i];
    if (swapped.filter(isMoved).length < MIN_MOVED_ROWS) continue;
    const [own, reordered] = [yearStamps, swapped].map((times) =>
      sumVariation(values.subarray(start), sortIndices(times)),
    );
    if (reordered < (1 - MIN_VARIATION_DROP) * own) return start + swapped.findIndex(isMoved);
  }
  return undefined;
}

/** A message if a series that is already sorted has days and months swapped. */
export function findSwapInSeries(series: Series): string | undefined {
  const row = findSwappedYear(series) ?? findSwappedTail(series);
  return row === undefined ? undefined : describeSwap(series.lines[row], series.stamps[row]);
}
