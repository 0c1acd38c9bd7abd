import { dot } from '@gold/internal';
import { removeProjection, standardiseColumn } from '../../pipeline/dependence.ts';
import { type FeatureTable, readColumn } from '../../pipeline/feature-table.ts';

/** Most inputs say nothing about the next return, so a slope starts with a strong penalty. */
export const MAX_RIDGE: number = 3000;
/** The squared t-statistic from which the penalty falls. */
const MIN_T_SQUARED = 9;
/** The density of a standard outcome at its median: the weight of one row against the ridge. */
const ROW_WEIGHT = 0.4;
/** A feature with a smaller share of its variance left by those already selected adds nothing but rounding. */
const MIN_VARIANCE_SHARE = 1e-4;

/**
 * A ridge for each feature, by forward selection. The feature that best explains what the earlier ones left gets a
 * smaller ridge the further it lies past three standard errors, until none does. So a signal that shows only in the
 * difference of two correlated features is found too.
 */
export function chooseRidges(table: FeatureTable, outcomes: Float64Array, horizon: number): number[] {
  const { rows } = table;
  const ridges = table.columns.map(() => MAX_RIDGE * horizon);
  let columns = table.columns.map((_, index) => standardiseColumn(readColumn(table, index)));
  let residuals = standardiseColumn(outcomes);
  for (const _step of table.columns) {
    const residualSquares = dot(residuals, residuals);
    const candidates = columns.map((column, index) => {
      const squares = dot(column, column);
      const rSquared =
        squares > MIN_VARIANCE_SHARE * rows ? dot(column, residuals) ** 2 / (squares * residualSquares) || 0 : 0;
      // Overlapping outcomes hold `horizon` times less evidence than their number suggests.
      return { index, squares, tSquared: ((rows / horizon) * rSquared) / Math.max(1 - rSquared, 1e-9) };
    });
    const { index, squares, tSquared } = candidates.reduce((a, b) => (b.tSquared > a.tSquared ? b : a));
    if (tSquared <= MIN_T_SQUARED) break;
    ridges[index] = Math.min(ridges[index], (ROW_WEIGHT * squares * MIN_T_SQUARED) / (tSquared - MIN_T_SQUARED));
    const selected = columns[index];
    columns = columns.map((column) => removeProjection(column, selected));
    residuals = removeProjection(residuals, selected);
  }
  return ridges;
}
