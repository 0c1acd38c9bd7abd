import { checkNoOptions, checkOptions, readSignal } from '@gold/internal';
import { checkModel } from '../check-model.ts';
import { checkSpread } from '../check-spread.ts';
import { readForecastOptions } from '../forecast-options.ts';
import { OPTION_ALIASES } from '../option-aliases.ts';
import { estimateGarch } from './estimate.ts';
import {
  GARCH_OPTIONS,
  type GarchForecastOptions,
  type GarchOptions,
  readGarchOptions,
  readSeed,
} from './garch-options.ts';
import { filterVariances, GARCH_KEYS, type GarchModel } from './model.ts';
import { computeSumQuantiles } from './sum-quantiles.ts';

const MIN_ROWS = 10;

/**
 * GARCH(1,1) (Bollerslev 1986) or GJR-GARCH (Glosten, Jagannathan and Runkle 1993) with a constant mean, by maximum
 * likelihood, with the start-up value and the constraints of Python's `arch`. The returns may be in any unit.
 * Needs 10 of them. Constant returns get a volatility near 1e-8 of their value, and the weights of `ewmaVolatility`.
 * If 8% or more of the returns are equal, the variance is fitted by the normal quasi-likelihood and shrunk towards
 * those weights, and `nu` comes from the kurtosis.
 *
 * @example predictGarch(fitGarch(returns), returns, { horizon: 5 }).slice(-5) // quantiles of next week's return
 */
export function fitGarch(returns: ArrayLike<number>, options: GarchOptions = {}): GarchModel {
  checkOptions('fitGarch', options, GARCH_OPTIONS, OPTION_ALIASES);
  const series = readSignal('fitGarch', 'returns', returns, MIN_ROWS);
  checkSpread('fitGarch', 'returns', series);
  return estimateGarch(series, readGarchOptions('fitGarch', options), [series]);
}

/**
 * Runs the model along `returns`. Row `t` of the result (rows × levels) holds the quantiles of the sum of returns
 * `t + 1` to `t + horizon`, from returns `0..t` alone.
 *
 * One step ahead they are exact. Further ahead they are those of the model's own distribution of the sum, from one
 * simulation of 32,768 paths that all rows share; so levels beyond 0.001 and 0.999 are inaccurate.
 */
export function predictGarch(
  model: GarchModel,
  returns: ArrayLike<number>,
  options: GarchForecastOptions = {},
): Float64Array {
  checkOptions('predictGarch', options, ['horizon', 'levels', 'seed'], OPTION_ALIASES);
  checkModel('predictGarch', model, GARCH_KEYS);
  const { horizon, levels } = readForecastOptions('predictGarch', options);
  const variances = filterVariances(model, readSignal('predictGarch', 'returns', returns, 0));
  return computeSumQuantiles(
    model,
    variances,
    new Array<number>(horizon).fill(1),
    levels,
    readSeed('predictGarch', options),
  );
}

/** Entry `t` is the standard deviation of return `t + 1`, given `returns[0..t]`. */
export function garchVolatility(model: GarchModel, returns: ArrayLike<number>): Float64Array {
  checkNoOptions('garchVolatility', arguments[2]);
  checkModel('garchVolatility', model, GARCH_KEYS);
  return filterVariances(model, readSignal('garchVolatility', 'returns', returns, 0)).map(Math.sqrt);
}
