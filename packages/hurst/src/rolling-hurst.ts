import { checkOptions, mapWindows } from '@gold/internal';
import { fitHurst, type HurstOptions } from './hurst.ts';
import { OPTION_ALIASES } from './option-aliases.ts';

export interface RollingHurstOptions extends Omit<HurstOptions, 'standardError'> {
  /** The number of trailing samples, the current one included, that each value comes from. Default 256. */
  window?: number;
  /** The first index to compute. Earlier values are `NaN`, and cost nothing. Default 0. */
  from?: number;
}

/**
 * A Hurst exponent that is safe for forecasting: the value at index t is the `exponent` of the `window` samples that end
 * at t. It is `NaN` for the first `window - 1` indices, and for a window that is constant. Costs one fit for each index.
 *
 * @example
 * const persistence = rollingHurst(logPrices, { input: 'levels', window: 500 });
 */
export function rollingHurst(signal: ArrayLike<number>, options: RollingHurstOptions): Float64Array {
  checkOptions(
    'rollingHurst',
    options,
    ['input', 'window', 'from', 'method', 'scales', 'q', 'order', 'corrected'],
    OPTION_ALIASES,
  );
  const fitOptions = { ...options, standardError: false };
  return mapWindows(
    'rollingHurst',
    signal,
    fitOptions,
    (values) => fitHurst('rollingHurst', values, fitOptions).exponent,
  );
}
