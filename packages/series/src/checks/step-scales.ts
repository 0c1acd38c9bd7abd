import { quantileSorted, runningMean } from '@gold/internal';
import type { Series } from '../series.ts';
import { periods } from '../time/periods.ts';
import { HISTORY_ROWS, MIN_CHANGES } from './tolerances.ts';

/** The RiskMetrics weight of the latest squared change. */
const FAST_RATE = 0.06;
/** Changes are clipped to this many standard deviations, so that one bad row does not hide the next. */
const MAX_DEVIATIONS = 5;
/** The standard deviation of a normal variable over the median of its absolute value. */
const MEDIAN_TO_DEVIATION = 1.4826;
/** The periods of a weekend, which add little variance. */
const CLOSED_PERIODS = 2;

function estimateDeviation(changes: number[]): number {
  return MEDIAN_TO_DEVIATION * quantileSorted(Float64Array.from(changes, Math.abs).sort(), 0.5);
}

/**
 * The standard deviation of the change into each row of `levels`, from earlier rows only: the larger of a fast and a
 * slow running estimate, scaled by the time since the value last changed. It is NaN until `MIN_CHANGES` changes have
 * been seen, unless `backfill` lets those first rows use the estimate that they give together.
 */
export function estimateStepScales(series: Series, levels: Float64Array, backfill: boolean): Float64Array {
  const { stamps } = series;
  const lengths = periods(series);
  const scales = new Float64Array(levels.length).fill(Number.NaN);
  const timeFactors = new Float64Array(levels.length);
  const initialChanges: number[] = [];
  let [fastVariance, slowVariance, lastChanged] = [Number.NaN, Number.NaN, 0];
  const updateSlowVariance = runningMean(1 / HISTORY_ROWS);
  for (let row = 1; row < levels.length; row++) {
    const elapsed = lengths[row] > 0 ? (stamps[row] - stamps[lastChanged]) / lengths[row] : 1;
    timeFactors[row] = Math.sqrt(Math.max(1, elapsed - CLOSED_PERIODS));
    const variance = Math.max(fastVariance, slowVariance);
    scales[row] = Math.sqrt(variance) * timeFactors[row];
    const change = (levels[row] - levels[row - 1]) / timeFactors[row];
    if (change === 0 || !Number.isFinite(change)) continue;
    lastChanged = row;
    if (initialChanges.length === MIN_CHANGES) {
      const square = Math.min(change * change, MAX_DEVIATIONS * MAX_DEVIATIONS * variance);
      fastVariance += FAST_RATE * (square - fastVariance);
      slowVariance = updateSlowVariance(square);
    } else if (initialChanges.push(change) === MIN_CHANGES) {
      const deviation = estimateDeviation(initialChanges);
      fastVariance = deviation * deviation;
      for (let i = 0; i < MIN_CHANGES; i++) slowVariance = updateSlowVariance(fastVariance);
    }
  }
  // A median of a few changes may itself be the bad row and its reversal.
  if (!backfill || initialChanges.length < MIN_CHANGES / 4) return scales;
  const initial = estimateDeviation(initialChanges);
  return scales.map((scale, row) => (Number.isNaN(scale) ? initial * timeFactors[row] : scale));
}
