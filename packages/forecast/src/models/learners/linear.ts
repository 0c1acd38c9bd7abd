import { fitLinear, type LinearModel, predictLinear } from '@gold/baselines';
import { selectQuantile } from '@gold/internal';
import { quantileDistribution } from '@gold/metrics';
import { readFeatures } from '../../pipeline/feature-table.ts';
import { chooseRidges, MAX_RIDGE } from './choose-ridges.ts';
import type { Learner } from './learner.ts';

/** With this many separate outcomes, the drift and the slopes are not shrunk. */
export const MIN_SEPARATE_OUTCOMES: number = 40;
/** Markets' standardised returns have so similar a shape that a random walk's counts for this many outcomes. */
const SHAPE_PRIOR_OUTCOMES = 250;
/** Nine in ten of a random walk's moves are within this many deviations. */
const NORMAL_95TH_PERCENTILE = 1.645;
/** The drift and the spread are both estimates, and each adds about 1 / count to the variance of a forecast's error. */
const ESTIMATE_COUNT = 2;
/** With fewer outcomes the fit is nearly the random walk's, whose error no longer grows. */
const MIN_ERROR_OUTCOMES = 10;

/**
 * Linear quantile regression on the latest row. A few separate outcomes, as a long horizon leaves, show only the drift
 * and the spread of that sample. So the fit is shrunk towards a random walk's quantiles, and widened by its own error.
 */
export const linear: Learner<LinearModel> = {
  name: 'linear',
  getLookback: () => 0,
  fit(table, outcomes, { horizon, settings: { quantiles: levels, transform } }) {
    const ridge = chooseRidges(table, outcomes, horizon);
    const model = fitLinear(table.features, outcomes, { levels, ridge });
    const count = table.rows / horizon;
    const weight = Math.min(1, count / MIN_SEPARATE_OUTCOMES);
    // Where a feature explains the outcomes, what is left is narrower than a random walk.
    const isRandomWalk = transform !== 'difference' && ridge.every((value) => value === MAX_RIDGE * horizon);
    const shapeWeight = isRandomWalk ? count / (count + SHAPE_PRIOR_OUTCOMES) : weight;
    const drift = selectQuantile(outcomes.slice(), 0.5);
    const { quantile } = quantileDistribution([-NORMAL_95TH_PERCENTILE, NORMAL_95TH_PERCENTILE], [0.05, 0.95]);
    const widening = Math.sqrt(1 + ESTIMATE_COUNT / Math.max(count, MIN_ERROR_OUTCOMES));
    const coefficients = model.coefficients.map(([intercept, ...slopes], k) => [
      weight * drift + widening * (shapeWeight * (intercept - drift) + (1 - shapeWeight) * quantile(levels[k])),
      ...slopes.map((slope) => weight * slope),
    ]);
    return { ...model, coefficients };
  },
  predict: (model, table, from) => predictLinear(model, readFeatures(table, from)),
};
