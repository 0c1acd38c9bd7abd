import { isNegligible, runningMean } from '@gold/internal';
import { describeRow, type RowDefect } from './row-defect.ts';
import type { Scan } from './scan.ts';
import { HISTORY_ROWS, MIN_CHANGES } from './tolerances.ts';

/** A series that repeats more often than this moves in steps, as a policy rate or a rarely traded price does. */
const MAX_REPEAT_SHARE = 0.5;

/** A filled value that was converted to another unit and back differs from the original by rounding error. */
function isEqual(a: number, b: number): boolean {
  return isNegligible(a - b, b);
}

/** A bar with its own high and low was traded, even if it closed where the previous one did. */
function isRepeat({ series: { values, ranges } }: Scan, row: number): boolean {
  return (
    isEqual(values[row], values[row - 1]) &&
    (Number.isNaN(ranges[row]) || isNegligible(ranges[row] - ranges[row - 1], 1))
  );
}

/**
 * Forward-filled rows: those of a run of repeats from the row on which the run becomes improbable, given how often
 * the series repeated before it. The first repeats stay valid, since at their time nothing showed them to be filled.
 */
export function findFilledRows(scan: Scan): RowDefect[] {
  const { series, tolerance } = scan;
  const { values } = series;
  const defects: RowDefect[] = [];
  const updateRepeatShare = runningMean(1 / HISTORY_ROWS);
  let [repeatShare, changeCount] = [0, 0];
  for (let first = 1, end = 1; first < values.length; first = ++end) {
    while (end < values.length && isRepeat(scan, end)) end++;
    if (end > first && changeCount >= MIN_CHANGES && repeatShare <= MAX_REPEAT_SHARE) {
      // A series that has not repeated yet may still do so about once in as many rows as were seen.
      const probability = repeatShare + 1 / Math.min(first, HISTORY_ROWS);
      const repeatCount = Math.ceil(Math.log(tolerance.repeatProbability) / Math.log(probability));
      const start = first - 1 + Math.max(tolerance.minRepeats, repeatCount);
      if (start < end && !scan.isVerified(start)) {
        const rows = end - first > 1 ? `${end - first} rows from ${describeRow(series, first)} to` : 'row on';
        const message = `The value ${values[first]} is repeated, as if filled forward, in the ${rows} ${describeRow(series, end - 1)}.`;
        defects.push({ kind: 'flat', start, end, message });
      }
    }
    for (let row = first; row <= end; row++) repeatShare = updateRepeatShare(Number(row < end));
    changeCount++;
  }
  return defects;
}
