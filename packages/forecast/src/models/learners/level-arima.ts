// ARIMA(p, 1, q) on the prices themselves. `arima` and `arima-garch` model the returns of the study's transform.
import { fitArima, fitArimaGarch, predictArima, predictArimaGarch } from '@gold/baselines';
import type { Learner } from './learner.ts';
import { convertLevelsToReturns } from './level-to-return.ts';

type ForecastOptions = { of: 'value'; horizon: number; levels: number[] };

function createLevelLearner<Model>(
  name: string,
  fit: (prices: Float64Array, options: { d: 1 }) => Model,
  predict: (model: Model, prices: Float64Array, options: ForecastOptions) => Float64Array,
): Learner<Model> {
  return {
    name,
    unit: 'return',
    fit: ({ prices }) => fit(prices, { d: 1 }),
    predict(model, { prices }, from, { horizon, settings }) {
      const levels = settings.quantiles;
      const forecasts = predict(model, prices, { of: 'value', horizon, levels }).subarray(from * levels.length);
      return convertLevelsToReturns(forecasts, prices.subarray(from), settings);
    },
  };
}

export const LEVEL_ARIMA_LEARNERS: Learner[] = [
  createLevelLearner('arima on levels', fitArima, predictArima),
  createLevelLearner('arima-garch on levels', fitArimaGarch, predictArimaGarch),
];
