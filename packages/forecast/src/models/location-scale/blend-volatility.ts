import { ewmaVolatility } from '@gold/baselines';
import { runningMean } from '@gold/internal';

const SLOW_RATE = 1 / 250;
const USUAL_RATE = 1 / 1000;
const IMPLIED_WEIGHT = 0.7;
const LONG_RUN_WEIGHT = 0.3;
/** A burst of volatility fades by a factor of e over this many steps. */
export const FADING_STEPS: number = 10;
/** The current regime's level follows about this many rows. */
const REGIME_RATE = 1 / 50;
/** How many times the usual volatility may exceed that level. A calm period ends more surely than a volatile one. */
const MAX_CALM_RATIO = 1.6;

/** The exponentially weighted volatility, started anew from the long-run level at each of `restarts`. */
function estimateRecentVolatility(returns: Float64Array, longRun: Float64Array, restarts: number[]): Float64Array {
  const recent = ewmaVolatility(returns.subarray(0, restarts[0]));
  const segments = restarts.map((start, i) => {
    // The gap's one return is weak evidence of a calm period, since moves cancel, but stronger evidence of a volatile one.
    const priorReturns = [longRun[start], Math.max(longRun[start], Math.abs(returns[start]))];
    return ewmaVolatility([...priorReturns, ...returns.subarray(start, restarts[i + 1])]).subarray(priorReturns.length);
  });
  const result = new Float64Array(returns.length);
  for (const [i, segment] of [recent, ...segments].entries()) result.set(segment, restarts[i - 1]);
  return result;
}

/**
 * Recent volatility, drawn towards the implied volatility where there is one and otherwise towards the long-run
 * level. The implied figure is rescaled to the returns that it has accompanied, so its unit does not matter.
 */
export function blendVolatility(returns: Float64Array, restarts: number[], implied?: Float64Array): Float64Array {
  const longRun = ewmaVolatility(returns, { decay: 1 - SLOW_RATE });
  const recent = estimateRecentVolatility(returns, longRun, restarts);
  const updateRatio = runningMean(SLOW_RATE);
  return recent.map((value, t) => {
    if (!implied || !(implied[t] > 0)) return value + LONG_RUN_WEIGHT * (longRun[t] - value);
    return value + IMPLIED_WEIGHT * (implied[t] * updateRatio(value / implied[t]) - value);
  });
}

/**
 * The level to which the volatility returns: its mean over years, but bounded by the level of the last months. So a
 * lasting change of regime moves it within weeks.
 *
 * @param maxRatio how many times the recent level may exceed it; null for no bounds
 */
export function trackUsualVolatility(
  volatility: Float64Array,
  returns: Float64Array,
  maxRatio: number | null,
): Float64Array {
  const usual = volatility.map(runningMean(USUAL_RATE));
  if (maxRatio === null) return usual;
  const regime = ewmaVolatility(returns, { decay: 1 - REGIME_RATE });
  return usual.map((value, t) => Math.max(regime[t] / maxRatio, Math.min(regime[t] * MAX_CALM_RATIO, value)));
}

/** The mean volatility of the next `horizon` steps, as it fades towards its usual level. */
export function revertVolatility(volatility: Float64Array, usual: Float64Array, horizon: number): Float64Array {
  let persistence = 0;
  for (let step = 0; step < horizon; step++) persistence += Math.exp(-step / FADING_STEPS) / horizon;
  return volatility.map((value, t) => persistence * value + (1 - persistence) * usual[t]);
}
