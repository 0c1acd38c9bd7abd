// The default training budget. It counts steps, never time, so that a fit is reproducible.
import type { Architecture } from './options.ts';

export const LEARNING_RATE = 0.004;
export const MAX_UNITS = 256;
/** The default number of steps makes this many passes over the windows, within these two bounds. */
const PASS_COUNT = 30;
const MIN_STEP_COUNT = 1000;
const MAX_STEP_COUNTS: Record<Architecture, number> = { local: 1000, linear: 1000, dense: 4000, 'cnn-qrlstm': 2500 };
/** A large network takes fewer, so that weights × rows × steps stays below this, but never fewer than the minimum. */
const WORK_LIMIT = 1.2e11;
const MIN_LIMITED_STEP_COUNT = 200;
/** The validated network has seen all but the held-out windows, so its refit takes this fraction of its steps and rate. */
const FINE_TUNING_FRACTION = 0.3;

export interface Schedule {
  batchSize: number;
  /** The peak of the cycle. */
  learningRate: number;
  /** The steps over which the learning rate rises and falls to 0. */
  cycleSteps: number;
  /** At most `cycleSteps`. */
  maxSteps: number;
}

/** Few windows get smaller batches and narrower layers. */
export function chooseSizes(windowCount: number): { batchSize: number; units: number } {
  if (windowCount >= 20_000) return { batchSize: 256, units: MAX_UNITS };
  return windowCount >= 2000 ? { batchSize: 128, units: 128 } : { batchSize: 64, units: 64 };
}

export function chooseStepCount(
  architecture: Architecture,
  weightCount: number,
  windowCount: number,
  batchSize: number,
): number {
  const byData = Math.max(MIN_STEP_COUNT, (PASS_COUNT * windowCount) / batchSize);
  const byWork = Math.max(MIN_LIMITED_STEP_COUNT, WORK_LIMIT / (weightCount * batchSize));
  return Math.floor(Math.min(MAX_STEP_COUNTS[architecture], byData, byWork));
}

export function planFineTuning({ batchSize, learningRate, maxSteps }: Schedule): Schedule {
  const stepCount = Math.ceil(FINE_TUNING_FRACTION * maxSteps);
  return { batchSize, learningRate: FINE_TUNING_FRACTION * learningRate, cycleSteps: stepCount, maxSteps: stepCount };
}
