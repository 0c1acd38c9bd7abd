import { checkInteger, checkOptions } from '@gold/internal';
import { OPTION_ALIASES } from './option-aliases.ts';
import { computeSampleEntropy } from './sample-entropy.ts';
import { readTemplates, type TemplateOptions } from './templates.ts';

export interface MultiscaleOptions extends TemplateOptions {
  /** The coarsest scale. Default 20, or less if that would leave fewer than 50 means. */
  maxScale?: number;
}

function coarsenSignal(values: Float64Array, scale: number): Float64Array {
  const means = new Float64Array(Math.floor(values.length / scale));
  for (let i = 0; i < means.length; i++) {
    let sum = 0;
    for (let t = i * scale; t < (i + 1) * scale; t++) sum += values[t];
    means[i] = sum / scale;
  }
  return means;
}

/**
 * Multiscale entropy (Costa et al. 2002). Element k is the sample entropy of the means of k + 1 samples at a time,
 * always with the tolerance of the original signal. It falls with the scale for white noise, and stays level for
 * 1/f noise.
 *
 * @example
 * const [atScale1, atScale2] = multiscaleEntropy(signal, { maxScale: 2 });
 */
export function multiscaleEntropy(signal: ArrayLike<number>, options: MultiscaleOptions = {}): Float64Array {
  checkOptions('multiscaleEntropy', options, ['dimension', 'tolerance', 'maxScale'], OPTION_ALIASES);
  const templates = readTemplates('multiscaleEntropy', signal, options);
  const { values, dimension } = templates;
  const { maxScale = Math.max(1, Math.min(20, Math.floor(values.length / 50))) } = options;
  checkInteger(
    'multiscaleEntropy',
    'maxScale',
    maxScale,
    1,
    Math.min(1000, Math.floor(values.length / (dimension + 2))),
  );
  return Float64Array.from({ length: maxScale }, (_, k) =>
    computeSampleEntropy({ ...templates, values: coarsenSignal(values, k + 1) }),
  );
}
