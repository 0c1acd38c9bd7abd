import { checkOptions, readSignal } from '@gold/internal';
import { assignBins, type BinsOption, readBins } from './bins.ts';
import { computeSymbolEntropy, type NormalizeOption, normalizeEntropy } from './distribution.ts';
import { OPTION_ALIASES } from './option-aliases.ts';

export interface ShannonOptions extends BinsOption, NormalizeOption {}

/**
 * The Shannon entropy in bits of a histogram of the values. It ignores their order, unit and offset.
 *
 * @example
 * shannonEntropy([1, 2, 3, 4], { bins: 4 }); // 2
 */
export function shannonEntropy(signal: ArrayLike<number>, options: ShannonOptions = {}): number {
  checkOptions('shannonEntropy', options, ['bins', 'normalize'], OPTION_ALIASES);
  const values = readSignal('shannonEntropy', 'signal', signal);
  const bins = readBins('shannonEntropy', values.length, options);
  return normalizeEntropy('shannonEntropy', computeSymbolEntropy(assignBins(values, bins), bins), bins, options);
}
