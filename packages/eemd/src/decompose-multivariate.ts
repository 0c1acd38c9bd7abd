import { checkInteger, checkSameLength, InputError, normalize, readSignal, standardDeviation } from '@gold/internal';
import { type Decomposition, flattenPlateaus, restoreUnits } from './decomposition.ts';
import { createDirections } from './directions.ts';
import { findMultivariateModes } from './multivariate-sifting.ts';
import { fillWhiteNoise } from './noise.ts';
import { checkOptionNames } from './option-names.ts';
import { checkSize, type EnsembleOptions, MAX_LENGTH, readSettings } from './settings.ts';

export interface MultivariateOptions extends Pick<EnsembleOptions, 'maxImfs' | 'siftings' | 'ends' | 'seed'> {
  /**
   * The number of axes that the channels are projected on. Each gives an upper and a lower envelope, so 32 axes equal the
   * 64 directions of Rehman and Mandic. Default 32, or twice the number of channels with the noise channels, if that is more.
   */
  directions?: number;
  /** The channels of white noise to add and then discard (noise-assisted MEMD). Default 0, or 2 if `noise` is given. */
  noiseChannels?: number;
  /** The standard deviation of a noise channel, as a fraction of that of each channel. Default 0.2. */
  noise?: number;
}

const MAX_CHANNELS = 256;
/** The limit on channels × samples, which needs about 600 MB besides the IMFs. */
const MAX_VALUE_COUNT = 2 ** 24;
const CALLER = 'decomposeMultivariate';

function readChannels(channels: readonly ArrayLike<number>[]): Float64Array[] {
  if (!Array.isArray(channels) || channels.length === 0 || channels.length > MAX_CHANNELS)
    throw new InputError(`${CALLER}: channels must be an array of 1 to ${MAX_CHANNELS} signals`);
  checkSize(CALLER, 'the number of channels', channels.length, channels[0]?.length ?? 0, MAX_VALUE_COUNT);
  const signals = channels.map((channel, k) => readSignal(CALLER, `channels[${k}]`, channel, 1, MAX_LENGTH));
  checkSameLength(CALLER, Object.fromEntries(signals.map((signal, k) => [`channels[${k}]`, signal])));
  return signals;
}

/** A channel with a standard deviation of 1, so that its unit gives it no weight. `scale` is 0 for a constant. */
function standardiseChannel(signal: Float64Array): { values: Float64Array; scale: number } {
  const { values, scale } = normalize(signal);
  if (scale === 0) return { values, scale };
  const deviation = standardDeviation(values);
  return { values: flattenPlateaus(signal, values).map((value) => value / deviation), scale: scale * deviation };
}

/**
 * Multivariate EMD (Rehman and Mandic 2010): sifts several signals together, so that an oscillation that they share has
 * the same IMF index in each. With `noiseChannels` it is noise-assisted MEMD (Rehman and Mandic 2011), whose IMFs are
 * closer to octaves; the noise is never added to the signals. Time grows as length × channels × directions × IMFs × siftings.
 *
 * Every value depends on later samples, so none may feed a forecast.
 *
 * @returns one decomposition for each channel, all with the same number of IMFs
 * @example
 * const [gold, dollar] = decomposeMultivariate([goldPrices, dollarIndex], { noiseChannels: 2 });
 */
export function decomposeMultivariate(
  channels: readonly ArrayLike<number>[],
  options: MultivariateOptions = {},
): Decomposition[] {
  checkOptionNames(CALLER, options);
  const signals = readChannels(channels);
  const { length } = signals[0];
  const settings = readSettings(CALLER, length, { ...options, method: 'emd' });
  const { noiseChannels = options.noise === undefined ? 0 : 2 } = options;
  checkInteger(CALLER, 'noiseChannels', noiseChannels, 0, MAX_CHANNELS);
  checkSize(CALLER, 'channels + noiseChannels', signals.length + noiseChannels, length, MAX_VALUE_COUNT);
  checkSize(CALLER, 'channels × maxImfs', signals.length * settings.maxImfs, length, 2 ** 27);
  const dimension = signals.length + noiseChannels;
  const { directions = Math.max(32, 2 * dimension) } = options;
  checkInteger(CALLER, 'directions', directions, dimension, 4096);

  const standardised = signals.map(standardiseChannel);
  const noises = Array.from({ length: noiseChannels }, (_, k) => {
    const noise = new Float64Array(length);
    fillWhiteNoise(noise, settings.seed, k);
    return noise.map((value) => value * settings.noise);
  });
  const inputs = [...standardised.map(({ values }) => values), ...noises];
  const canOscillate = length > 2 && standardised.some(({ scale }) => scale > 0);
  const modes = canOscillate
    ? findMultivariateModes(inputs, signals.length, createDirections(dimension, directions, settings.seed), settings)
    : signals.map(() => []);
  return signals.map((signal, k) => restoreUnits(signal, { imfs: modes[k], converged: true }, standardised[k].scale));
}
