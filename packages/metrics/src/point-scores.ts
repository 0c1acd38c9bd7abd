import {
  checkFinite,
  checkInteger,
  checkNoOptions,
  checkOptions,
  compareRounded,
  extent,
  InputError,
  isConstant,
  isNegligible,
  ROUNDING_ERROR,
  standardDeviation,
} from '@gold/internal';
import { OPTION_ALIASES } from './option-aliases.ts';
import { readColumns } from './read-columns.ts';

type Values = ArrayLike<number>;

function averageTerms(
  caller: string,
  actual: Values,
  predicted: Values,
  term: (error: number, i: number) => number,
): number {
  const [outcomes, forecasts] = readColumns(caller, { actual, predicted });
  let sum = 0;
  for (let i = 0; i < outcomes.length; i++) sum += term(forecasts[i] - outcomes[i], i);
  return sum / actual.length;
}

const square = (error: number): number => error * error;

/**
 * Mean absolute error, in the unit of the values.
 *
 * @example mae([1, 2], [2, 4]) // 1.5
 */
export function mae(actual: Values, predicted: Values): number {
  checkNoOptions('mae', arguments[2]);
  return averageTerms('mae', actual, predicted, Math.abs);
}

/** Mean squared error. */
export function mse(actual: Values, predicted: Values): number {
  checkNoOptions('mse', arguments[2]);
  return averageTerms('mse', actual, predicted, square);
}

/** Root mean squared error, in the unit of the values. */
export function rmse(actual: Values, predicted: Values): number {
  checkNoOptions('rmse', arguments[2]);
  return Math.sqrt(averageTerms('rmse', actual, predicted, square));
}

/** Mean bias error: predicted less actual, so it is positive when forecasts run high. */
export function mbe(actual: Values, predicted: Values): number {
  checkNoOptions('mbe', arguments[2]);
  return averageTerms('mbe', actual, predicted, (error) => error);
}

/** Mean absolute percentage error, **in percent** (scikit-learn gives a fraction). An actual of zero is an error. */
export function mape(actual: Values, predicted: Values): number {
  checkNoOptions('mape', arguments[2]);
  return averageTerms('mape', actual, predicted, (error, i) => {
    if (Math.abs(actual[i]) <= ROUNDING_ERROR * Math.abs(error))
      throw new InputError(`mape: actual[${i}] is 0 up to rounding error, so it has no percentage error; use mae`);
    return 100 * Math.abs(error / actual[i]);
  });
}

/**
 * The coefficient of determination. When the actuals are all equal, up to rounding error, it is 1 for a perfect forecast
 * and 0 for any other, as in scikit-learn. On trending prices even "no change" scores near 1, so it says little there.
 */
export function r2(actual: Values, predicted: Values): number {
  checkNoOptions('r2', arguments[2]);
  const error = averageTerms('r2', actual, predicted, square);
  if (isConstant(actual)) return Number(isConstant([...Array.from(actual), ...Array.from(predicted)]));
  return 1 - error / square(standardDeviation(actual));
}

/** Symmetric MAPE in percent, from 0 to 200: the error over the mean size of actual and forecast. Zero for zero counts as 0. */
export function smape(actual: Values, predicted: Values): number {
  checkNoOptions('smape', arguments[2]);
  return averageTerms('smape', actual, predicted, (error, i) =>
    error === 0 ? 0 : (200 * Math.abs(error)) / (Math.abs(actual[i]) + Math.abs(predicted[i])),
  );
}

/**
 * Mean absolute scaled error: the MAE over that of "no change" within `history`, the data before the test.
 * A history that does not change over `lag` steps, beyond rounding error, is an error.
 *
 * @param options.lag how many steps back "no change" looks: the horizon, or the length of a season
 */
export function mase(actual: Values, predicted: Values, history: Values, options: { lag?: number } = {}): number {
  checkOptions('mase', options, ['lag'], OPTION_ALIASES);
  const { lag = 1 } = options;
  checkInteger('mase', 'lag', lag, 1);
  checkFinite('mase', 'history', history, lag + 1);
  const past = Float64Array.from(history);
  const unit = mae(past.subarray(lag), past.subarray(0, -lag));
  const { min, max } = extent(past);
  if (isConstant(past) || isNegligible(unit, Math.max(-min, max)))
    throw new InputError('mase: history never changes, so it gives no scale; use mae');
  return averageTerms('mase', actual, predicted, Math.abs) / unit;
}

/**
 * The fraction of forecasts that moved from `last` the way the actual did. Where either did not move, up to rounding
 * error, half is counted, so that "no change" scores 0.5, as a random direction would.
 */
export function directionAccuracy(actual: Values, predicted: Values, last: Values): number {
  checkNoOptions('directionAccuracy', arguments[3]);
  readColumns('directionAccuracy', { actual, last });
  return averageTerms(
    'directionAccuracy',
    actual,
    predicted,
    (_, i) => (1 + compareRounded(actual[i], last[i]) * compareRounded(predicted[i], last[i])) / 2,
  );
}
