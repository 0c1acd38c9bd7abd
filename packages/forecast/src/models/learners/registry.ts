import type { FitJob } from '../../pipeline/job.ts';
import { createRegistry, type Registry } from '../../pipeline/registry.ts';
import type { Learner } from './learner.ts';
import { LEVEL_ARIMA_LEARNERS } from './level-arima.ts';
import { linear } from './linear.ts';
import { network } from './network.ts';
import { carry, drift, naive } from './no-change.ts';
import { boosting, forest, regression } from './regressions.ts';
import { seasonalNaive, seriesNetwork } from './seasonal.ts';
import { arima, arimaGarch, arimax, garch, gjrGarch } from './time-series.ts';
import { windowRegression } from './window-regression.ts';

export const LEARNERS: Registry<Learner> = createRegistry<Learner>(
  'learner',
  ['fit', 'predict'],
  [
    network,
    linear,
    naive,
    drift,
    carry,
    regression,
    forest,
    boosting,
    garch,
    gjrGarch,
    arima,
    arimaGarch,
    arimax,
    seasonalNaive,
    seriesNetwork,
    windowRegression,
    ...LEVEL_ARIMA_LEARNERS,
  ],
);

/**
 * Makes a learner available as a model of that name, and to the `learner` setting, which puts it in place of the
 * default model's network. It runs on the calling thread.
 */
export function registerLearner<State>(learner: Learner<State>): void {
  LEARNERS.register(learner);
}

export async function runFitJob({ learner, options, table, outcomes, context }: FitJob): Promise<unknown> {
  return LEARNERS.get(learner, 'learner').fit(table, outcomes, { ...context, options });
}
