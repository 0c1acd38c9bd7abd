import { describeRow, type RowDefect } from './row-defect.ts';
import type { Scan } from './scan.ts';
import { HISTORY_ROWS, MIN_CHANGES } from './tolerances.ts';

/** A bar that exceeds its close's move by less than this log range is valid, however calm the series was. */
const MAX_EXCESS_RANGE = 0.05;
/** A settlement price lay up to 2.6 standard deviations outside the bar of a thinly traded future, in 2008. */
const MAX_SETTLEMENT_DEVIATIONS = 3;
/** Where closes always lie inside their bars, this many standard deviations allow for rounding. */
const MAX_ROUNDING_DEVIATIONS = 0.25;
/** A bar that covers all but this share of the close's move confirms that move. */
const MIN_UNTRADED_SHARE = 0.25;
/** How many closes in a row must lie inside their bars before the stricter limit applies: a quarter of trading days. */
const MIN_CONSISTENT_ROWS = 60;

/** The standard deviation of the log change into a row. */
function getLogScale({ kind, scales, series }: Scan, row: number): number {
  return kind === 'factor' ? scales[row] / Math.abs(series.values[row - 1]) : scales[row];
}

/** The log distance by which a close lies outside its bar: negative inside it, and NaN without a bar. */
function measureOverhang({ series: { values, highs, lows } }: Scan, row: number): number {
  return highs && lows ? Math.log(Math.max(values[row] / highs[row], lows[row] / values[row])) : Number.NaN;
}

/** Whether a bar contains its close and spans at least half of the log change `step`, so that the market traded through it. */
export function isMoveTraded(scan: Scan, row: number, step: number): boolean {
  return measureOverhang(scan, row) <= 0 && scan.series.ranges[row] >= Math.abs(step) / 2;
}

/** Highs and lows far from their close, and closes outside their bar. */
export function findBarDefects(scan: Scan): RowDefect[] {
  const { series, tolerance } = scan;
  const { values, ranges, highs, lows } = series;
  const defects: RowDefect[] = [];
  function report(kind: RowDefect['kind'], row: number, finding: string): void {
    const bounds = highs && lows ? `, ${lows[row]} to ${highs[row]},` : '';
    const message = `On ${describeRow(series, row)} the range from low to high${bounds} ${finding} ${values[row]}.`;
    if (!scan.isVerified(row)) defects.push({ kind, start: row, end: row + 1, message });
  }
  let [barCount, outsideCount, lastOutside] = [0, 0, -Infinity];
  for (let row = 0; row < values.length; row++) {
    if (Number.isNaN(ranges[row])) continue;
    const scale = getLogScale(scan, row);
    const step = row > 0 ? Math.abs(Math.log(values[row] / values[row - 1])) : 0;
    // Until the standard deviation is known, only a range that no price could move counts.
    const maxExcess = Number.isNaN(scale) ? tolerance.maxFall : tolerance.maxDeviations * scale;
    if (ranges[row] - step > Math.max(MAX_EXCESS_RANGE, maxExcess)) {
      report('range', row, 'is implausibly wide for the close of');
      continue;
    }
    const overhang = measureOverhang(scan, row);
    // Adjusted closes lie outside unadjusted bars on most rows, and then the bars say nothing about them.
    const isComparable = barCount >= MIN_CHANGES && outsideCount < barCount / 4;
    const isConsistent = barCount >= MIN_CONSISTENT_ROWS && barCount - lastOutside > HISTORY_ROWS;
    if (isComparable && overhang > MAX_SETTLEMENT_DEVIATIONS * scale) {
      // A bar that is farther from the previous close than the close is has the error itself.
      report(overhang > 2 * step ? 'range' : 'close', row, 'excludes the close of');
    } else if (isConsistent && overhang > Math.max(MAX_ROUNDING_DEVIATIONS * scale, MIN_UNTRADED_SHARE * step)) {
      report('unusual close', row, 'excludes the close of');
    }
    barCount++;
    if (overhang > 0) [outsideCount, lastOutside] = [outsideCount + 1, barCount];
  }
  return defects;
}
