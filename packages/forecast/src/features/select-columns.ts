import { measureDependence } from '../pipeline/dependence.ts';
import { type FeatureTable, readColumn, standardiseOutcomes } from '../pipeline/feature-table.ts';
import type { FitContext } from '../pipeline/job.ts';

/** The z-scores from which a column is kept. Each is passed by chance in about 3 of 1,000 columns. */
const MIN_SCORES = { linear: 3, nonLinear: 4.5, scale: 4.5 };

/**
 * For each candidate column, whether the training outcomes depend on it: alone, through its recent rows, or in a product
 * with another candidate or with the latest return.
 */
export function selectColumns(
  candidates: Float64Array[],
  training: FeatureTable,
  returns: Float64Array,
  { horizon, settings }: FitContext,
  minLinearScore: number = MIN_SCORES.linear,
): boolean[] {
  const latestReturn = training.columns.slice(0, 1).map(() => readColumn(training, 0));
  return measureDependence([...latestReturn, ...candidates], standardiseOutcomes(training, returns), {
    horizon,
    window: settings.network.window,
  })
    .slice(latestReturn.length)
    .map(
      ({ linear, nonLinear, scale }) =>
        linear > minLinearScore || nonLinear > MIN_SCORES.nonLinear || scale > MIN_SCORES.scale,
    );
}
