import { createTransform, mean, nextPowerOfTwo, selectQuantile } from '@gold/internal';

/** The fraction of the samples at each end that a cosine tapers, so that a tone does not leak into far frequencies. */
const TAPER_FRACTION = 0.25;

/** The median square of a second difference of white noise of variance 1: 6 times the median of chi-squared. */
const MEDIAN_SECOND_DIFFERENCE = 6 * 0.454936;
/** On prices, with their heavy tails and unchanged days, the spectral estimate is up to this many times the other. */
const MAX_SPECTRAL_RATIO = 4;

/** From the median second difference, which steps and spikes hardly move. A fast tone inflates it. */
function estimateFromDifferences(signal: Float64Array): number {
  const squares = new Float64Array(signal.length - 2);
  for (let t = 0; t < squares.length; t++) {
    const difference = signal[t] - 2 * signal[t + 1] + signal[t + 2];
    squares[t] = difference * difference;
  }
  return selectQuantile(squares, 0.5) / MEDIAN_SECOND_DIFFERENCE;
}

/** From the median of the periodogram, which tones and trends hardly move. Steps and spikes inflate it. */
function estimateFromSpectrum(signal: Float64Array): number {
  const { length } = signal;
  const size = nextPowerOfTwo(length);
  const slope = (signal[length - 1] - signal[0]) / (length - 1);
  const centre = mean(signal);
  const tapered = new Float64Array(2 * size);
  let taperEnergy = 0;
  for (let t = 0; t < length; t++) {
    const position = Math.min(t + 0.5, length - t - 0.5) / (TAPER_FRACTION * length);
    const weight = position < 1 ? (1 - Math.cos(Math.PI * position)) / 2 : 1;
    tapered[2 * t] = weight * (signal[t] - centre - slope * (t - (length - 1) / 2));
    taperEnergy += weight * weight;
  }
  const spectrum = createTransform(size)(tapered);
  const power = new Float64Array(size / 2);
  for (let k = 1; k <= power.length; k++)
    power[k - 1] = spectrum[2 * k] * spectrum[2 * k] + spectrum[2 * k + 1] * spectrum[2 * k + 1];
  // The periodogram of white noise is exponentially distributed, so its median is ln 2 times its mean.
  return selectQuantile(power, 0.5) / (Math.LN2 * taperEnergy);
}

/** The variance of the white noise in a signal of at least 16 samples. */
export function estimateNoiseVariance(signal: Float64Array): number {
  return Math.min(estimateFromSpectrum(signal), MAX_SPECTRAL_RATIO * estimateFromDifferences(signal));
}
