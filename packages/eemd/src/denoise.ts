import { readSignal } from '@gold/internal';
import type { WithDecomposer } from './custom-decomposer.ts';
import { decomposeAs } from './decompose.ts';
import type { Decomposition } from './decomposition.ts';
import { energy, meanPeriod } from './describe.ts';
import { checkOptionNames } from './option-names.ts';
import {
  estimateHurst,
  explainClassification,
  type Judgement,
  listCandidates,
  MIN_SCREENED_LENGTH,
  readScreening,
  type Screening,
  type ScreeningOptions,
  screenImfs,
} from './screening.ts';
import { type DecomposeOptions, MAX_LENGTH } from './settings.ts';

export interface DenoiseOptions extends WithDecomposer<DecomposeOptions>, ScreeningOptions {}

export interface JudgedImf extends Judgement {
  values: Float64Array;
  /** The mean period in samples; see {@link meanPeriod}. */
  period: number;
  /** The mean square. */
  energy: number;
  /** The verdict in words, with its figures. */
  reason: string;
}

export interface Denoised {
  /** The signal without the IMFs that are noise. */
  values: Float64Array;
  /** All the IMFs, fastest first. With `residue` they add up to the signal. */
  imfs: JudgedImf[];
  residue: Float64Array;
  /** The Hurst exponent of `values`; `NaN` if they are constant. */
  hurst: number;
  /** The Hurst exponent of the signal. */
  hurstBefore: number;
  /** Whether `hurst` lies in `hurstRange`. */
  inRange: boolean;
  /** Whether the decomposition converged; see {@link Decomposition}. */
  converged: boolean;
}

/** Screens the IMFs of `input`, and describes them. */
export function screenDecomposition(input: Float64Array, decomposition: Decomposition, screening: Screening): Denoised {
  const { imfs, residue, converged } = listCandidates(decomposition, screening);
  const { values, classifications } = screenImfs(input, imfs, screening, 'all');
  const hurst = estimateHurst(values);
  return {
    values,
    imfs: imfs.map((imf, k) => ({
      values: imf,
      period: meanPeriod(imf),
      energy: energy(imf),
      ...classifications[k],
      reason: explainClassification(classifications[k], screening),
    })),
    residue,
    hurst,
    hurstBefore: estimateHurst(input),
    inRange: hurst >= screening.hurstRange[0] && hurst <= screening.hurstRange[1],
    converged,
  };
}

/**
 * The Hurst-entropy denoiser: decomposes a signal of levels, such as prices, and drops each IMF whose Hurst exponent
 * is low *and* whose sample entropy is high, unless it holds more than the signal's noise can account for, or the
 * result would become too smooth.
 *
 * Every value depends on later samples, so none may feed a forecast: use `denoiseCausal` for that.
 *
 * @example
 * const { values, imfs } = denoise(prices);
 * for (const { kept, reason } of imfs) console.log(kept, reason);
 */
export function denoise(signal: ArrayLike<number>, options: DenoiseOptions = {}): Denoised {
  checkOptionNames('denoise', options);
  const input = readSignal('denoise', 'signal', signal, MIN_SCREENED_LENGTH, MAX_LENGTH);
  const screening = readScreening('denoise', options);
  return screenDecomposition(input, decomposeAs('denoise', input, options), screening);
}
