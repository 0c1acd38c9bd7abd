import { checkNoOptions, checkNumber, checkOptions } from '@gold/internal';
import { checkModel } from '../check-model.ts';
import { readFeatures, readTraining } from '../features.ts';
import { loadStandardised, loadStandardisedTable } from '../numerics/standardise.ts';
import { withWorkspace } from '../numerics/workspace.ts';
import { OPTION_ALIASES } from '../option-aliases.ts';
import { evaluateLine, restoreUnits } from './line.ts';
import { solveTable } from './solve-least-squares.ts';

export interface LeastSquaresOptions {
  /** Adds `ridge` times the sum of squared slopes, with `x` standardised, to the summed squared error. Default: 0. */
  ridge?: number;
}

export interface LeastSquaresModel {
  /** The intercept, and then one slope for each feature. */
  coefficients: number[];
}

/**
 * Linear regression by least squares. Costs about rows × features² operations. A feature that is constant up to
 * rounding error gets a slope of zero, and collinear features share theirs.
 *
 * @param x rows × features
 * @example predictLeastSquares(fitLeastSquares([1, 2, 3], [2, 4, 6]), [4]) // [8]
 */
export function fitLeastSquares(
  x: ArrayLike<number>,
  y: ArrayLike<number>,
  options: LeastSquaresOptions = {},
): LeastSquaresModel {
  checkOptions('fitLeastSquares', options, ['ridge'], OPTION_ALIASES);
  const { ridge = 0 } = options;
  const data = readTraining('fitLeastSquares', x, y);
  checkNumber('fitLeastSquares', 'ridge', ridge, 0);
  return withWorkspace((workspace) => {
    const { table, scalings } = loadStandardisedTable(workspace, data, 0);
    const target = loadStandardised(workspace, data.y);
    const slopes = solveTable(workspace, table, data.features, target.address, ridge);
    return { coefficients: restoreUnits([0, ...slopes], scalings, target) };
  });
}

/** The expected outcome of each row. */
export function predictLeastSquares(model: LeastSquaresModel, x: ArrayLike<number>): Float64Array {
  checkNoOptions('predictLeastSquares', arguments[2]);
  checkModel('predictLeastSquares', model, ['coefficients']);
  const { coefficients } = model;
  return evaluateLine(coefficients, readFeatures('predictLeastSquares', x, coefficients.length - 1));
}
