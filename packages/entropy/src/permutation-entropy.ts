import { checkInteger, checkOptions, isConstant, ROUNDING_ERROR, readSignal } from '@gold/internal';
import { computeSymbolEntropy, type NormalizeOption, normalizeEntropy } from './distribution.ts';
import { OPTION_ALIASES } from './option-aliases.ts';

export interface PermutationOptions extends NormalizeOption {
  /** The number of samples in a pattern, from 2 to 16. Default 3. */
  dimension?: number;
  /** The distance between a pattern's samples. Default 1. */
  delay?: number;
}

/**
 * Numbers each pattern by its Lehmer code, whose digits count the later samples that are lower than each sample.
 * A pattern's code is that of its tail plus one more digit, so the codes of all patterns grow together.
 */
function encodePatterns(
  values: Float64Array,
  dimension: number,
  delay: number,
): { codes: Float64Array; symbolCount: number } {
  const codes = new Float64Array(values.length);
  const lower = new Uint8Array(values.length);
  let symbolCount = 1;
  for (let size = 2; size <= dimension; symbolCount *= size++) {
    const span = (size - 1) * delay;
    for (let t = 0; t < values.length - span; t++) {
      const digit = lower[t] + +(values[t] - values[t + span] > ROUNDING_ERROR * Math.abs(values[t]));
      lower[t] = digit;
      codes[t] = digit * symbolCount + codes[t + delay];
    }
  }
  return { codes: codes.subarray(0, values.length - (dimension - 1) * delay), symbolCount };
}

/**
 * Permutation entropy in bits (Bandt and Pompe 2002): the entropy of the order in which neighbouring samples rank.
 * Of two samples that are equal up to rounding error, the earlier ranks lower. Time grows as length × dimension.
 *
 * @example
 * permutationEntropy([4, 7, 9, 10, 6, 11, 3]); // 1.522
 */
export function permutationEntropy(signal: ArrayLike<number>, options: PermutationOptions = {}): number {
  checkOptions('permutationEntropy', options, ['dimension', 'delay', 'normalize'], OPTION_ALIASES);
  const { dimension = 3, delay = 1 } = options;
  checkInteger('permutationEntropy', 'dimension', dimension, 2, 16);
  checkInteger('permutationEntropy', 'delay', delay, 1);
  const values = readSignal('permutationEntropy', 'signal', signal, (dimension - 1) * delay + 1);
  const { codes, symbolCount } = encodePatterns(
    isConstant(values) ? new Float64Array(values.length) : values,
    dimension,
    delay,
  );
  return normalizeEntropy('permutationEntropy', computeSymbolEntropy(codes, symbolCount), symbolCount, options);
}
