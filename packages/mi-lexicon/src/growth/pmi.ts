import { checkFinite, checkInteger, checkNoOptions, checkNumber, checkOptions, mean } from '@gold/internal';

/** In how many texts two words occur. */
export interface PairCounts {
  together: number;
  first: number;
  second: number;
  /** All texts. */
  total: number;
}

/**
 * The PMI of two words in bits (Eq. 15 to 17): log2(observed / expected), for the texts that hold both. `smoothing` is
 * added to both counts, which pulls rare pairs towards 0; without it, words that never co-occur give -Infinity.
 *
 * @example pointwiseMutualInformation({ together: 2, first: 2, second: 4, total: 8 }) // 1
 */
export function pointwiseMutualInformation(counts: PairCounts, options: { smoothing?: number } = {}): number {
  const caller = 'pointwiseMutualInformation';
  checkOptions(caller, options, ['smoothing'], { alpha: 'smoothing' });
  const { smoothing = 0 } = options;
  checkInteger(caller, 'total', counts?.total, 1);
  const { together, first, second, total } = counts;
  checkInteger(caller, 'first', first, 1, total);
  checkInteger(caller, 'second', second, 1, total);
  checkInteger(caller, 'together', together, 0, Math.min(first, second));
  checkNumber(caller, 'smoothing', smoothing, 0);
  return Math.log2((together + smoothing) / ((first * second) / total + smoothing));
}

/**
 * A word's semantic orientation SO (Eq. 18): its mean PMI with the positive seeds, less that with the negative seeds.
 *
 * @example semanticOrientation([1, 2], [-1, 0]) // 2
 */
export function semanticOrientation(positive: ArrayLike<number>, negative: ArrayLike<number>): number {
  checkNoOptions('semanticOrientation', arguments[2]);
  checkFinite('semanticOrientation', 'positive', positive);
  checkFinite('semanticOrientation', 'negative', negative);
  return mean(positive) - mean(negative);
}
