// Estimators of the variance of the mean of an autocorrelated series, times its length.
import { mean } from '@gold/internal';
import { computeAutocovariances } from './autocorrelation.ts';

export interface LongRunVariance {
  variance: number;
  /** The degrees of freedom of Student's t for a mean that is divided by this estimate. */
  degrees: number;
}

/** More terms would lower the 5% critical value by under 4%, and would need the spectrum to be flat further out. */
const MAX_TERMS = 32;
/** With one term for this many horizons, the spectrum of overlapping errors falls by 3% on average over the terms. */
const HORIZONS_PER_TERM = 3;
/** The cosines are constant within each of this many blocks, so that a long series costs one pass. */
const MAX_BLOCKS = 256;

/**
 * The equal-weighted cosine estimator (Lazarus, Lewis, Stock and Watson 2018): the mean square of the first terms of
 * the cosine transform. They recommend 0.4 n^(2/3) terms; overlapping forecasts get fewer.
 */
export function estimateCosineVariance(values: Float64Array, horizon: number): LongRunVariance {
  const count = values.length;
  const termLimit = Math.min(0.4 * Math.cbrt(count * count), count / (HORIZONS_PER_TERM * horizon), MAX_TERMS);
  const terms = new Float64Array(Math.max(1, Math.floor(termLimit)));
  const centre = mean(values);
  const blockSize = Math.ceil(count / MAX_BLOCKS);
  for (let start = 0; start < count; start += blockSize) {
    const end = Math.min(start + blockSize, count);
    let sum = 0;
    for (let i = start; i < end; i++) sum += values[i] - centre;
    // cos((j + 1) x) = 2 cos(x) cos(j x) - cos((j - 1) x)
    const cosine = Math.cos((Math.PI * (start + end)) / (2 * count));
    for (let j = 0, previous = sum, current = sum * cosine; j < terms.length; j++) {
      terms[j] += current;
      const next = 2 * cosine * current - previous;
      previous = current;
      current = next;
    }
  }
  return { variance: (2 * mean(terms.map((term) => term * term))) / count, degrees: terms.length };
}

/** Newey and West's estimator over `lags` lags, with the correction of Harvey, Leybourne and Newbold (1997). */
export function estimateNeweyWestVariance(values: Float64Array, horizon: number, lags: number): LongRunVariance {
  const count = values.length;
  const variance = computeAutocovariances(values, Math.min(lags, count - 1)).reduce(
    (sum, covariance, lag) => sum + (lag === 0 ? 1 : 2 * (1 - lag / (lags + 1))) * covariance,
    0,
  );
  const correction = (count + 1 - 2 * horizon + (horizon * (horizon - 1)) / count) / count;
  return { variance: Math.max(0, variance) / correction, degrees: count - 1 };
}
