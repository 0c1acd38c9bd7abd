import { selectQuantile } from '@gold/internal';
import type { FitContext } from './fit-context.ts';
import { type Predictor, visitOutcomes } from './predictor.ts';
import type { WindowRef } from './window-sampler.ts';

const MIN_FACTOR = 0.5;
const MAX_FACTOR = 3;
/** A factor gets half of its weight when this many independent outcomes are expected outside the level's interval. */
const HALF_WEIGHT_TAIL_COUNT = 3;
/** Errors of estimation and selection widen an interval by about this number over the count of disjoint horizons. */
const ESTIMATION_PENALTY = 1.5;
const MAX_PRIOR_FACTOR = 1.5;

/**
 * Split conformal calibration: for each level, the factor on its distance from the median that gives the nominal
 * coverage on the held-out `windows`. Mirrored levels, such as 0.05 and 0.95, share a factor, so that a drift during
 * the held-out period does not skew the interval. With few independent outcomes the factor stays near
 * a prior, which exceeds 1 for short series because their errors in training are too small.
 */
export async function learnCalibration(
  { panel, split }: FitContext,
  predictor: Predictor,
  windows: WindowRef[],
): Promise<number[]> {
  const { levels, encoding } = predictor;
  const medianIndex = levels.indexOf(0.5);
  const ratios = levels.map(() => new Float32Array(windows.length * encoding.horizon));
  let count = 0;
  await visitOutcomes(predictor, panel, windows, (actual, quantiles, start) => {
    const median = quantiles[start + medianIndex];
    if (quantiles[start] === quantiles[start + levels.length - 1]) return;
    for (let level = 0; level < levels.length; level++) {
      const side = Math.sign(levels[level] - 0.5);
      ratios[level][count] = (side * (actual - median)) / Math.abs(quantiles[start + level] - median) || 0;
    }
    count++;
  });
  const prior = Math.min(MAX_PRIOR_FACTOR, 1 + (ESTIMATION_PENALTY * encoding.horizon) / split.all.count);
  return levels.map((level, index) => {
    if (index === medianIndex || count === 0) return prior;
    const mirrorIndex = levels.findIndex((other) => Math.abs(level + other - 1) < 1e-9);
    const sources = mirrorIndex < 0 ? [index] : [index, mirrorIndex];
    const pooled = new Float64Array(sources.length * count);
    for (const [part, source] of sources.entries()) pooled.set(ratios[source].subarray(0, count), part * count);
    const clamped = pooled.map((ratio) => Math.min(MAX_FACTOR, Math.max(MIN_FACTOR, ratio)));
    const tail = Math.min(level, 1 - level);
    const tailCount = Math.min(count, split.independentCount) * 2 * tail;
    return prior + ((selectQuantile(clamped, 1 - tail) - prior) * tailCount) / (tailCount + HALF_WEIGHT_TAIL_COUNT);
  });
}
