import { mean, quantileSorted, standardDeviation } from '@gold/internal';
import { sortRange } from '../network/sort-range.ts';
import { countOutputsPerHorizon, type QrlstmConfig } from './config.ts';
import type { RowFrame } from './trend.ts';

export type Offset = ArrayLike<number> | undefined;

/** A prediction is `base + scale × the network's output`. */
export interface TargetScaling {
  /** Each horizon's quantiles, or mean, of the training targets; null when the caller's offset is the base. */
  base: number[] | null;
  scale: number;
}

/** Learns from the first `rowCount` rows. All horizons share one scale, so that a loss converts to the units of `y`. */
export function learnTargetScaling(
  y: ArrayLike<number>,
  offset: Offset,
  rowCount: number,
  config: QrlstmConfig,
): TargetScaling {
  const { horizons, quantiles, loss } = config;
  const count = countOutputsPerHorizon(config);
  const residuals = Array.from({ length: horizons }, (_, horizon) =>
    Float64Array.from({ length: rowCount }, (_, row) => {
      const index = row * horizons + horizon;
      return y[index] - (offset?.[index * count + (count >> 1)] ?? 0);
    }).sort(),
  );
  const deviations = residuals.map((sorted) => (sorted[0] < sorted[rowCount - 1] ? standardDeviation(sorted) : 0));
  const scale = mean(deviations) || Math.abs(residuals[0][0]) || 1;
  const computeBase = (sorted: Float64Array): number[] =>
    loss === 'squared' ? [mean(sorted)] : quantiles.map((level) => quantileSorted(sorted, level));
  return { base: offset ? null : residuals.flatMap(computeBase), scale };
}

function getBase({ base }: TargetScaling, offset: Offset, index: number): number {
  return base ? base[index % base.length] : (offset as ArrayLike<number>)[index];
}

/** What the network should output for each row, horizon and level. */
export function scaleTargets(
  y: ArrayLike<number>,
  offset: Offset,
  count: number,
  scaling: TargetScaling,
): Float32Array {
  const targets = new Float32Array(y.length * count);
  for (let i = 0; i < targets.length; i++) {
    targets[i] = (y[Math.floor(i / count)] - getBase(scaling, offset, i)) / scaling.scale;
  }
  return targets;
}

/**
 * Converts the network's outputs to quantiles, in place. Sorting each horizon keeps them from crossing, and can only
 * lower the pinball loss.
 */
export function unscaleOutputs(
  outputs: Float32Array,
  offset: Offset,
  config: QrlstmConfig,
  scaling: TargetScaling,
  getFrame?: (row: number) => RowFrame,
): Float32Array {
  const count = countOutputsPerHorizon(config);
  const rowWidth = config.horizons * count;
  for (let start = 0; start < outputs.length; start += rowWidth) {
    const frame = getFrame?.(start / rowWidth);
    for (let i = start; i < start + rowWidth; i++) {
      const value = getBase(scaling, offset, i) + scaling.scale * outputs[i];
      outputs[i] = frame ? frame.level + frame.scale * value : value;
    }
    for (let first = start; first < start + rowWidth; first += count) sortRange(outputs, first, count);
  }
  return outputs;
}
