import { checkOptions } from '@gold/internal';
import { checkModel } from '../check-model.ts';
import { estimateGarch } from '../garch/estimate.ts';
import {
  GARCH_OPTIONS,
  type GarchForecastOptions,
  type GarchOptions,
  readGarchOptions,
  readSeed,
} from '../garch/garch-options.ts';
import { computeFirstVariance, filterVariances, GARCH_KEYS, type GarchModel } from '../garch/model.ts';
import { computeSumQuantiles } from '../garch/sum-quantiles.ts';
import { OPTION_ALIASES } from '../option-aliases.ts';
import type { Convergence } from '../solver-options.ts';
import { ARIMA_OPTIONS, type ArimaOptions, estimateArima } from './fit-arima.ts';
import { type ArimaModel, listDifferences } from './model.ts';
import { ARIMA_FORECAST_OPTIONS, type ArimaForecastOptions, runArima } from './run-arima.ts';

export interface ArimaGarchModel extends Convergence {
  arima: ArimaModel;
  /** Of the ARIMA's one-step errors. */
  garch: GarchModel;
}

/**
 * ARIMA for the mean and GARCH for its errors, in two steps: `fitArima`, and then `fitGarch` on its one-step errors.
 * Takes the options of both.
 *
 * @example predictArimaGarch(fitArimaGarch(returns), returns, { horizon: 5 })
 */
export function fitArimaGarch(series: ArrayLike<number>, options: ArimaOptions & GarchOptions = {}): ArimaGarchModel {
  checkOptions('fitArimaGarch', options, [...new Set([...ARIMA_OPTIONS, ...GARCH_OPTIONS])], OPTION_ALIASES);
  const settings = readGarchOptions('fitArimaGarch', options);
  const arima = estimateArima('fitArimaGarch', series, options);
  const { shocks } = runArima('fitArimaGarch', arima, series, { exogenous: options.exogenous });
  // The ARMA terms spread the zero changes of a stale series out in its shocks, so the changes are checked too.
  const changes = listDifferences(Float64Array.from(series), Math.max(arima.d, 1)).slice(Math.min(arima.d, 1));
  const garch = estimateGarch(shocks, settings, [shocks, ...changes]);
  return { arima, garch, converged: arima.converged && garch.converged };
}

/** As `predictArima`, but with the coming shocks distributed as in `predictGarch`. */
export function predictArimaGarch(
  model: ArimaGarchModel,
  series: ArrayLike<number>,
  options: ArimaForecastOptions & GarchForecastOptions = {},
): Float64Array {
  checkOptions('predictArimaGarch', options, [...ARIMA_FORECAST_OPTIONS, 'seed'], OPTION_ALIASES);
  checkModel('predictArimaGarch', model, ['arima', 'garch']);
  const { arima, garch } = model;
  checkModel('predictArimaGarch', garch, GARCH_KEYS);
  const { centres, first, shocks, ...sum } = runArima('predictArimaGarch', arima, series, options);
  const variances = new Float64Array(centres.length).fill(computeFirstVariance(garch));
  variances.subarray(first).set(filterVariances(garch, shocks));
  const seed = readSeed('predictArimaGarch', options);
  const quantiles = computeSumQuantiles(garch, variances, sum.weights, sum.levels, seed, sum.inputVariance);
  return quantiles.map((value, i) => value + centres[Math.floor(i / sum.levels.length)]);
}
