import { checkChoice } from '@gold/internal';

export interface NormalizeOption {
  /** Whether to divide by the greatest possible entropy, to give a value from 0 to 1. Default false. */
  normalize?: boolean;
}

/** The entropy in bits of the distribution in proportion to `weights`; 0 if they are all 0. */
export function computeWeightEntropy(weights: Float64Array): number {
  let total = 0;
  for (let i = 0; i < weights.length; i++) total += weights[i];
  let entropy = 0;
  for (let i = 0; i < weights.length; i++) {
    const fraction = weights[i] / total;
    if (fraction > 0) entropy -= fraction * Math.log2(fraction);
  }
  return entropy;
}

/** The entropy in bits of a list of integers from 0 to `symbolCount - 1`, which it may reorder. */
export function computeSymbolEntropy(symbols: Float64Array, symbolCount: number): number {
  if (symbolCount <= 16 * symbols.length) {
    const counts = new Float64Array(symbolCount);
    for (let i = 0; i < symbols.length; i++) counts[symbols[i] | 0]++;
    return computeWeightEntropy(counts);
  }
  // A table would be mostly empty, so equal symbols are brought together instead.
  symbols.sort();
  const counts = new Float64Array(symbols.length);
  for (let i = 0, symbolIndex = 0; i < symbols.length; i++) {
    if (i > 0 && symbols[i] !== symbols[i - 1]) symbolIndex++;
    counts[symbolIndex]++;
  }
  return computeWeightEntropy(counts);
}

/** Divides `entropy` by its maximum for `symbolCount` symbols, if `normalize` is set. */
export function normalizeEntropy(
  caller: string,
  entropy: number,
  symbolCount: number,
  { normalize = false }: NormalizeOption,
): number {
  checkChoice(caller, 'normalize', normalize, [true, false]);
  return normalize && symbolCount > 1 ? entropy / Math.log2(symbolCount) : entropy;
}
