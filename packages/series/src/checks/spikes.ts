import { isMoveTraded } from './bars.ts';
import { describeRow, type RowDefect } from './row-defect.ts';
import type { Scan } from './scan.ts';
import { MIN_ERROR } from './tolerances.ts';
import { listTranspositions } from './transpositions.ts';

/** The next row reverses a step if it leaves less than this share of it. */
const MAX_REMAINDER = 1 / 3;

/**
 * Single rows far from both neighbours, which are too small to be told from a real move until the next row returns.
 * Before 2018 the largest such move of gold was 7.3 standard deviations. Half the limit suffices for an input, which
 * stops no run, and where transposing two digits puts the value within one standard deviation of its neighbours' mean.
 */
export function findSpikes(scan: Scan): RowDefect[] {
  const { series, levels, scales, tolerance } = scan;
  const { values } = series;
  const defects: RowDefect[] = [];
  for (let row = 1; row + 1 < values.length; row++) {
    const step = levels[row] - levels[row - 1];
    const limit = tolerance.maxDeviations * scales[row];
    if (!(Math.abs(step) > Math.max(MIN_ERROR, limit / 2))) continue;
    if (Math.abs(levels[row + 1] - levels[row - 1]) >= MAX_REMAINDER * Math.abs(step)) continue;
    const expected = (levels[row - 1] + levels[row + 1]) / 2;
    const isTransposed = listTranspositions(values[row]).some(
      (corrected) => Math.abs(scan.toLevel(corrected) - expected) < scales[row],
    );
    if (scan.kind === 'target' && Math.abs(step) <= limit && !isTransposed) continue;
    if (scan.isVerified(row) || isMoveTraded(scan, row, step) || scan.confirmMove(row - 1, row, step)) continue;
    const message = `On ${describeRow(series, row)} the value goes from ${values[row - 1]} to ${values[row]}, and on the next row back to ${values[row + 1]}.`;
    defects.push({ kind: 'spike', start: row, end: row + 1, message });
  }
  return defects;
}
