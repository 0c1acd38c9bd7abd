import { dot } from '@gold/internal';
import { standardise } from '../numerics/standardise.ts';
import { computeDifference } from './model.ts';

export const MAX_DIFFERENCES = 2;
/** The test's 1% point. At 5%, one series of returns in twenty would be differenced. */
const KPSS_CRITICAL_VALUE = 0.739;

/** The statistic of Kwiatkowski, Phillips, Schmidt and Shin (1992) against a constant level, on their shorter lag. */
function computeKpss(series: Float64Array): number {
  const { values, constant } = standardise(series);
  if (constant) return 0;
  const rows = values.length;
  const lags = Math.floor(4 * Math.sqrt(Math.sqrt(rows / 100)));
  let longRun = dot(values, values);
  for (let lag = 1; lag <= lags; lag++) longRun += 2 * (1 - lag / (lags + 1)) * dot(values.subarray(lag), values);
  let [sum, squares] = [0, 0];
  for (const value of values) {
    sum += value;
    squares += sum * sum;
  }
  return squares / (rows * longRun);
}

/** The fewest differences after which the KPSS test no longer rejects a stationary series. */
export function chooseDifferences(series: Float64Array): number {
  let d = 0;
  for (let rest = series; d < MAX_DIFFERENCES && computeKpss(rest) > KPSS_CRITICAL_VALUE; d++)
    rest = computeDifference(rest).subarray(1);
  return d;
}
