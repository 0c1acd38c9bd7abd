import { quantileSorted } from '@gold/internal';

/**
 * Up to this fraction of equal returns, the Student-t fit's 1% and 5% quantiles stay within a fifth of the truth on
 * simulated returns, even if they are consecutive. Beyond it, its variance and degrees of freedom collapse onto the repeated value.
 */
const MIN_MASS = 0.08;
/** In a short series, fewer values than this can be close by coincidence. */
const MIN_COUNT = 5;
/** Values count as equal within this fraction of the central 90% range, where a continuous sample has under 1%. */
const MAX_WIDTH = 0.005;

/**
 * The fraction of the values that are equal or nearly so, as the zero returns of a price that often does not change.
 * It is 0 if they are too few to matter.
 */
export function measurePointMass(values: Float64Array): number {
  const sorted = values.toSorted();
  const width = MAX_WIDTH * (quantileSorted(sorted, 0.95) - quantileSorted(sorted, 0.05));
  let count = 0;
  for (let start = 0; start + count < sorted.length; start++) {
    while (sorted[start + count] - sorted[start] <= width) count++;
  }
  return count >= Math.max(MIN_COUNT, MIN_MASS * sorted.length) ? count / sorted.length : 0;
}
