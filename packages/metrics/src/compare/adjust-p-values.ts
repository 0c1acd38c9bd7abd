import { checkFinite, checkNoOptions, checkNumber } from '@gold/internal';

/**
 * Holm's correction for multiple tests. Rejecting where the adjusted p-value is at most α makes any false rejection
 * with probability at most α, however the tests depend on each other.
 *
 * @example adjustPValues([0.01, 0.04, 0.03]) // 0.03, 0.06, 0.06
 */
export function adjustPValues(pValues: ArrayLike<number>): Float64Array {
  checkNoOptions('adjustPValues', arguments[1]);
  checkFinite('adjustPValues', 'pValues', pValues, 0);
  const adjusted = Float64Array.from(pValues);
  let maximum = 0;
  for (const [rank, index] of [...adjusted.keys()].sort((a, b) => pValues[a] - pValues[b]).entries()) {
    checkNumber('adjustPValues', `pValues[${index}]`, pValues[index], 0, 1);
    maximum = Math.max(maximum, (adjusted.length - rank) * pValues[index]);
    adjusted[index] = Math.min(1, maximum);
  }
  return adjusted;
}
