import {
  checkFinite,
  checkLevels,
  checkNoOptions,
  checkOptions,
  checkSameLength,
  DEFAULT_LEVELS,
  InputError,
  quantileSorted,
} from '@gold/internal';
import { checkModel } from './check-model.ts';
import { checkVolatility } from './check-volatility.ts';
import { OPTION_ALIASES } from './option-aliases.ts';

export interface NaiveModel {
  /** The quantiles of a return in units of its volatility, one for each level. */
  shape: number[];
}

/**
 * No change, with quantiles from recent volatility: the past returns are divided by the volatility that was
 * forecast for each, and their quantiles are centred on a median of zero.
 *
 * @example predictNaive(fitNaive(returns, volatility), [0.01]) // five quantiles of the next return
 */
export function fitNaive(
  returns: ArrayLike<number>,
  volatility: ArrayLike<number>,
  options: { levels?: readonly number[] } = {},
): NaiveModel {
  checkOptions('fitNaive', options, ['levels'], OPTION_ALIASES);
  const { levels = DEFAULT_LEVELS } = options;
  checkFinite('fitNaive', 'returns', returns);
  checkFinite('fitNaive', 'volatility', volatility);
  checkSameLength('fitNaive', { returns, volatility });
  checkLevels('fitNaive', 'levels', levels);
  const standardised = Float64Array.from(returns, (value, i) => {
    if (volatility[i] <= 0)
      throw new InputError(`fitNaive: volatility[${i}] is ${volatility[i]}, but must be positive`);
    return value / volatility[i];
  }).sort();
  const median = quantileSorted(standardised, 0.5);
  return { shape: Array.from(levels, (level) => quantileSorted(standardised, level) - median) };
}

/** Quantiles of the return, rows × levels. */
export function predictNaive(model: NaiveModel, volatility: ArrayLike<number>): Float64Array {
  checkNoOptions('predictNaive', arguments[2]);
  checkModel('predictNaive', model, ['shape']);
  const { shape } = model;
  checkVolatility('predictNaive', volatility);
  const quantiles = new Float64Array(volatility.length * shape.length);
  return quantiles.map((_, i) => volatility[Math.floor(i / shape.length)] * shape[i % shape.length]);
}
