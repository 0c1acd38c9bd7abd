import {
  checkInteger,
  checkOptions,
  createTransform,
  InputError,
  isConstant,
  mean,
  nextPowerOfTwo,
  readSignal,
} from '@gold/internal';
import { OPTION_ALIASES } from './option-aliases.ts';
import { chiSquaredTest, type TestResult } from './test-result.ts';

/** Up to this many lags the plain sums are quicker than two Fourier transforms. */
const MAX_DIRECT_LAGS = 150;
/** About a month of daily values. */
const DEFAULT_LAGS = 20;

/** The sum of `values[i] * values[i - lag]` for each lag. One pass serves four lags, which share their reads. */
function sumLaggedProducts(values: Float64Array, lags: number): Float64Array {
  const sums = new Float64Array(lags + 4);
  for (let lag = 0; lag <= lags; lag += 4) {
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    let oneBack = 0;
    let twoBack = 0;
    let threeBack = 0;
    for (let i = lag; i < values.length; i++) {
      const lagged = values[i - lag];
      first += values[i] * lagged;
      second += values[i] * oneBack;
      third += values[i] * twoBack;
      fourth += values[i] * threeBack;
      threeBack = twoBack;
      twoBack = oneBack;
      oneBack = lagged;
    }
    sums.set([first, second, third, fourth], lag);
  }
  return sums.subarray(0, lags + 1);
}

/** The autocovariances at lags `0..lags`, each divided by the whole length. */
export function computeAutocovariances(values: Float64Array, lags: number): Float64Array {
  const count = values.length;
  const centre = mean(values);
  const centred = new Float64Array(count);
  for (let i = 0; i < count; i++) centred[i] = values[i] - centre;
  if (lags <= MAX_DIRECT_LAGS) return sumLaggedProducts(centred, lags).map((sum) => sum / count);
  const size = nextPowerOfTwo(count + lags);
  const transform = createTransform(size);
  const spectrum = transform(
    new Float64Array(2 * size).map((_, i) => (i % 2 === 0 && i < 2 * count ? centred[i / 2] : 0)),
  );
  const sums = transform(
    spectrum.map((real, i) => (i % 2 === 0 ? real * real + spectrum[i + 1] * spectrum[i + 1] : 0)),
  );
  return new Float64Array(lags + 1).map((_, lag) => sums[2 * lag] / size / count);
}

function computeAutocorrelations(caller: string, input: ArrayLike<number>, options: { lags?: number }): Float64Array {
  checkOptions(caller, options, ['lags'], OPTION_ALIASES);
  const values = readSignal(caller, 'values', input, 2);
  const { lags = Math.min(DEFAULT_LAGS, values.length - 1) } = options;
  checkInteger(caller, 'lags', lags, 1, values.length - 1);
  if (isConstant(values)) {
    throw new InputError(`${caller}: the values are all ${values[0]}, so they have no autocorrelation`);
  }
  const covariances = computeAutocovariances(values, lags);
  return covariances.map((value) => value / covariances[0]);
}

/** The autocorrelation at lags `0..lags` (default 20), as in statsmodels. For white noise, 95% lie within ±1.96 / √n. */
export function acf(values: ArrayLike<number>, options: { lags?: number } = {}): Float64Array {
  return computeAutocorrelations('acf', values, options);
}

/**
 * The Ljung-Box test that there is no autocorrelation up to `lags` (default 20). The errors of forecasts that overlap
 * fail it by their nature, so use it one step ahead.
 */
export function ljungBox(values: ArrayLike<number>, options: { lags?: number } = {}): TestResult {
  const correlations = computeAutocorrelations('ljungBox', values, options).subarray(1);
  const count = values.length;
  return chiSquaredTest(
    count * (count + 2) * correlations.reduce((sum, r, i) => sum + (r * r) / (count - i - 1), 0),
    correlations.length,
  );
}
