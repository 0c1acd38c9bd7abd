import { checkChoice, checkNumber, checkOptions } from '@gold/internal';
import { fitDfa } from './dfa.ts';
import { fitGeneralized } from './generalized.ts';
import { fitDifferences } from './lagged-differences.ts';
import { OPTION_ALIASES } from './option-aliases.ts';
import type { InputOption } from './path.ts';
import { fitRescaledRange } from './rescaled-range.ts';
import type { ScalesOption } from './scales.ts';
import type { ScalingFit } from './scaling-fit.ts';

export const HURST_METHODS = ['dfa', 'differences', 'generalized', 'rescaledRange'] as const;

export type HurstMethod = (typeof HURST_METHODS)[number];

export interface HurstOptions extends InputOption, ScalesOption {
  /**
   * What is fitted against the scale. Default `generalized`.
   * - `generalized`: the power mean of order `q` of |x[t + k] - x[t]|, for the lags 1 to 19.
   * - `differences`: the standard deviation of x[t + k] - x[t], for the lags 2 to 99.
   * - `dfa`: the root mean square about a local trend, in windows of 4 samples to a tenth of the length. It alone
   *   ignores slow trends and measures exponents above 1.
   * - `rescaledRange`: R/S, in windows of 8 samples to a tenth of the length.
   */
  method?: HurstMethod;
  /** For `generalized` and `dfa`: the order of the moment. Default 2. */
  q?: number;
  /** For `dfa`: the degree of the trend removed from each window, from 1 to 5. Default 1. */
  order?: number;
  /**
   * Whether to divide out the small-sample bias that independent steps show, so that they give 0.5. Default true for
   * `rescaledRange`, and false for `dfa`, whose usual definition lacks it.
   */
  corrected?: boolean;
  /** With `false` the jackknife is skipped and `standardError` is `NaN`, which is several times faster on a short signal. */
  standardError?: boolean;
}

/** {@link hurst} on behalf of the public function `caller`, which has checked the option names. */
export function fitHurst(caller: string, signal: ArrayLike<number>, options: HurstOptions): ScalingFit {
  const { method = 'generalized', q = 2, order, corrected, standardError = true } = options ?? {};
  checkChoice(caller, 'method', method, HURST_METHODS);
  checkNumber(caller, 'q', q);
  if (order !== undefined) checkNumber(caller, 'order', order);
  if (corrected !== undefined) checkChoice(caller, 'corrected', corrected, [true, false]);
  checkChoice(caller, 'standardError', standardError, [true, false]);
  if (method === 'differences') return fitDifferences(caller, signal, options);
  if (method === 'rescaledRange') return fitRescaledRange(caller, signal, options);
  const single = { ...options, q: [q] };
  return (method === 'dfa' ? fitDfa(caller, signal, single, 4) : fitGeneralized(caller, signal, single))[0];
}

/**
 * The Hurst exponent, with its fitted points and standard error. It is 0.5 for a random walk, more when steps tend to
 * continue, and less when they tend to reverse. No method uses randomness, and each costs one pass for each scale.
 *
 * @example
 * const { exponent, standardError } = hurst(logPrices, { input: 'levels' });
 */
export function hurst(signal: ArrayLike<number>, options: HurstOptions): ScalingFit {
  checkOptions(
    'hurst',
    options,
    ['input', 'method', 'scales', 'q', 'order', 'corrected', 'standardError'],
    OPTION_ALIASES,
  );
  return fitHurst('hurst', signal, options);
}
