// Alternatives to the linear quantile regression, on the same row of features.
import {
  fitLeastSquares,
  fitNaive,
  fitQuantileBoosting,
  fitQuantileForest,
  type LeastSquaresModel,
  predictLeastSquares,
  predictQuantileBoosting,
  predictQuantileForest,
  type QuantileBoostingModel,
  type QuantileForestModel,
} from '@gold/baselines';
import { readFeatures } from '../../pipeline/feature-table.ts';
import type { Learner } from './learner.ts';

const getLookback = (): number => 0;

/** Least squares, with the quantiles of its residuals around it. */
export const regression: Learner<{ model: LeastSquaresModel; offsets: number[] }> = {
  name: 'regression',
  getLookback,
  fit({ features }, outcomes, { settings }) {
    const model = fitLeastSquares(features, outcomes);
    const residuals = predictLeastSquares(model, features).map((fitted, row) => outcomes[row] - fitted);
    const unitScale = residuals.map(() => 1);
    return { model, offsets: fitNaive(residuals, unitScale, { levels: settings.quantiles }).shape };
  },
  predict: ({ model, offsets }, table, from) =>
    [...predictLeastSquares(model, readFeatures(table, from))].flatMap((mean) =>
      offsets.map((offset) => mean + offset),
    ),
};

export const forest: Learner<QuantileForestModel> = {
  name: 'forest',
  getLookback,
  fit: ({ features }, outcomes, { seed }) => fitQuantileForest(features, outcomes, { seed }),
  predict: (model, table, from, { settings }) =>
    predictQuantileForest(model, readFeatures(table, from), { levels: settings.quantiles }),
};

export const boosting: Learner<QuantileBoostingModel> = {
  name: 'boosting',
  getLookback,
  fit: ({ features }, outcomes, { seed, settings }) =>
    fitQuantileBoosting(features, outcomes, { levels: settings.quantiles, seed }),
  predict: (model, table, from) => predictQuantileBoosting(model, readFeatures(table, from)),
};
