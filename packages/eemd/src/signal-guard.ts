// A low Hurst exponent and a high entropy describe a fast tone with a little noise as well as noise itself. Their energy
// distinguishes them: dropping IMFs lowers the error only if they hold little more than the noise in their band.
// The limits are multiples of the noise variance, and were chosen on simulated tones, chirps, steps and random walks.
import { dot, normalize } from '@gold/internal';
import { estimateNoiseVariance } from './noise-variance.ts';

/** The samples of the result that the caller uses. */
export type UsedSamples = 'all' | 'last';

/**
 * The first IMF of white noise holds 0.5 of its variance, and dropping it breaks even at 1.15. The limit is in between,
 * since the variance of 256 samples is estimated only to within a fifth.
 */
const MAX_FIRST_ENERGY = 0.75;
/** VMD's out-of-band component holds about 0.9 of the variance of white noise. Dropping it breaks even near 1.5. */
const MAX_OUT_OF_BAND_ENERGY = 1.1;
/** A sample of it beyond five standard deviations is the reconstruction error of a tone at an end or an edge, and not noise. */
const MAX_OUT_OF_BAND_SQUARE = 25;
/** Each later IMF has about half the bandwidth. With this ratio, the first two IMFs of a random walk still pass. */
const ENERGY_RATIO = 0.6;
/**
 * At the last sample, an IMF also holds about the second difference of what is slower, over the IMF's own time scale.
 * Noise alone gives a mean square of 0.2 for that difference, and dropping the IMF breaks even near this limit.
 */
const MAX_CURVATURE = 0.6;
/** A last sample beyond three standard deviations is the start of an event that the window's energy does not show yet. */
const MAX_LAST_SQUARE = 9;

function computeCurvature(values: Float64Array, lag: number): number {
  let sum = 0;
  for (let t = 2 * lag; t < values.length; t++) {
    const difference = values[t] - 2 * values[t - lag] + values[t - 2 * lag];
    sum += difference * difference;
  }
  return sum / Math.max(1, values.length - 2 * lag);
}

/**
 * How many IMFs, from the fastest on, can be dropped without removing more signal than noise. None after the first
 * that holds signal can be, since part of that signal leaks into its neighbours.
 */
export function countNoiseImfs(
  signal: Float64Array,
  imfs: Float64Array[],
  used: UsedSamples,
  firstIsOutOfBand: boolean,
): number {
  const { values: slower, scale } = normalize(signal);
  const { length } = slower;
  const variance = estimateNoiseVariance(slower);
  const removed = new Float64Array(length);
  let energyLimit = 0;
  for (const [order, imf] of imfs.entries()) {
    for (let t = 0; t < length; t++) {
      removed[t] += imf[t] / scale;
      slower[t] -= imf[t] / scale;
    }
    // A VMD mode is too narrow to add noise energy of any size.
    if (firstIsOutOfBand) energyLimit = MAX_OUT_OF_BAND_ENERGY;
    else energyLimit += MAX_FIRST_ENERGY * ENERGY_RATIO ** order;
    if (dot(removed, removed) / length > energyLimit * variance) return order;
    if (firstIsOutOfBand && removed.some((value) => value * value > MAX_OUT_OF_BAND_SQUARE * variance)) return order;
    if (used === 'all') continue;
    if (removed[length - 1] * removed[length - 1] > MAX_LAST_SQUARE * variance) return order;
    // VMD fits no envelopes, so it has no such end effect.
    if (!firstIsOutOfBand && computeCurvature(slower, 2 ** order) > MAX_CURVATURE * variance) return order;
  }
  return imfs.length;
}
