import { checkInteger, checkOptions, InputError, isNegligible, mean } from '@gold/internal';
import { studentCdf } from '@gold/internal/distributions';
import { estimateCosineVariance, estimateNeweyWestVariance } from './long-run-variance.ts';
import { OPTION_ALIASES } from './option-aliases.ts';
import { readColumns } from './read-columns.ts';
import type { TestResult } from './test-result.ts';

export interface DieboldMariano extends TestResult {
  /** The mean of the first losses less the second: negative when the first forecaster is the better. */
  difference: number;
}

/** Overlapping forecasts must span this many horizons. On fewer, a 5% test of absolute errors rejects 7% to 13%. */
const MIN_HORIZON_COUNT = 5;
/** A loss is a difference of values that may be 100,000 times larger, and has their rounding error. */
export const LOSS_ROUNDING_ERROR: number = 1e-10;

/**
 * The two-sided Diebold-Mariano test that two forecasters' losses on the same days have the same mean. The variance
 * comes from the lowest frequencies of the differences, and the statistic is compared with Student's t for the number
 * of them (Coroneo and Iacone 2020). So the test keeps its size on short samples and on forecasts that overlap. The
 * p-value is 1 for losses that are equal up to rounding error, and for fewer than `5 × horizon` overlapping losses.
 *
 * @param options.horizon how many steps each forecast spans, so that neighbours overlap
 * @param options.lags selects the textbook test, to reproduce a published figure: the Newey-West variance over this
 * many lags, with the correction of Harvey, Leybourne and Newbold
 * @example dieboldMariano(ourLosses, baselineLosses, { horizon: 5 }).pValue
 */
export function dieboldMariano(
  first: ArrayLike<number>,
  second: ArrayLike<number>,
  options: { horizon?: number; lags?: number } = {},
): DieboldMariano {
  const caller = 'dieboldMariano';
  checkOptions(caller, options, ['horizon', 'lags'], OPTION_ALIASES);
  const { horizon = 1, lags } = options;
  const [firstLosses, secondLosses] = readColumns(caller, { first, second });
  const count = firstLosses.length;
  checkInteger(caller, 'horizon', horizon, 1);
  if (lags !== undefined) checkInteger(caller, 'lags', lags, 0);
  if (count <= horizon) throw new InputError(`${caller}: first has ${count} values, but needs at least ${horizon + 1}`);

  const differences = new Float64Array(count);
  let lossSum = 0;
  for (let i = 0; i < count; i++) {
    differences[i] = firstLosses[i] - secondLosses[i];
    lossSum += Math.abs(firstLosses[i]);
  }
  const difference = mean(differences);
  const isTooShort = lags === undefined && horizon > 1 && count < MIN_HORIZON_COUNT * horizon;
  if (isTooShort || Math.abs(difference) <= (LOSS_ROUNDING_ERROR * lossSum) / count)
    return { difference, statistic: 0, pValue: 1 };

  const { variance, degrees } =
    lags === undefined
      ? estimateCosineVariance(differences, horizon)
      : estimateNeweyWestVariance(differences, horizon, lags);
  const standardError = Math.sqrt(variance / count);
  const statistic = difference / (isNegligible(standardError, difference) ? 0 : standardError);
  return {
    difference,
    statistic,
    pValue: Number.isFinite(statistic) ? 2 * studentCdf(-Math.abs(statistic), degrees) : 0,
  };
}
