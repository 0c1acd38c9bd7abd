import {
  checkInteger,
  checkNumber,
  checkOptions,
  createRandom,
  createTransform,
  DEFAULT_SEED,
  InputError,
  nextPowerOfTwo,
} from '@gold/internal';
import { OPTION_ALIASES } from './option-aliases.ts';

export interface FractionalOptions {
  /** The Hurst exponent, strictly between 0 and 1. */
  hurst: number;
  /** Default 1. */
  seed?: number;
}

const MAX_LENGTH = 2 ** 22;

/** Half the second difference of |lag| ** 2H, in a form that does not cancel at long lags. */
function computeAutocovariance(lag: number, hurst: number): number {
  if (lag === 0) return 1;
  const power = 2 * hurst;
  const curvature = Math.expm1(power * Math.log1p(1 / lag)) + Math.expm1(power * Math.log1p(-1 / lag));
  return (Math.exp(power * Math.log(lag)) * curvature) / 2;
}

function generateNoise(caller: string, length: number, options: FractionalOptions): Float64Array {
  checkOptions(caller, options, ['hurst', 'seed'], OPTION_ALIASES);
  const { hurst, seed = DEFAULT_SEED } = options ?? {};
  checkInteger(caller, 'length', length, 1, MAX_LENGTH);
  checkNumber(caller, 'hurst', hurst);
  if (hurst <= 0 || hurst >= 1)
    throw new InputError(`${caller}: hurst must lie strictly between 0 and 1, got ${hurst}`);
  checkInteger(caller, 'seed', seed);

  // The covariance, wrapped round a circle, has the Fourier basis as its eigenvectors.
  const size = nextPowerOfTwo(2 * (length - 1));
  const transform = createTransform(size);
  const values = new Float64Array(2 * size);
  for (let lag = 0; lag <= size / 2; lag++)
    values[2 * lag] = values[2 * ((size - lag) % size)] = computeAutocovariance(lag, hurst);
  const eigenvalues = transform(values);

  // A Hartley transform of real weights has the same covariance as the usual complex one, for half the random numbers.
  const random = createRandom(seed);
  for (let k = 0; k < size; k++) values[2 * k] = Math.sqrt(Math.max(eigenvalues[2 * k], 0) / size) * random.normal();
  const mixed = transform(values);
  const noise = new Float64Array(length);
  for (let t = 0; t < length; t++) noise[t] = mixed[2 * t] - mixed[2 * t + 1];
  return noise;
}

/**
 * Fractional Gaussian noise of mean 0 and variance 1, with exactly the right covariance, by circulant embedding
 * (Davies and Harte 1987). Costs two Fourier transforms.
 *
 * @example
 * const steps = fractionalNoise(1000, { hurst: 0.7, seed: 3 });
 */
export function fractionalNoise(length: number, options: FractionalOptions): Float64Array {
  return generateNoise('fractionalNoise', length, options);
}

/** Fractional Brownian motion at the times 1 to `length`: the running sum of {@link fractionalNoise}. */
export function fractionalBrownianMotion(length: number, options: FractionalOptions): Float64Array {
  const path = generateNoise('fractionalBrownianMotion', length, options);
  for (let t = 1; t < length; t++) path[t] += path[t - 1];
  return path;
}
