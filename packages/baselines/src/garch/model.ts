import type { Convergence } from '../solver-options.ts';

/**
 * With `shock = return - mean`, the next variance is `omega + (alpha + gamma × [shock < 0]) × shock² + beta × variance`.
 * Everything is in the unit of the returns.
 */
export interface GarchParameters {
  mean: number;
  omega: number;
  alpha: number;
  /** The extra weight of a negative shock. Zero unless the model is asymmetric. */
  gamma: number;
  beta: number;
  /** The degrees of freedom of Student-t errors; null for normal ones. */
  nu: number | null;
  /** Stands for the variance and the squared shock before the first row. */
  backcast: number;
}

export interface GarchModel extends GarchParameters, Convergence {
  logLikelihood: number;
}

/** The keys that a forecast reads, besides `nu`, which may be null. */
export const GARCH_KEYS: (keyof GarchParameters)[] = ['mean', 'omega', 'alpha', 'gamma', 'beta', 'backcast'];

/** The fraction of today's variance that is expected to last until tomorrow. */
export function computePersistence({ alpha, gamma, beta }: GarchParameters): number {
  return alpha + gamma / 2 + beta;
}

export function computeFirstVariance(model: GarchParameters): number {
  return model.omega + computePersistence(model) * model.backcast;
}

export function computeNextVariance(model: GarchParameters, variance: number, shock: number): number {
  // This is the shock if it is negative and else zero, without a branch that cannot be predicted.
  const negativeShock = (shock - Math.abs(shock)) / 2;
  return (
    model.omega + model.alpha * shock * shock + model.gamma * negativeShock * negativeShock + model.beta * variance
  );
}

/** Entry `t` is the variance of return `t + 1`, given returns `0..t`. */
export function filterVariances(model: GarchParameters, returns: Float64Array): Float64Array {
  const variances = new Float64Array(returns.length);
  let variance = computeFirstVariance(model);
  for (let t = 0; t < returns.length; t++) {
    variance = computeNextVariance(model, variance, returns[t] - model.mean);
    variances[t] = variance;
  }
  return variances;
}
