import {
  checkFiniteOrMissing,
  checkInteger,
  checkNumber,
  checkOptions,
  compareRounded,
  isNegligible,
  runningMean,
} from '@gold/internal';
import { OPTION_ALIASES } from './option-aliases.ts';
import { readQuantiles } from './read-columns.ts';

export interface CalibrateOptions {
  levels: readonly number[];
  /** How many rows later an outcome arrives. Row `t` is corrected by the outcomes of rows up to `t − horizon`. */
  horizon?: number;
  /**
   * A fixed step at the median, in the unit of the outcomes. By default the step is 0.005 times the recent mean
   * distance between an outcome and its quantiles, so the result does not depend on the unit.
   */
  rate?: number;
}

/** Corrects an interval of half the right width within a few hundred rows, and adds little noise to a right one. */
const RELATIVE_RATE = 0.005;
/** The mean distance follows about the last 100 outcomes. */
const DISTANCE_SMOOTHING = 0.01;
/** A distance counts as at most this many times the mean, so that one outlier cannot inflate later steps. */
const MAX_DISTANCE_RATIO = 10;
/** `level × (1 − level)` at about 1% and 99%. The step stops growing beyond those levels. */
const MIN_INDICATOR_VARIANCE = 0.01;

/** Returns a function that takes each outcome with its row of quantiles, and returns the step at the median. */
function createRateTracker(): (outcome: number, quantiles: Float64Array, start: number, end: number) => number {
  const updateMean = runningMean(DISTANCE_SMOOTHING);
  let meanDistance = 0;
  return (outcome, quantiles, start, end) => {
    let sum = 0;
    for (let i = start; i < end; i++) sum += Math.abs(outcome - quantiles[i]);
    // Until there is a mean, the width of the forecast limits the distance.
    const reference = meanDistance || quantiles[end - 1] - quantiles[start];
    const limit = isNegligible(reference, quantiles[start]) ? Infinity : MAX_DISTANCE_RATIO * reference;
    meanDistance = updateMean(Math.min(sum / (end - start), limit));
    return RELATIVE_RATE * meanDistance;
  };
}

/** An insertion sort of `values[start..end)`, which are few and nearly always in order. */
function sortRow(values: Float64Array, start: number, end: number): void {
  for (let i = start + 1; i < end; i++) {
    const value = values[i];
    let index = i;
    for (; index > start && values[index - 1] > value; index--) values[index] = values[index - 1];
    values[index] = value;
  }
}

/**
 * Adaptive conformal calibration by quantile tracking (Angelopoulos, Candès and Tibshirani 2023): each level has a
 * shift, which increases when the outcome is above the quantile and decreases otherwise, so that in the long run the
 * nominal fraction is below. Steps are larger in the tails, where misses are rare. Results are finite and never cross.
 *
 * @param quantiles rows × levels, in time order
 * @param outcomes one for each row; NaN for one that has not arrived
 */
export function calibrateQuantiles(
  quantiles: ArrayLike<number>,
  outcomes: ArrayLike<number>,
  options: CalibrateOptions,
): Float64Array {
  const caller = 'calibrateQuantiles';
  checkOptions(caller, options, ['levels', 'horizon', 'rate'], OPTION_ALIASES);
  const { levels, horizon = 1, rate } = options ?? {};
  checkFiniteOrMissing(caller, 'outcomes', outcomes);
  const calibrated = readQuantiles(caller, quantiles, levels, outcomes.length).slice();
  checkInteger(caller, 'horizon', horizon, 1);
  if (rate !== undefined) checkNumber(caller, 'rate', rate, 0);
  const width = levels.length;

  // Overlapping outcomes miss in runs, which full steps would overcorrect.
  const divisors = Array.from(
    levels,
    (level) => 4 * Math.max(level * (1 - level), MIN_INDICATOR_VARIANCE) * Math.sqrt(horizon),
  );
  const trackRate = createRateTracker();
  const shifts = new Float64Array(width);
  for (let row = 0; row < outcomes.length; row++) {
    const outcome = row >= horizon ? outcomes[row - horizon] : Number.NaN;
    const start = (row - horizon) * width;
    if (!Number.isNaN(outcome)) {
      const step = rate ?? trackRate(outcome, calibrated, start, start + width);
      for (let k = 0; k < width; k++)
        shifts[k] += (step / divisors[k]) * (levels[k] - Number(compareRounded(outcome, calibrated[start + k]) <= 0));
    }
    for (let k = 0; k < width; k++) calibrated[row * width + k] += shifts[k];
    sortRow(calibrated, row * width, (row + 1) * width);
  }
  return calibrated;
}
