import { checkNoOptions, normalize, readSignal } from '@gold/internal';
import { withKernel } from './kernel.ts';
import { MAX_LENGTH } from './settings.ts';

/** The analytic signal `signal + i * transform`, in polar form too. */
export interface AnalyticSignal {
  /** The Hilbert transform: the signal with each frequency delayed by a quarter cycle. */
  transform: Float64Array;
  /** The instantaneous amplitude, in the signal's units. */
  amplitude: Float64Array;
  /** The unwrapped phase, in radians. */
  phase: Float64Array;
  /** The instantaneous frequency in cycles a sample, from central differences of the phase. */
  frequency: Float64Array;
}

/** The central differences of the phase, in cycles a sample. They are one-sided at the ends. */
function computeFrequency(phase: Float64Array): Float64Array {
  const last = phase.length - 1;
  const frequency = new Float64Array(phase.length);
  for (let t = 1; t < last; t++) frequency[t] = (phase[t + 1] - phase[t - 1]) * (0.25 / Math.PI);
  frequency[0] = (phase[1] - phase[0]) / (2 * Math.PI);
  frequency[last] = (phase[last] - phase[last - 1]) / (2 * Math.PI);
  return frequency;
}

/**
 * The Hilbert transform of an IMF, as scipy's `hilbert`, with its instantaneous amplitude and frequency. These have
 * meaning only for a narrow-band signal about zero. The signal is taken as periodic, so both ends are inaccurate.
 *
 * @example
 * const { amplitude, frequency } = hilbert(emd(signal).imfs[0]);
 */
export function hilbert(imf: ArrayLike<number>): AnalyticSignal {
  checkNoOptions('hilbert', arguments[1]);
  const signal = readSignal('hilbert', 'imf', imf, 2, MAX_LENGTH);
  const { length } = signal;
  const { values: transform, scale } = normalize(signal);
  return withKernel(({ memory, allocateFloats, transformHilbert, convertToPolar }) => {
    const stride = length + (length % 2);
    const reals = allocateFloats(2 * stride);
    const imaginaries = reals + 8 * stride;
    const view = (address: number): Float64Array => new Float64Array(memory.buffer, address, length);
    view(imaginaries).set(transform);
    transformHilbert(imaginaries, length);
    const scaled = view(imaginaries);
    for (let t = 0; t < length; t++) scaled[t] *= scale;
    transform.set(scaled);
    view(reals).set(signal);
    convertToPolar(reals, imaginaries, length);
    const phase = scaled.slice();
    return { transform, amplitude: view(reals).slice(), phase, frequency: computeFrequency(phase) };
  });
}
