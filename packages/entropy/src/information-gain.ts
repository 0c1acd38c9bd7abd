import { checkOptions, checkSameLength, extent, InputError, isConstant, readSignal } from '@gold/internal';
import { assignBins, type BinsOption, computeEdgeTolerance, readBins } from './bins.ts';
import { computeSymbolEntropy } from './distribution.ts';
import { OPTION_ALIASES } from './option-aliases.ts';

/**
 * The uncertainty that a prediction removes, in bits: H(actual) - H(actual - predicted). Both use bins of one width,
 * the range of `actual` over `bins`, or the size of the errors would not count; an error of 0 is the middle of a bin.
 * A perfect prediction gains all of H(actual), and a harmful one less than 0.
 *
 * On price levels even "no change" gains several bits, so compare with that, or pass returns.
 *
 * @example
 * informationGain([1, 2, 3, 4], [1, 2, 3, 4], { bins: 4 }); // 2
 */
export function informationGain(
  actual: ArrayLike<number>,
  predicted: ArrayLike<number>,
  options: BinsOption = {},
): number {
  checkOptions('informationGain', options, ['bins'], OPTION_ALIASES);
  const outcomes = readSignal('informationGain', 'actual', actual, 2);
  const forecasts = readSignal('informationGain', 'predicted', predicted);
  checkSameLength('informationGain', { actual: outcomes, predicted: forecasts });
  const bins = readBins('informationGain', outcomes.length, options);
  const { min, max } = extent(outcomes);
  if (isConstant(outcomes))
    throw new InputError(`informationGain: actual is always ${min}, so there is no uncertainty to remove`);

  const halfWidth = (max / 2 - min / 2) / bins;
  const offset = 0.5 + computeEdgeTolerance(min, max, bins);
  const errors = new Float64Array(outcomes.length);
  for (let i = 0; i < errors.length; i++)
    errors[i] = Math.floor((outcomes[i] / 2 - forecasts[i] / 2) / halfWidth + offset);
  const span = extent(errors);
  const symbolCount = span.max - span.min + 1;
  if (Number.isSafeInteger(symbolCount)) for (let i = 0; i < errors.length; i++) errors[i] -= span.min;
  return computeSymbolEntropy(assignBins(outcomes, bins), bins) - computeSymbolEntropy(errors, symbolCount);
}
