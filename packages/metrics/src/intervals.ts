import { checkLevels, checkNoOptions, compareRounded, InputError, mean, ROUNDING_ERROR } from '@gold/internal';
import { readColumns } from './read-columns.ts';

function checkOrder(caller: string, lower: ArrayLike<number>, upper: ArrayLike<number>): void {
  for (let i = 0; i < lower.length; i++) {
    if (lower[i] > upper[i] && compareRounded(lower[i], upper[i]) > 0)
      throw new InputError(`${caller}: lower[${i}] is above upper[${i}]`);
  }
}

/**
 * The fraction of actuals inside their intervals, ends included up to rounding error.
 *
 * @example coverage([1, 5], [0, 0], [2, 2]) // 0.5
 */
export function coverage(actual: ArrayLike<number>, lower: ArrayLike<number>, upper: ArrayLike<number>): number {
  checkNoOptions('coverage', arguments[3]);
  const [outcomes, lows, highs] = readColumns('coverage', { actual, lower, upper });
  checkOrder('coverage', lows, highs);
  let inside = 0;
  for (let i = 0; i < outcomes.length; i++) {
    const error = ROUNDING_ERROR * Math.abs(outcomes[i]);
    inside += Number(lows[i] - outcomes[i] <= error) & Number(outcomes[i] - highs[i] <= error);
  }
  return inside / actual.length;
}

/** The mean width of intervals. */
export function intervalWidth(lower: ArrayLike<number>, upper: ArrayLike<number>): number {
  checkNoOptions('intervalWidth', arguments[2]);
  readColumns('intervalWidth', { lower, upper });
  checkOrder('intervalWidth', lower, upper);
  return mean(upper) - mean(lower);
}

/**
 * The mean Winkler (interval) score: the width, plus `2 / alpha` times the distance to any actual outside. Lower is better.
 *
 * @param alpha the fraction expected to fall outside: 0.1 for a 90% interval
 */
export function winklerScore(
  actual: ArrayLike<number>,
  lower: ArrayLike<number>,
  upper: ArrayLike<number>,
  alpha: number,
): number {
  checkNoOptions('winklerScore', arguments[4]);
  readColumns('winklerScore', { actual, lower, upper });
  checkOrder('winklerScore', lower, upper);
  checkLevels('winklerScore', 'alpha', [alpha]);
  let sum = 0;
  for (let i = 0; i < actual.length; i++)
    sum += upper[i] - lower[i] + (2 / alpha) * Math.max(0, lower[i] - actual[i], actual[i] - upper[i]);
  return sum / actual.length;
}
