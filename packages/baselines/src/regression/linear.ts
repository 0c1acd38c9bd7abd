import { checkLevels, checkNoOptions, checkNumber, checkOptions, DEFAULT_LEVELS, InputError } from '@gold/internal';
import { checkModel } from '../check-model.ts';
import { readFeatures, readTraining } from '../features.ts';
import { mergeLevels } from '../numerics/merge-levels.ts';
import { loadStandardised, loadStandardisedTable } from '../numerics/standardise.ts';
import { withWorkspace } from '../numerics/workspace.ts';
import { OPTION_ALIASES } from '../option-aliases.ts';
import { type Convergence, readMaxIterations, type SolverOptions } from '../solver-options.ts';
import { evaluateLine, restoreUnits } from './line.ts';
import { computeRowNorms, solveQuantileRegression } from './quantile-regression.ts';
import { computeNormalMatrix } from './solve-least-squares.ts';

/** The duality gap for each row, which bounds the excess of the mean loss over its minimum. */
const MAX_ROW_GAP = 1e-10;
/** Keeps the equations solvable when features are collinear. */
const MIN_RIDGE = 1e-7;

export interface LinearOptions extends SolverOptions {
  levels?: readonly number[];
  /**
   * Adds `ridge / 2` times the sum of squared slopes to the summed pinball loss, with `x` and `y` standardised.
   * It weighs about as much as `2.5 × ridge` rows that show no effect. Give one for each feature, or one for all.
   */
  ridge?: number | readonly number[];
}

export interface LinearModel {
  /** For each level, the intercept and then one slope for each feature. */
  coefficients: number[][];
}

/**
 * Linear quantile regression, solved exactly for each level. Costs about rows × features² operations once, and on a
 * tall table about 50 × rows × features for each level.
 * A feature that is constant up to rounding error gets a slope of zero.
 *
 * @param x rows × features
 * @example predictLinear(fitLinear([1, 2, 3], [2, 4, 6], { levels: [0.5] }), [4]) // [8]
 */
export function fitLinear(
  x: ArrayLike<number>,
  y: ArrayLike<number>,
  options: LinearOptions = {},
): LinearModel & Convergence {
  checkOptions('fitLinear', options, ['levels', 'ridge', 'maxIterations'], OPTION_ALIASES);
  const { levels = DEFAULT_LEVELS, ridge = 0 } = options;
  const data = readTraining('fitLinear', x, y);
  checkLevels('fitLinear', 'levels', levels);
  const { rows, features } = data;
  const ridges =
    typeof ridge === 'object' && ridge !== null ? Array.from(ridge) : new Array<number>(features).fill(ridge);
  const maxIterations = readMaxIterations('fitLinear', options);
  if (ridges.length !== features)
    throw new InputError(`fitLinear: ridge has ${ridges.length} values for ${features} features`);
  for (const value of ridges) checkNumber('fitLinear', 'ridge', value, 0);

  return withWorkspace((workspace) => {
    const { table, scalings } = loadStandardisedTable(workspace, data, 1);
    const target = loadStandardised(workspace, data.y);
    workspace.view(table.address, rows).fill(1);
    const penalties = workspace.allocate(table.columnCount);
    workspace.view(penalties, table.columnCount).set(
      ridges.map((value) => Math.max(value, MIN_RIDGE)),
      1,
    );
    const problem = { table, outcomes: target.address, penalties, maxIterations, maxGap: MAX_ROW_GAP * rows };
    const summary = { gram: computeNormalMatrix(workspace, table), norms: computeRowNorms(workspace, table) };
    const fits = Array.from(levels, (level) => solveQuantileRegression(workspace, { ...problem, level }, summary));
    return {
      coefficients: fits.map(({ coefficients }) =>
        restoreUnits([...coefficients.subarray(0, features + 1)], scalings, target),
      ),
      converged: fits.every(({ converged }) => converged),
    };
  });
}

/** Quantiles, rows × levels. Each row is sorted, so that they never cross. */
export function predictLinear(model: LinearModel, x: ArrayLike<number>): Float64Array {
  checkNoOptions('predictLinear', arguments[2]);
  checkModel('predictLinear', model, ['coefficients']);
  const { coefficients } = model;
  const data = readFeatures('predictLinear', x, coefficients[0].length - 1);
  return mergeLevels(coefficients.map((line) => evaluateLine(line, data)));
}
