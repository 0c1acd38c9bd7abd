import { gammaln } from '@gold/internal/distributions';
import { computeFirstVariance, computeNextVariance, type GarchParameters } from './model.ts';

/** The mean negative log-likelihood of a row, and its slope in each parameter. */
export interface Loss {
  value: number;
  slopes: Record<'mean' | 'omega' | 'alpha' | 'gamma' | 'beta' | 'nu', number>;
}

/** A running product stays between these, far from underflow and overflow. */
const MIN_PRODUCT = 1e-200;
const MAX_PRODUCT = 1e200;

/** Minus the log density at zero of a Student-t with unit variance. */
function computeStudentConstant(nu: number): number {
  return gammaln(nu / 2) - gammaln((nu + 1) / 2) + Math.log(Math.PI * (nu - 2)) / 2;
}

/**
 * One pass, which carries the derivatives of the variance along with the variance. Returns the sums over the rows of the
 * log variance, the Student-t misfit, the weighted square, and twice the slope in mean, omega, alpha, gamma and beta.
 */
function sumTerms(model: GarchParameters, returns: Float64Array): Float64Array {
  const { mean, alpha, gamma, beta, backcast, nu } = model;
  const rows = returns.length;
  let variance = computeFirstVariance(model);
  let byMean = 0;
  let byOmega = 1;
  let byAlpha = backcast;
  let byGamma = backcast / 2;
  let byBeta = backcast;
  let meanSlope = 0;
  let omegaSlope = 0;
  let alphaSlope = 0;
  let gammaSlope = 0;
  let betaSlope = 0;
  let logVariances = 0;
  let misfit = 0;
  let weightedSquares = 0;
  // Logs are most of the cost, so each is taken of a product of many rows.
  let varianceProduct = 1;
  let misfitProduct = 1;
  const isStudent = nu !== null;
  const numerator = (nu ?? 0) + 1;
  const tailScale = (nu ?? 0) - 2;
  const tailInverse = 1 / tailScale;

  for (let t = 0; t < rows; t++) {
    const shock = returns[t] - mean;
    const precision = 1 / variance;
    const square = shock * shock * precision;
    // Student-t errors discount large shocks by this weight; all else is as for normal ones.
    const weight = isStudent ? numerator / (tailScale + square) : 1;
    const misfitFactor = isStudent ? 1 + square * tailInverse : 1;
    const nextVarianceProduct = varianceProduct * variance;
    const nextMisfitProduct = misfitProduct * misfitFactor;
    if (nextVarianceProduct > MIN_PRODUCT && nextVarianceProduct < MAX_PRODUCT && nextMisfitProduct < MAX_PRODUCT) {
      varianceProduct = nextVarianceProduct;
      misfitProduct = nextMisfitProduct;
    } else {
      logVariances += Math.log(varianceProduct) + Math.log(variance);
      misfit += Math.log(misfitProduct) + Math.log(misfitFactor);
      varianceProduct = 1;
      misfitProduct = 1;
    }
    weightedSquares += weight * square;

    const byVariance = (1 - weight * square) * precision;
    meanSlope += byVariance * byMean - 2 * weight * shock * precision;
    omegaSlope += byVariance * byOmega;
    alphaSlope += byVariance * byAlpha;
    gammaSlope += byVariance * byGamma;
    betaSlope += byVariance * byBeta;

    const negativeShock = (shock - Math.abs(shock)) / 2;
    byMean = beta * byMean - 2 * (alpha * shock + gamma * negativeShock);
    byOmega = beta * byOmega + 1;
    byAlpha = beta * byAlpha + shock * shock;
    byGamma = beta * byGamma + negativeShock * negativeShock;
    byBeta = beta * byBeta + variance;
    variance = computeNextVariance(model, variance, shock);
  }
  return Float64Array.of(
    logVariances + Math.log(varianceProduct),
    misfit + Math.log(misfitProduct),
    weightedSquares,
    meanSlope,
    omegaSlope,
    alphaSlope,
    gammaSlope,
    betaSlope,
  );
}

export function computeGarchLoss(model: GarchParameters, returns: Float64Array): Loss {
  const { nu } = model;
  const [logVariance, misfit, weightedSquare, mean, omega, alpha, gamma, beta] = sumTerms(model, returns).map(
    (sum) => sum / (2 * returns.length),
  );
  const slopes = { mean, omega, alpha, gamma, beta, nu: 0 };
  if (nu === null) return { value: logVariance + weightedSquare + Math.log(2 * Math.PI) / 2, slopes };
  const step = 1e-4 * (nu - 2);
  const constantSlope = (computeStudentConstant(nu + step) - computeStudentConstant(nu - step)) / (2 * step);
  slopes.nu = constantSlope + misfit - weightedSquare / (nu - 2);
  return { value: logVariance + (nu + 1) * misfit + computeStudentConstant(nu), slopes };
}
