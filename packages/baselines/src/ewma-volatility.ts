import { checkFinite, checkNumber, checkOptions, runningMean } from '@gold/internal';
import { computeFlatScale } from './numerics/standardise.ts';
import { OPTION_ALIASES } from './option-aliases.ts';

/** RiskMetrics' value for daily returns. */
const DEFAULT_DECAY = 0.94;

/**
 * The RiskMetrics volatility: entry `t` is the root of an exponentially weighted mean of the squares of
 * `returns[0..t]`, and so a forecast for return `t + 1`. So that it can be divided by, it is at least 1e-8 times the
 * largest return so far, and 1e-8 while all have been 0.
 */
export function ewmaVolatility(returns: ArrayLike<number>, options: { decay?: number } = {}): Float64Array {
  checkOptions('ewmaVolatility', options, ['decay'], OPTION_ALIASES);
  const { decay = DEFAULT_DECAY } = options;
  checkFinite('ewmaVolatility', 'returns', returns, 0);
  checkNumber('ewmaVolatility', 'decay', decay, 0, 1);
  const updateVariance = runningMean(1 - decay);
  const volatility = new Float64Array(returns.length);
  for (let t = 0, largest = 0; t < returns.length; t++) {
    largest = Math.max(largest, Math.abs(returns[t]));
    volatility[t] = Math.max(computeFlatScale(largest), Math.sqrt(updateVariance(returns[t] * returns[t])));
  }
  return volatility;
}
