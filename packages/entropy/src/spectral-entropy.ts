import { checkInteger, checkOptions, normalize, readSignal } from '@gold/internal';
import { computeWeightEntropy, type NormalizeOption, normalizeEntropy } from './distribution.ts';
import { withSignal } from './kernel.ts';
import { OPTION_ALIASES } from './option-aliases.ts';

export interface SpectralOptions extends NormalizeOption {
  /** Use Welch's method, with Hann windows of this length that overlap by half. Default: one plain periodogram. */
  segment?: number;
}

const MAX_LENGTH = 2 ** 22;

/**
 * Spectral entropy in bits: the entropy of the fraction of power at each frequency. A pure tone gives about 0, and so
 * does a constant; white noise gives nearly the greatest value.
 *
 * @example
 * spectralEntropy(signal, { segment: 256, normalize: true });
 */
export function spectralEntropy(signal: ArrayLike<number>, options: SpectralOptions = {}): number {
  checkOptions('spectralEntropy', options, ['segment', 'normalize'], OPTION_ALIASES);
  const { values } = normalize(readSignal('spectralEntropy', 'signal', signal, 2, MAX_LENGTH));
  const { segment } = options;
  if (segment !== undefined) checkInteger('spectralEntropy', 'segment', segment, 2, values.length);
  const size = segment ?? values.length;
  return withSignal(values, (kernel, address) => {
    const spectrum = kernel.sumPowerSpectra(address, values.length, size, segment !== undefined);
    const power = new Float64Array(kernel.memory.buffer, spectrum, (size >> 1) + 1);
    return normalizeEntropy('spectralEntropy', computeWeightEntropy(power), power.length, options);
  });
}
