// The learners that run along the target's one-step returns.
import {
  fitArima,
  fitArimaGarch,
  fitGarch,
  type GarchForecastOptions,
  predictArima,
  predictArimaGarch,
  predictGarch,
} from '@gold/baselines';
import type { FeatureTable } from '../../pipeline/feature-table.ts';
import type { Learner } from './learner.ts';

function createReturnsLearner<Model>(
  name: string,
  fit: (returns: Float64Array, table: FeatureTable) => Model,
  predict: (model: Model, returns: Float64Array, options: GarchForecastOptions, table: FeatureTable) => Float64Array,
): Learner<Model> {
  return {
    name,
    unit: 'return',
    fit: (table) => fit(table.lastReturn, table),
    predict: (model, table, from, { horizon, seed, settings: { quantiles: levels } }) =>
      predict(model, table.lastReturn, { horizon, levels, seed }, table).subarray(from * levels.length),
  };
}

/** The features back in the unit of returns, which is what a regression on returns needs. */
function computeExogenous({ features, columns, volatility }: FeatureTable): Float64Array {
  return Float64Array.from(features, (value, i) => value * volatility[Math.floor(i / columns.length)]);
}

export const garch: Learner = createReturnsLearner('garch', (returns) => fitGarch(returns), predictGarch);
export const gjrGarch: Learner = createReturnsLearner(
  'gjr-garch',
  (returns) => fitGarch(returns, { asymmetric: true }),
  predictGarch,
);
export const arima: Learner = createReturnsLearner(
  'arima',
  (returns) => fitArima(returns),
  (model, returns, { horizon, levels }) => predictArima(model, returns, { horizon, levels }),
);
export const arimaGarch: Learner = createReturnsLearner(
  'arima-garch',
  (returns) => fitArimaGarch(returns),
  predictArimaGarch,
);
export const arimax: Learner = createReturnsLearner(
  'arimax',
  (returns, table) => fitArima(returns, { exogenous: computeExogenous(table) }),
  (model, returns, { horizon, levels }, table) =>
    predictArima(model, returns, { horizon, levels, exogenous: computeExogenous(table) }),
);
