import { checkFinite, checkNumber, checkOptions, InputError, isConstant, standardDeviation } from '@gold/internal';
import { OPTION_ALIASES } from './option-aliases.ts';

const MAX_BINS = 1_000_000;

export interface QuantileDensity {
  bandwidth: number;
  /** The density is zero outside this range. */
  support: [number, number];
  pdf(x: number): number;
  cdf(x: number): number;
}

/**
 * The density of a forecast from its quantiles, by the Epanechnikov kernel (Eq. 30 to 32). Each quantile counts the
 * same, so the levels should be evenly spaced. It ends one bandwidth past the outer quantiles, and so says nothing
 * about extreme risk: use `quantileDistribution` for that.
 *
 * @param options.bandwidth default: 1.06 s n^(−1/5), with s the sample standard deviation of the n quantiles
 */
export function quantileDensity(quantiles: ArrayLike<number>, options: { bandwidth?: number } = {}): QuantileDensity {
  checkOptions('quantileDensity', options, ['bandwidth'], OPTION_ALIASES);
  checkFinite('quantileDensity', 'quantiles', quantiles, 2);
  const points = Float64Array.from(quantiles).sort();
  const count = points.length;
  const spread = isConstant(points) ? 0 : standardDeviation(points) * Math.sqrt(count / (count - 1));
  const { bandwidth = 1.06 * spread * count ** -0.2 } = options;
  checkNumber('quantileDensity', 'bandwidth', bandwidth, 0);
  if (bandwidth === 0) throw new InputError('quantileDensity: the bandwidth is 0; equal quantiles have no density');
  const averageKernel = (caller: string, x: number, kernel: (u: number) => number): number => {
    if (x !== Infinity && x !== -Infinity) checkNumber(caller, 'x', x);
    let sum = 0;
    for (let i = 0; i < count; i++) sum += kernel(Math.max(-1, Math.min(1, (x - points[i]) / bandwidth)));
    return sum / count;
  };
  return {
    bandwidth,
    support: [points[0] - bandwidth, points[count - 1] + bandwidth],
    pdf: (x) => averageKernel('pdf', x, (u) => 0.75 * (1 - u * u)) / bandwidth,
    cdf: (x) => averageKernel('cdf', x, (u) => 0.5 + 0.75 * u - 0.25 * u * u * u),
  };
}

/**
 * The entropy in bits of a forecast's density over bins of one width (Eq. 35). A sharper forecast has less. Compare
 * forecasts only at the same `binWidth`: halving it adds about one bit.
 */
export function predictiveEntropy(
  quantiles: ArrayLike<number>,
  options: { binWidth: number; bandwidth?: number },
): number {
  checkOptions('predictiveEntropy', options, ['binWidth', 'bandwidth'], OPTION_ALIASES);
  const binWidth = options?.binWidth;
  checkNumber('predictiveEntropy', 'binWidth', binWidth, Number.MIN_VALUE);
  const {
    cdf,
    support: [low, high],
  } = quantileDensity(quantiles, { bandwidth: options.bandwidth });
  const bins = Math.ceil((high - low) / binWidth);
  if (bins > MAX_BINS)
    throw new InputError(`predictiveEntropy: binWidth gives ${bins} bins, over the limit of ${MAX_BINS}`);
  let [entropy, below] = [0, 0];
  for (let bin = 1; bin <= bins; bin++) {
    const upTo = cdf(low + bin * binWidth);
    if (upTo > below) entropy -= (upTo - below) * Math.log2(upTo - below);
    below = upTo;
  }
  return entropy;
}
