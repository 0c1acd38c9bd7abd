import { checkLevels, checkNoOptions } from '@gold/internal';
import { readColumns } from './read-columns.ts';

/** Without a branch, since the sign of an error cannot be predicted. */
export function pinball(error: number, level: number): number {
  return error * (level - +(error < 0));
}

function readForecasts(
  caller: string,
  actual: ArrayLike<number>,
  predicted: ArrayLike<number>,
  level: number,
): Float64Array[] {
  const columns = readColumns(caller, { actual, predicted });
  checkLevels(caller, 'level', [level]);
  return columns;
}

/** The pinball loss of each forecast, for comparing two forecasters day by day. */
export function pinballLosses(actual: ArrayLike<number>, predicted: ArrayLike<number>, level: number): Float64Array {
  checkNoOptions('pinballLosses', arguments[3]);
  const [outcomes, forecasts] = readForecasts('pinballLosses', actual, predicted, level);
  const losses = new Float64Array(outcomes.length);
  for (let i = 0; i < losses.length; i++) losses[i] = pinball(outcomes[i] - forecasts[i], level);
  return losses;
}

/**
 * The mean pinball loss of forecasts of one quantile. The true quantile minimises it; at level 0.5 it is half the MAE.
 *
 * @example pinballLoss([10], [8], 0.9) // 1.8
 */
export function pinballLoss(actual: ArrayLike<number>, predicted: ArrayLike<number>, level: number): number {
  checkNoOptions('pinballLoss', arguments[3]);
  const [outcomes, forecasts] = readForecasts('pinballLoss', actual, predicted, level);
  let sum = 0;
  for (let i = 0; i < outcomes.length; i++) sum += pinball(outcomes[i] - forecasts[i], level);
  return sum / outcomes.length;
}
