import { checkLevels, checkNoOptions, readSignal } from '@gold/internal';
import { readQuantiles } from './read-columns.ts';

/** Twice the summed pinball loss of one column, as |error| + (2 × level - 1) × error, which needs no comparison. */
function sumDoubledLosses(
  outcomes: Float64Array,
  rows: Float64Array,
  column: number,
  width: number,
  level: number,
): number {
  const slope = 2 * level - 1;
  let sum = 0;
  let row = 0;
  let index = column;
  // Two rows a step, because the sum would otherwise wait for each addition in turn.
  for (; row + 1 < outcomes.length; row += 2, index += 2 * width) {
    const first = outcomes[row] - rows[index];
    const second = outcomes[row + 1] - rows[index + width];
    sum += Math.abs(first) + Math.abs(second) + slope * (first + second);
  }
  const last = row < outcomes.length ? outcomes[row] - rows[index] : 0;
  return sum + Math.abs(last) + slope * last;
}

function computeScore(outcomes: Float64Array, rows: Float64Array, levels: readonly number[]): number {
  let sum = 0;
  for (let k = 0; k < levels.length; k++) sum += sumDoubledLosses(outcomes, rows, k, levels.length, levels[k]);
  return sum / rows.length;
}

/**
 * The continuous ranked probability score of quantile forecasts: twice the mean pinball loss over the levels, as
 * `crps_quantile` in scoringrules. It nears the exact score as the levels fill (0, 1) evenly, so compare only
 * forecasts with the same levels.
 *
 * @param quantiles rows × levels
 */
export function crps(actual: ArrayLike<number>, quantiles: ArrayLike<number>, levels: readonly number[]): number {
  checkNoOptions('crps', arguments[3]);
  checkLevels('crps', 'levels', levels);
  // A finite score shows that every value is finite, which saves a pass over typed arrays.
  const isTyped = actual instanceof Float64Array && quantiles instanceof Float64Array;
  const score =
    isTyped && quantiles.length === actual.length * levels.length
      ? computeScore(actual, quantiles, levels)
      : Number.NaN;
  if (Number.isFinite(score)) return score;
  const outcomes = readSignal('crps', 'actual', actual);
  return computeScore(outcomes, readQuantiles('crps', quantiles, levels, outcomes.length), levels);
}
