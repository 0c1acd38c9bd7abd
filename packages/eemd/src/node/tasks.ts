// What a worker thread can be asked to do. Arguments and results are plain data.
import { runBatch } from '../batches.ts';
import { decomposeAs } from '../decompose.ts';
import { createTrailingDecomposition } from '../decompose-causal.ts';
import { screenDecomposition } from '../denoise.ts';
import { type CausalDenoiseOptions, createTrailingDenoiser } from '../denoise-causal.ts';
import { computeRange, type Trailing } from '../trailing.ts';

export const TRAILING = { decomposeCausal: createTrailingDecomposition, denoiseCausal: createTrailingDenoiser };

/** The point at the end of every full window of `values`. */
function computePoints(caller: keyof typeof TRAILING, values: Float64Array, options: CausalDenoiseOptions): unknown[] {
  const trailing: Trailing<unknown, unknown> = TRAILING[caller](caller, options);
  const points: unknown[] = [];
  computeRange(trailing, values, trailing.window - 1, (_, point) => points.push(point));
  return points;
}

export const TASKS = { runBatch, decomposeAs, screenDecomposition, computePoints };

export type Tasks = typeof TASKS;
