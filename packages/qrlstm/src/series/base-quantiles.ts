import { quantileSorted } from '@gold/internal';
import type { WindowEncoder } from './window-encoder.ts';
import type { WindowRef } from './window-sampler.ts';

/** A median is shrunk to 0 unless it exceeds this many standard errors, so that a random walk gets no drift. */
const MIN_DRIFT_SIGNIFICANCE = 1.5;

/** The quantile of a logistic distribution with a mean absolute value of 1. Its tails are slightly heavier than normal. */
function computePriorQuantile(level: number): number {
  return Math.log(level / (1 - level)) / (2 * Math.LN2);
}

/** For each step of the horizon, the sorted targets that are not missing. */
function collectTargets(encoder: WindowEncoder, windows: WindowRef[]): Float64Array[] {
  const columns = Array.from({ length: encoder.encoding.horizon }, () => new Float64Array(windows.length));
  for (const [row, window] of windows.entries()) {
    encoder.loadWindow(window);
    for (let step = 0; step < columns.length; step++) columns[step][row] = encoder.getTarget(step);
  }
  return columns.map((column) => column.filter((target) => !Number.isNaN(target)).sort());
}

/** The median of `sorted`, under a James-Stein factor. Its standard error is about the interquartile range over √n. */
function estimateDrift(sorted: Float64Array, effectiveCount: number): number {
  if (sorted.length < 3) return 0;
  const [lower, median, upper] = [0.25, 0.5, 0.75].map((level) => quantileSorted(sorted, level));
  const threshold = (MIN_DRIFT_SIGNIFICANCE * (upper - lower)) / Math.sqrt(effectiveCount);
  return Math.abs(median) > threshold ? median - (threshold * threshold) / median : 0;
}

export interface BaseSettings {
  levels: readonly number[];
  /** The number of windows that `windows` was sampled from. */
  populationSize: number;
  /** False keeps the median exactly at the reference forecast. */
  hasDrift: boolean;
}

/**
 * The quantiles of the reference forecast's scaled errors, as horizon × levels: what an untrained network predicts.
 * Where the independent errors are too few for a level, it moves towards a prior that widens as a random walk does.
 */
export function learnBaseQuantiles(
  encoder: WindowEncoder,
  windows: WindowRef[],
  { levels, populationSize, hasDrift }: BaseSettings,
): number[] {
  const { statistic, period } = encoder.encoding.reference;
  const columns = collectTargets(encoder, windows);
  const countIndependent = ({ length }: Float64Array, overlap: number): number =>
    Math.min(length, (length * populationSize) / windows.length / overlap) || 0;
  const drift = hasDrift ? estimateDrift(columns[0], countIndependent(columns[0], Math.sqrt(period))) : 0;
  return columns.flatMap((sorted, step) => {
    const cycleCount = statistic === 'last' ? Math.floor(step / period) + 1 : 1;
    const count = countIndependent(sorted, cycleCount);
    return levels.map((level) => {
      const weight = count / (count + 1 / Math.min(level, 1 - level));
      const empirical = count > 0 ? quantileSorted(sorted, level) - quantileSorted(sorted, 0.5) : 0;
      return (
        drift * cycleCount + weight * empirical + (1 - weight) * Math.sqrt(cycleCount) * computePriorQuantile(level)
      );
    });
  });
}
