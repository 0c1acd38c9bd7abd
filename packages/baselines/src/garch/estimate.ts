import { isConstant, standardDeviation } from '@gold/internal';
import { findLowest, type Minimum, minimise, type Objective } from '../numerics/minimise.ts';
import { computeFlatScale, standardise } from '../numerics/standardise.ts';
import type { GarchOptions } from './garch-options.ts';
import { computeGarchLoss } from './likelihood.ts';
import { computeFirstVariance, filterVariances, type GarchModel, type GarchParameters } from './model.ts';
import { measurePointMass } from './point-mass.ts';

/** Pairs of alpha and beta. Short series often have a second maximum, far from the usual one. */
const STARTS = [
  [0.005, 0.99],
  [0.08, 0.88],
  [0.15, 0.2],
];
const [MIN_NU, MAX_NU, START_NU] = [2.05, 500, 8];
const [MIN_OMEGA, MAX_OMEGA] = [1e-8, 10];
/** Returns that are constant identify no parameter. With these weights the forecast still widens once they move. */
const RISK_METRICS = { alpha: 0.06, gamma: 0, beta: 0.94 };

/** The convention of Python's `arch`: the first 75 squares, with weights that fall by 0.94 a row. */
function computeBackcast(shocks: Float64Array): number {
  let [sum, total, weight] = [0, 0, 1];
  for (const shock of shocks.subarray(0, 75)) {
    sum += weight * shock * shock;
    total += weight;
    weight *= 0.94;
  }
  return sum / total;
}

/**
 * Maximum likelihood on standardised returns, so that the unit cannot matter. The constraints (no negative weight, a
 * persistence of at most 1) form a box when alpha, the weight of negative shocks and beta each take a fraction of
 * what the ones before have left. The other coordinates are the mean, the root of omega and 1 / nu.
 */
function maximiseLikelihood(
  returns: Float64Array,
  { errors, asymmetric, maxIterations }: Required<GarchOptions>,
): GarchModel {
  const student = errors === 'student';
  const { values, centre, scale, constant } = standardise(returns);
  if (constant) {
    const omega = computeFlatScale(centre) ** 2;
    const flat = { ...RISK_METRICS, mean: centre, omega, nu: student ? START_NU : null, backcast: 0 };
    return { ...flat, logLikelihood: -returns.length * computeGarchLoss(flat, returns).value, converged: true };
  }

  const backcast = computeBackcast(values);
  const decode = ([mean, root, alpha, negativeFraction, betaFraction, tail]: number[]): GarchParameters => {
    const gamma = asymmetric ? negativeFraction * (2 - alpha) - alpha : 0;
    const beta = betaFraction * (1 - alpha - gamma / 2);
    return { mean, omega: root * root, alpha, gamma, beta, nu: student ? 1 / tail : null, backcast };
  };
  const encode = ([alpha, beta]: number[]): number[] => {
    return [0, Math.sqrt(1 - alpha - beta), alpha, alpha / (2 - alpha), beta / (1 - alpha), 1 / START_NU];
  };
  const objective: Objective = (point) => {
    const [, root, alpha, negativeFraction, betaFraction, tail] = point;
    const model = decode(point);
    const { value, slopes } = computeGarchLoss(model, values);
    const byGamma = asymmetric ? slopes.gamma - (betaFraction * slopes.beta) / 2 : 0;
    const gradient = [
      slopes.mean,
      2 * root * slopes.omega,
      slopes.alpha - betaFraction * slopes.beta - (1 + negativeFraction) * byGamma,
      (2 - alpha) * byGamma,
      (1 - alpha - model.gamma / 2) * slopes.beta,
      -slopes.nu / (tail * tail),
    ];
    return { value, gradient: () => gradient };
  };
  const bounds: [number, number][] = [
    [-Infinity, Infinity],
    [Math.sqrt(MIN_OMEGA), Math.sqrt(MAX_OMEGA)],
    [0, 1],
    [0, 1],
    [0, 1],
    [1 / MAX_NU, 1 / MIN_NU],
  ];
  const minima: Minimum[] = [];
  for (const start of STARTS)
    minima.push(minimise(objective, encode(start), bounds, { maxIterations, known: minima[0] }));
  const { point, value, converged } = findLowest(minima);

  const fitted = decode(point);
  return {
    ...fitted,
    mean: centre + scale * fitted.mean,
    omega: scale * scale * fitted.omega,
    backcast: scale * scale * backcast,
    logLikelihood: -returns.length * (value + Math.log(scale)),
    converged,
  };
}

/** The degrees of freedom of the Student-t with the kurtosis of the model's standardised shocks, 3 + 6 / (nu - 4). */
function matchKurtosis(model: GarchParameters, returns: Float64Array): number {
  const variances = filterVariances(model, returns);
  let [squares, fourthPowers] = [0, 0];
  for (let t = 0; t < returns.length; t++) {
    const square = (returns[t] - model.mean) ** 2 / (t > 0 ? variances[t - 1] : computeFirstVariance(model));
    squares += square;
    fourthPowers += square * square;
  }
  const excess = (returns.length * fourthPowers) / (squares * squares) - 3;
  return excess > 0 ? Math.min(MAX_NU, 4 + 6 / excess) : MAX_NU;
}

/**
 * Moves a fit by `weight` towards the RiskMetrics weights, both in beta and in how much of the variance follows recent
 * shocks. Omega is set so that the long-run variance is `variance`.
 */
function shrinkToRiskMetrics(model: GarchModel, weight: number, variance: number): GarchModel {
  const beta = (1 - weight) * model.beta + weight * RISK_METRICS.beta;
  const factor = model.beta < 1 ? ((1 - weight) * (1 - beta)) / (1 - model.beta) : 0;
  const alpha = factor * model.alpha + weight * (1 - beta);
  const gamma = factor * model.gamma;
  return { ...model, alpha, gamma, beta, omega: variance * Math.max(MIN_OMEGA, 1 - alpha - gamma / 2 - beta) };
}

/**
 * On a point mass the Student-t likelihood grows without bound as the variance shrinks. The normal quasi-likelihood
 * still estimates the variance consistently (Bollerslev and Wooldridge 1992), so it is used there, and nu follows from
 * the kurtosis. Only the returns outside the mass identify alpha and beta, so the fit is shrunk, by the size of the
 * mass, towards the weights that constant returns get.
 *
 * @param sources the series in which to look for a point mass: the returns, and any that they were derived from
 */
export function estimateGarch(
  returns: Float64Array,
  options: Required<GarchOptions>,
  sources: Float64Array[],
): GarchModel {
  const mass = options.errors === 'normal' || isConstant(returns) ? 0 : Math.max(...sources.map(measurePointMass));
  if (mass === 0) return maximiseLikelihood(returns, options);
  const normal = maximiseLikelihood(returns, { ...options, errors: 'normal' });
  const model = {
    ...shrinkToRiskMetrics(normal, mass, standardDeviation(returns) ** 2),
    nu: matchKurtosis(normal, returns),
  };
  return { ...model, logLikelihood: -returns.length * computeGarchLoss(model, returns).value };
}
