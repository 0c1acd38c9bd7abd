import type { Convergence } from '../solver-options.ts';

export interface Arma {
  ar: number[];
  ma: number[];
}

/**
 * A regression with ARMA errors on the series after `d` differences, `w`:
 *
 * - `w[t] = mean + slopes · (inputs[t - 1] - inputMeans) + u[t]`
 * - `u[t] = ar[0] u[t - 1] + ... + e[t] + ma[0] e[t - 1] + ...`
 */
export interface ArimaModel extends Arma, Convergence {
  d: number;
  mean: number;
  slopes: number[];
  inputMeans: number[];
  /** The variance of `e`. */
  variance: number;
  /** The variance of the inputs' term, which is unknown more than one step ahead. */
  inputVariance: number;
  logLikelihood: number;
  aic: number;
  bic: number;
}

/** The keys that a forecast reads. */
export const ARIMA_KEYS: (keyof ArimaModel)[] = [
  'ar',
  'ma',
  'd',
  'mean',
  'slopes',
  'inputMeans',
  'variance',
  'inputVariance',
];

/** The first row of the series that has `d` differences and, where there are inputs, a row of them before it. */
export function getFirstRow(d: number, inputs: number): number {
  return Math.max(d, Math.min(inputs, 1));
}

/** Keeps the length, by taking the series to be flat before its start. */
export function computeDifference(series: Float64Array): Float64Array {
  return series.map((value, t) => (t > 0 ? value - series[t - 1] : 0));
}

/** The series, then its differences of each order up to `d`. */
export function listDifferences(series: Float64Array, d: number): Float64Array[] {
  const all = [series];
  for (let order = 0; order < d; order++) all.push(computeDifference(all[order]));
  return all;
}
