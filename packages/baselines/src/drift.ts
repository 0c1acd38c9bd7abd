import { checkFinite, checkNoOptions, checkOptions, checkSameLength, mean } from '@gold/internal';
import { checkModel } from './check-model.ts';
import { checkVolatility } from './check-volatility.ts';
import { fitNaive, type NaiveModel, predictNaive } from './naive.ts';
import { OPTION_ALIASES } from './option-aliases.ts';

export interface DriftModel extends NaiveModel {
  /** The mean return. */
  drift: number;
}

/**
 * A random walk with drift: the naive forecast, centred on the mean of the past returns instead of on zero.
 *
 * @example predictDrift(fitDrift(returns, volatility), [0.01]) // five quantiles of the next return
 */
export function fitDrift(
  returns: ArrayLike<number>,
  volatility: ArrayLike<number>,
  options: { levels?: readonly number[] } = {},
): DriftModel {
  checkOptions('fitDrift', options, ['levels'], OPTION_ALIASES);
  checkFinite('fitDrift', 'returns', returns);
  checkFinite('fitDrift', 'volatility', volatility);
  checkSameLength('fitDrift', { returns, volatility });
  const drift = mean(returns);
  const rest = Float64Array.from(returns).map((value) => value - drift);
  return { ...fitNaive(rest, volatility, options), drift };
}

/** Quantiles of the return, rows × levels. */
export function predictDrift(model: DriftModel, volatility: ArrayLike<number>): Float64Array {
  checkNoOptions('predictDrift', arguments[2]);
  checkModel('predictDrift', model, ['shape', 'drift']);
  checkVolatility('predictDrift', volatility);
  return predictNaive(model, volatility).map((value) => model.drift + value);
}
