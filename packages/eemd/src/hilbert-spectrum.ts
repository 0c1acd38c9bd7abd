import {
  checkChoice,
  checkInteger,
  checkNumber,
  checkOptions,
  checkSameLength,
  InputError,
  readSignal,
} from '@gold/internal';
import { hilbert } from './hilbert.ts';
import { checkSize, MAX_LENGTH } from './settings.ts';

export interface HilbertSpectrumOptions {
  /** The number of equal spans of time. Default: one for each sample, up to 512. */
  timeBins?: number;
  /** Default 48. */
  frequencyBins?: number;
  /** The spacing of the frequency bins. Default `log`, which gives each IMF about the same width. */
  scale?: 'log' | 'linear';
  /** In cycles a sample. Default: one cycle in the whole length, or 0 on the linear scale. */
  minFrequency?: number;
  /** In cycles a sample. Default 0.5. */
  maxFrequency?: number;
}

export interface HilbertSpectrum {
  /** timeBins × frequencyBins, in the signal's units squared. A row adds up to the IMFs' mean squared amplitude in its span. */
  energy: Float64Array;
  /** The mean of `energy` over time, for each frequency bin: the marginal spectrum. */
  marginal: Float64Array;
  /** Time bin i holds the samples from `timeEdges[i]` up to but not including `timeEdges[i + 1]`. */
  timeEdges: Float64Array;
  /** The increasing edges of the frequency bins, in cycles a sample. */
  frequencyEdges: Float64Array;
}

const CALLER = 'hilbertSpectrum';

function readImfs(imfs: readonly ArrayLike<number>[]): Float64Array[] {
  if (!Array.isArray(imfs) || imfs.length === 0)
    throw new InputError(`${CALLER}: imfs must be an array of at least one signal`);
  const signals = imfs.map((imf, k) => readSignal(CALLER, `imfs[${k}]`, imf, 3, MAX_LENGTH));
  checkSameLength(CALLER, Object.fromEntries(signals.map((signal, k) => [`imfs[${k}]`, signal])));
  return signals;
}

/**
 * The Hilbert spectrum (Huang et al. 1998): the squared instantaneous amplitude of every IMF, binned by time and by
 * instantaneous frequency. A sample whose frequency is outside the range, as a negative one is, is left out. Costs one
 * {@link hilbert} for each IMF, and shares its inaccurate ends.
 *
 * @example
 * const { energy, frequencyEdges } = hilbertSpectrum(eemd(signal).imfs, { timeBins: 100 });
 */
export function hilbertSpectrum(
  imfs: readonly ArrayLike<number>[],
  options: HilbertSpectrumOptions = {},
): HilbertSpectrum {
  checkOptions(CALLER, options, ['timeBins', 'frequencyBins', 'scale', 'minFrequency', 'maxFrequency']);
  const signals = readImfs(imfs);
  const { length } = signals[0];
  const { timeBins = Math.min(length, 512), frequencyBins = 48, scale = 'log' } = options;
  const { minFrequency = scale === 'log' ? 1 / length : 0, maxFrequency = 0.5 } = options;
  checkInteger(CALLER, 'timeBins', timeBins, 1, length);
  checkInteger(CALLER, 'frequencyBins', frequencyBins, 1);
  checkSize(CALLER, 'frequencyBins', frequencyBins, timeBins, 2 ** 26);
  checkChoice(CALLER, 'scale', scale, ['log', 'linear']);
  checkNumber(CALLER, 'minFrequency', minFrequency, 0, 0.5);
  checkNumber(CALLER, 'maxFrequency', maxFrequency, 0, 0.5);
  const [toAxis, fromAxis] = scale === 'log' ? [Math.log, Math.exp] : [Number, Number];
  const low = toAxis(minFrequency);
  const binWidth = (toAxis(maxFrequency) - low) / frequencyBins;
  if (!(binWidth > 0 && binWidth < Infinity))
    throw new InputError(
      `${CALLER}: minFrequency must be below maxFrequency, and positive on the log scale, got ${minFrequency} and ${maxFrequency}`,
    );

  const timeEdges = Float64Array.from({ length: timeBins + 1 }, (_, i) => Math.floor((i * length) / timeBins));
  const energy = new Float64Array(timeBins * frequencyBins);
  const marginal = new Float64Array(frequencyBins);
  for (const signal of signals) {
    const { amplitude, frequency } = hilbert(signal);
    for (let row = 0, t = 0; row < timeBins; row++) {
      const rowWeight = 1 / (timeEdges[row + 1] - t);
      for (; t < timeEdges[row + 1]; t++) {
        if (frequency[t] < minFrequency || frequency[t] > maxFrequency) continue;
        const bin = Math.min(Math.floor((toAxis(frequency[t]) - low) / binWidth), frequencyBins - 1);
        energy[row * frequencyBins + bin] += amplitude[t] * amplitude[t] * rowWeight;
        marginal[bin] += (amplitude[t] * amplitude[t]) / length;
      }
    }
  }
  const frequencyEdges = Float64Array.from({ length: frequencyBins + 1 }, (_, i) => fromAxis(low + i * binWidth));
  return { energy, marginal, timeEdges, frequencyEdges };
}
