import { dot, runningMean } from '@gold/internal';

/** Errors are clipped to this multiple of their expected size. */
const MAX_STANDARDIZED_ERROR = 6;
const MAX_LOG_FACTOR = 1;
const MEAN_ERROR_RATE = 1 / 1000;

export interface WeightPrior {
  mean: number;
  /** The number of rows that the mean counts for. */
  precision: number;
}

export interface Regressor {
  /** Near zero on a typical day. */
  values: Float64Array;
  prior: WeightPrior;
}

/**
 * Corrects a volatility estimate by a regression on volatility indicators, with weights learned as the errors arrive: a recursive
 * maximum-likelihood fit of the log scale of Laplace errors. Row `t` uses the errors of rows up to `t − horizon`.
 *
 * @param residuals each row's return less its location, which becomes known `horizon` rows later
 */
export function learnScale(
  baseScales: Float64Array,
  residuals: Float64Array,
  regressors: Regressor[],
  horizon: number,
): Float64Array {
  const count = regressors.length;
  const columns = regressors.map(({ values }) => values);
  const weights = Float64Array.from(regressors, ({ prior }) => prior.mean);
  const [x, gain] = [new Float64Array(count), new Float64Array(count)];
  // The inverse of the information matrix, updated by the Sherman-Morrison formula.
  const covariance = new Float64Array(count * count);
  for (const [i, { prior }] of regressors.entries()) covariance[i * count + i] = 1 / prior.precision;
  const updateMeanError = runningMean(MEAN_ERROR_RATE);

  function computeScale(row: number): number {
    for (let j = 0; j < count; j++) x[j] = columns[j][row];
    return baseScales[row] * Math.exp(Math.max(-MAX_LOG_FACTOR, Math.min(MAX_LOG_FACTOR, dot(weights, x))));
  }

  function learnRow(row: number): void {
    const error = Math.min(MAX_STANDARDIZED_ERROR, Math.abs(residuals[row]) / computeScale(row));
    const meanError = updateMeanError(error);
    gain.fill(0);
    for (let j = 0; j < count; j++) {
      // Most regressors are indicators that are zero.
      if (x[j] === 0) continue;
      for (let i = 0; i < count; i++) gain[i] += covariance[j * count + i] * x[j];
    }
    // Overlapping errors repeat much the same evidence `horizon` times.
    const stepSize = 1 / (horizon + dot(gain, x));
    for (let i = 0; i < count; i++) {
      const step = stepSize * gain[i];
      if (step === 0) continue;
      if (meanError > 0) weights[i] += step * (error / meanError - 1);
      for (let j = 0; j < count; j++) covariance[i * count + j] -= step * gain[j];
    }
  }

  const scales = new Float64Array(baseScales.length);
  for (let row = 0; row < scales.length; row++) {
    if (row >= horizon) learnRow(row - horizon);
    scales[row] = computeScale(row);
  }
  return scales;
}
