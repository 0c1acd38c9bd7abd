import { isConstant } from './rounding.ts';
import { mean, standardDeviation } from './statistics.ts';

/** Pearson's correlation; NaN if either side is constant up to rounding error. */
export function correlation(a: ArrayLike<number>, b: ArrayLike<number>): number {
  if (isConstant(a) || isConstant(b)) return Number.NaN;
  const [meanA, meanB] = [mean(a), mean(b)];
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] - meanA) * (b[i] - meanB);
  return sum / (a.length * standardDeviation(a) * standardDeviation(b));
}
