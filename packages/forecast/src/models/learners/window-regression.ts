import { InputError } from '@gold/internal';
import * as z from 'zod';
import { windowSchema } from '../../features/windows.ts';
import type { FeatureTable } from '../../pipeline/feature-table.ts';
import { getTransform } from '../../study/transform.ts';
import { validate } from '../../study/validate.ts';
import { estimatorSchema, type FittedEstimator, fitEstimator, predictEstimator } from './estimator.ts';
import type { Learner } from './learner.ts';
import { convertLevelsToReturns } from './level-to-return.ts';

const NAME = 'window regression';

const optionsSchema = z.strictObject({
  estimator: estimatorSchema,
  window: windowSchema,
  target: z.enum(['return', 'level', 'components']),
});

/**
 * `window` is that of the `windows` stage. `target` is what the estimator learns: the `return`, or the price's `level`.
 * With `components`, one estimator learns each series' level from its own window, and their forecasts add up to the price.
 */
export type WindowRegressionOptions = z.output<typeof optionsSchema>;

/** The input of each estimator, for the rows from `from` on. */
function listInputs({ windows, rows }: FeatureTable, from: number, options: WindowRegressionOptions): Float64Array[] {
  const seriesCount = (windows?.length ?? 0) / rows / options.window;
  if (!windows || !Number.isInteger(seriesCount))
    throw new InputError(`${NAME}: it must follow a "windows" stage whose window is ${options.window}`);
  const x = windows.subarray(from * options.window * seriesCount);
  if (options.target !== 'components') return [x];
  return Array.from({ length: seriesCount }, (_, series) => x.filter((_value, i) => i % seriesCount === series));
}

/** An estimator on the table's `windows`. A point forecast is repeated for every quantile level. */
export const windowRegression: Learner<FittedEstimator[], WindowRegressionOptions> = {
  name: NAME,
  unit: 'return',
  getLookback: () => 0,
  async fit(table, returns, { horizon, settings, options }) {
    const { estimator, window, target } = validate(optionsSchema, options);
    const { addReturn } = getTransform(settings);
    function computeOutcomes(x: Float64Array): Float64Array {
      if (target === 'return') return returns;
      if (target === 'level') return returns.map((value, row) => addReturn(table.prices[row], value));
      // A component's outcome is the newest value of a later window, which the last `horizon` rows lack.
      return returns.subarray(horizon).map((_, row) => x[(row + horizon + 1) * window - 1]);
    }
    const estimators: FittedEstimator[] = [];
    for (const x of listInputs(table, 0, options)) {
      const y = computeOutcomes(x);
      const training = x.subarray(0, (y.length * x.length) / table.rows);
      estimators.push(await fitEstimator(estimator, training, y, { ...settings, window }));
    }
    return estimators;
  },
  async predict(estimators, table, from, { settings, options }) {
    const [rowCount, levelCount] = [table.rows - from, settings.quantiles.length];
    const sums = new Float64Array(rowCount * levelCount);
    for (const [index, x] of listInputs(table, from, options).entries()) {
      const values = await predictEstimator(estimators[index], x);
      if (values.length !== rowCount && values.length !== sums.length)
        throw new InputError(
          `${NAME}: the estimator's quantiles must be the study's, ${settings.quantiles.join(', ')}`,
        );
      const repeatCount = sums.length / values.length;
      for (let i = 0; i < sums.length; i++) sums[i] += values[Math.floor(i / repeatCount)];
    }
    return options.target === 'return' ? sums : convertLevelsToReturns(sums, table.prices.subarray(from), settings);
  },
};
