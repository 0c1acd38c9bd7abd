import { checkChoice, checkOptions, mapWindows } from '@gold/internal';
import { approximateEntropy } from './approximate-entropy.ts';
import { type FuzzyOptions, fuzzyEntropy } from './fuzzy-entropy.ts';
import { OPTION_ALIASES } from './option-aliases.ts';
import { type PermutationOptions, permutationEntropy } from './permutation-entropy.ts';
import { sampleEntropy } from './sample-entropy.ts';
import { type ShannonOptions, shannonEntropy } from './shannon-entropy.ts';
import { type SpectralOptions, spectralEntropy } from './spectral-entropy.ts';

export type EntropyMethod = 'sample' | 'approximate' | 'fuzzy' | 'permutation' | 'spectral' | 'shannon';

export interface RollingEntropyOptions extends FuzzyOptions, PermutationOptions, SpectralOptions, ShannonOptions {
  /** The number of trailing samples, the current one included, that each value comes from. Default 256. */
  window?: number;
  /** The first index to compute. Earlier values are `NaN`, and cost nothing. Default 0. */
  from?: number;
  /** Which entropy. Default `sample`. Only the options of its own function may be given. */
  method?: EntropyMethod;
}

const ENTROPIES: Record<EntropyMethod, (signal: Float64Array, options: RollingEntropyOptions) => number> = {
  sample: sampleEntropy,
  approximate: approximateEntropy,
  fuzzy: fuzzyEntropy,
  permutation: permutationEntropy,
  spectral: spectralEntropy,
  shannon: shannonEntropy,
};

/**
 * An entropy that is safe for forecasting: the value at index t is that of the `window` samples that end at t. The default
 * tolerance and the bins come from that window too. The first `window - 1` values are `NaN`. Costs one entropy of a window
 * for each index.
 *
 * @example
 * const irregularity = rollingEntropy(returns, { window: 250, method: 'permutation', normalize: true });
 */
export function rollingEntropy(signal: ArrayLike<number>, options: RollingEntropyOptions = {}): Float64Array {
  checkOptions(
    'rollingEntropy',
    options,
    ['window', 'from', 'method', 'dimension', 'tolerance', 'power', 'delay', 'segment', 'bins', 'normalize'],
    OPTION_ALIASES,
  );
  const { window, from, method = 'sample', ...entropyOptions } = options;
  checkChoice('rollingEntropy', 'method', method, Object.keys(ENTROPIES));
  return mapWindows('rollingEntropy', signal, { window, from }, (values) => ENTROPIES[method](values, entropyOptions));
}
