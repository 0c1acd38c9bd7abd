import { dot } from '@gold/internal';
import { findLowest, minimise, type Objective } from '../numerics/minimise.ts';
import { subtractFit } from '../numerics/subtract-fit.ts';
import { solveLeastSquares } from '../regression/solve-least-squares.ts';
import { convertPartials } from './arma.ts';
import { allocateFilterStorage, createFilter, whiten } from './kalman.ts';
import type { Arma } from './model.ts';

/** Standardised outcomes, the columns that they are regressed on, and the least-squares coefficients. */
export interface Regression {
  y: Float64Array;
  columns: Float64Array[];
  coefficients: number[];
}

/** The partial autocorrelations of the two polynomials. */
export type Partials = Arma;

export interface Estimate extends Arma {
  partials: Partials;
  coefficients: number[];
  variance: number;
  /** The mean negative log-likelihood of a row. */
  value: number;
  converged: boolean;
}

const MAX_PARTIAL = 0.9999;
/** The alternation ends when a round raises the log-likelihood by less than this. */
const MIN_GAIN = 1e-5;
const SLOPE_STEP = 1e-8;
const TOLERANCE = 1e-10;
/** Keeps the likelihood of an exact fit finite. */
const MIN_VARIANCE = 1e-16;

function toArma({ ar, ma }: Partials): Arma {
  return { ar: convertPartials(ar), ma: convertPartials(ma).map((value) => -value) };
}

type Likelihood = (partials: Partials) => { value: number; variance: number };

/** The exact Gaussian likelihood of `errors` under ARMAs of one order, each at the best variance for its shocks. */
function createLikelihood(errors: Float64Array, order: Partials): Likelihood {
  const rows = errors.length;
  const storage = allocateFilterStorage(order, rows);
  const shocks = new Float64Array(rows);
  return (partials) => {
    const filter = createFilter(toArma(partials), rows, storage);
    whiten(filter, errors, shocks);
    const variance = Math.max(MIN_VARIANCE, dot(shocks, shocks) / rows);
    let determinant = 1;
    for (let t = 0; t < filter.variances.length; t++) determinant *= filter.variances[t];
    return { value: (Math.log(2 * Math.PI * variance) + 1 + Math.log(determinant) / rows) / 2, variance };
  };
}

function fitErrors(errors: Float64Array, starts: Partials[], maxIterations: number): Omit<Estimate, 'coefficients'> {
  const likelihood = createLikelihood(errors, starts[0]);
  const p = starts[0].ar.length;
  const splitPoint = (point: number[]): Partials => ({ ar: point.slice(0, p), ma: point.slice(p) });
  const objective: Objective = (point) => {
    const { value } = likelihood(splitPoint(point));
    const computeSlope = (at: number, i: number): number =>
      (likelihood(splitPoint(point.with(i, at + SLOPE_STEP))).value - value) / SLOPE_STEP;
    return { value, gradient: () => point.map(computeSlope) };
  };
  const bounds = [...starts[0].ar, ...starts[0].ma].map((): [number, number] => [-MAX_PARTIAL, MAX_PARTIAL]);
  const minima = starts.map(({ ar, ma }) =>
    minimise(objective, [...ar, ...ma], bounds, { maxIterations, tolerance: TOLERANCE }),
  );
  const { point, converged } = findLowest(minima);
  const partials = splitPoint(point);
  return { ...toArma(partials), partials, ...likelihood(partials), converged };
}

function computeResiduals({ y, columns }: Regression, coefficients: number[]): Float64Array {
  const errors = y.slice();
  subtractFit(errors, columns, coefficients);
  return errors;
}

/**
 * Maximum likelihood, by alternation: the ARMA for the regression's errors, then the regression by generalised least squares
 * under that ARMA. The two sets of parameters hardly interact, so a few rounds are enough.
 */
export function estimateArma(regression: Regression, starts: Partials[], maxIterations: number): Estimate {
  const { y, columns, coefficients } = regression;
  let best: Estimate = {
    ...fitErrors(computeResiduals(regression, coefficients), starts, maxIterations),
    coefficients,
  };
  if (columns.length === 0) return best;
  for (let round = 0; round < maxIterations; round++) {
    const filter = createFilter(best, y.length);
    const whitened = columns.map((column) => whiten(filter, column));
    const refined = solveLeastSquares(whitened, whiten(filter, y));
    const next = {
      ...fitErrors(computeResiduals(regression, refined), [best.partials], maxIterations),
      coefficients: refined,
    };
    const gain = (best.value - next.value) * y.length;
    if (gain > 0) best = next;
    if (!(gain > MIN_GAIN)) return best;
  }
  return { ...best, converged: false };
}
