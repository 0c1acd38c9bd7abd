import { sampleEntropy } from '@gold/entropy';
import { hurst } from '@gold/hurst';
import { checkChoice, checkFinite, checkNumber, InputError, isConstant } from '@gold/internal';
import type { Decomposition } from './decomposition.ts';
import { DEFAULT_ALPHA } from './settings.ts';
import { countNoiseImfs, type UsedSamples } from './signal-guard.ts';
import { computeOutOfBand } from './vmd.ts';

/** The fewest samples from which a Hurst exponent is estimated. */
export const MIN_SCREENED_LENGTH: number = 16;

export interface ScreeningOptions {
  /** An IMF's Hurst exponent is low below this. Default 0.25. */
  hurstThreshold?: number;
  /** An IMF's sample entropy is high above this. Default 0.75; narrow-band noise reaches about 0.7. */
  entropyThreshold?: number;
  /**
   * The target Hurst exponent of the result. No IMF is dropped if that would lift the exponent above the range; it
   * stays below the range if too few IMFs are noise. Default [0.5, 0.7].
   */
  hurstRange?: readonly [number, number];
  /**
   * `guarded` (default) also keeps an IMF that holds more than the signal's noise can account for, such as a fast tone.
   * `paper` classifies by the Hurst exponent and the entropy alone, as published.
   */
  rule?: 'guarded' | 'paper';
}

export interface Screening extends Required<ScreeningOptions> {
  /** The bandwidth penalty, if the method is VMD. */
  vmdAlpha?: number;
}

/**
 * Why an IMF was dropped (`noise`) or kept: its Hurst exponent is not low (`persistent`), its entropy is not high
 * (`regular`), it is too large to be noise (`signal`), or the result would be too smooth without it (`needed`).
 */
export type Verdict = 'noise' | 'persistent' | 'regular' | 'signal' | 'needed';

export interface Judgement {
  /** The Hurst exponent, by lagged differences. */
  hurst: number;
  /** The sample entropy, with dimension 2 and a tolerance of 0.2 standard deviations. */
  entropy: number;
  kept: boolean;
  verdict: Verdict;
}

export function readScreening(
  caller: string,
  options: ScreeningOptions & { method?: unknown; alpha?: number },
): Screening {
  const { hurstThreshold = 0.25, entropyThreshold = 0.75, hurstRange = [0.5, 0.7], rule = 'guarded' } = options;
  checkChoice(caller, 'rule', rule, ['guarded', 'paper']);
  checkNumber(caller, 'hurstThreshold', hurstThreshold);
  checkNumber(caller, 'entropyThreshold', entropyThreshold, 0);
  checkFinite(caller, 'hurstRange', hurstRange);
  if (hurstRange.length !== 2 || hurstRange[0] > hurstRange[1]) {
    throw new InputError(`${caller}: hurstRange must be [low, high], got [${hurstRange.join(', ')}]`);
  }
  const vmdAlpha = options.method === 'vmd' ? (options.alpha ?? DEFAULT_ALPHA) : undefined;
  return { hurstThreshold, entropyThreshold, hurstRange: [hurstRange[0], hurstRange[1]], rule, vmdAlpha };
}

/**
 * The components to classify. VMD's modes are narrow and regular, and it leaves broadband noise in the residue, so the
 * part of the residue outside the trend's band becomes the first component.
 */
export function listCandidates(decomposition: Decomposition, { vmdAlpha }: Screening): Decomposition {
  if (vmdAlpha === undefined || isConstant(decomposition.residue)) return decomposition;
  const outOfBand = computeOutOfBand(decomposition.residue, vmdAlpha);
  const residue = decomposition.residue.map((value, t) => value - outOfBand[t]);
  return { ...decomposition, imfs: [outOfBand, ...decomposition.imfs], residue };
}

export function estimateHurst(levels: Float64Array): number {
  return hurst(levels, { input: 'levels', method: 'differences', standardError: false }).exponent;
}

/** Classifies each IMF, fastest first, and gives the signal without those that are noise. */
export function screenImfs(
  signal: Float64Array,
  imfs: Float64Array[],
  screening: Screening,
  used: UsedSamples,
): { values: Float64Array; classifications: Judgement[] } {
  let values: Float64Array = signal.slice();
  let noiseCount = screening.rule === 'paper' ? imfs.length : undefined;
  function tryToDrop(imf: Float64Array, order: number): Verdict {
    noiseCount ??= countNoiseImfs(signal, imfs, used, screening.vmdAlpha !== undefined);
    if (order >= noiseCount) return 'signal';
    const rest = new Float64Array(values.length);
    for (let i = 0; i < rest.length; i++) rest[i] = values[i] - imf[i];
    if (estimateHurst(rest) > screening.hurstRange[1]) return 'needed';
    values = rest;
    return 'noise';
  }
  const classifications = imfs.map((imf, order): Judgement => {
    const hurst = estimateHurst(imf);
    const entropy = sampleEntropy(imf);
    let verdict: Verdict = 'persistent';
    // An undefined entropy means that no two templates match, and so counts as high.
    if (hurst < screening.hurstThreshold)
      verdict = entropy <= screening.entropyThreshold ? 'regular' : tryToDrop(imf, order);
    return { hurst, entropy, kept: verdict !== 'noise', verdict };
  });
  return { values, classifications };
}

/** The reason for a verdict, as a phrase. */
export function explainClassification({ hurst, entropy, verdict }: Judgement, screening: Screening): string {
  const exponent = `Hurst exponent ${hurst.toFixed(2)}`;
  if (verdict === 'persistent') return `${exponent} is not below ${screening.hurstThreshold}`;
  const irregularity = `sample entropy ${entropy.toFixed(2)}`;
  if (verdict === 'regular') return `${irregularity} is not above ${screening.entropyThreshold}`;
  if (verdict === 'signal') return 'dropping it would remove more signal than noise';
  if (verdict === 'needed')
    return `dropping it would lift the result's Hurst exponent above ${screening.hurstRange[1]}`;
  return `${exponent} is below ${screening.hurstThreshold} and ${irregularity} is above ${screening.entropyThreshold}`;
}
