import { checkInteger, checkOptions } from '@gold/internal';
import { withSignal } from './kernel.ts';
import { OPTION_ALIASES } from './option-aliases.ts';
import { readTemplates, type TemplateOptions } from './templates.ts';

export interface FuzzyOptions extends TemplateOptions {
  /** How sharply similarity falls with distance: an integer from 1 to 8. Default 2. */
  power?: number;
}

/** In many dimensions nearly every pair of templates is compared, which takes up to a minute at this length. */
const MAX_LENGTH = 100_000;

/**
 * Fuzzy entropy in nats (Chen et al. 2007): sample entropy with each template's own mean removed, and a match graded
 * as exp(-(distance / tolerance) ** power). It is steadier on short signals, and does not depend on the unit. Time
 * grows as the length to the power 1.5 at dimension 2, and with its square in many dimensions. It is `Infinity` or `NaN` only if the tolerance is so small that every grade is 0.
 *
 * @example
 * fuzzyEntropy(signal, { dimension: 2, power: 2 });
 */
export function fuzzyEntropy(signal: ArrayLike<number>, options: FuzzyOptions = {}): number {
  checkOptions('fuzzyEntropy', options, ['dimension', 'tolerance', 'power'], OPTION_ALIASES);
  const { values, dimension, tolerance } = readTemplates('fuzzyEntropy', signal, options, MAX_LENGTH);
  const { power = 2 } = options;
  checkInteger('fuzzyEntropy', 'power', power, 1, 8);
  return withSignal(values, (kernel, address) => {
    const sumSimilarities = (size: number): number =>
      kernel.sumSimilarities(address, values.length - dimension, size, tolerance, power);
    return Math.log(sumSimilarities(dimension) / sumSimilarities(dimension + 1));
  });
}
