import { checkOptions } from '@gold/internal';
import { normalQuantile } from '@gold/internal/distributions';
import { OPTION_ALIASES } from '../option-aliases.ts';
import type { ArimaModel } from './model.ts';
import { ARIMA_FORECAST_OPTIONS, type ArimaForecastOptions, runArima } from './run-arima.ts';

/**
 * Runs the model along `series`. Row `t` of the result (rows × levels) holds the quantiles of the sum of values `t + 1`
 * to `t + horizon`, or of the last of them, from rows `0..t` alone.
 *
 * They are normal, with the variance of a settled filter, so the median is the point forecast. More than one step
 * ahead the inputs count as noise around their means.
 *
 * @example predictArima(fitArima(prices, { d: 1 }), prices, { of: 'value', levels: [0.5] }).at(-1) // tomorrow's price
 */
export function predictArima(
  model: ArimaModel,
  series: ArrayLike<number>,
  options: ArimaForecastOptions = {},
): Float64Array {
  checkOptions('predictArima', options, ARIMA_FORECAST_OPTIONS, OPTION_ALIASES);
  const { levels, centres, weights, inputVariance } = runArima('predictArima', model, series, options);
  const variance = weights.reduce((sum, weight) => sum + weight * weight * model.variance, inputVariance);
  const offsets = levels.map((level) => Math.sqrt(variance) * normalQuantile(level, 0, 1));
  const quantiles = new Float64Array(centres.length * offsets.length);
  for (let t = 0; t < centres.length; t++) {
    for (let k = 0; k < offsets.length; k++) quantiles[t * offsets.length + k] = centres[t] + offsets[k];
  }
  return quantiles;
}
