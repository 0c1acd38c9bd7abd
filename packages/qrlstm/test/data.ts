import { createRandom } from '@gold/internal';

export const LEVELS = [0.05, 0.25, 0.5, 0.75, 0.95];
/** scipy.stats.norm.ppf(LEVELS) */
export const NORMAL_QUANTILES = [-1.644854, -0.67449, 0, 0.67449, 1.644854];

export const SHAPE = { window: 9, features: 3 };
export const WIDTH = SHAPE.window * SHAPE.features;

/** The center and deviation of the target, given the value `lag` steps before the window's end. */
export type Distribution = (getInput: (lag: number, feature: number) => number) => [center: number, deviation: number];

export const DISTRIBUTIONS = {
  noise: () => [0, 1],
  linear: (getInput) => [getInput(0, 0) - 0.5 * getInput(1, 1), 0.5],
  curved: (getInput) => [
    Math.abs(getInput(0, 0)) + Math.tanh(2 * getInput(0, 1) * getInput(1, 1)) / 2,
    0.4 + 0.3 * Math.abs(getInput(0, 2)),
  ],
} satisfies Record<string, Distribution>;

/** Rows of standard normal inputs, a normal target, and its true quantiles. */
export function simulateRows(rowCount: number, distribution: Distribution = DISTRIBUTIONS.linear, seed = 1) {
  const random = createRandom(seed);
  const x = Float32Array.from({ length: rowCount * WIDTH }, () => random.normal());
  const [y, truth] = [new Float32Array(rowCount), new Float32Array(rowCount * LEVELS.length)];
  for (let row = 0; row < rowCount; row++) {
    const [center, deviation] = distribution(
      (lag, feature) => x[(row + 1) * WIDTH - (lag + 1) * SHAPE.features + feature],
    );
    y[row] = center + deviation * random.normal();
    truth.set(
      NORMAL_QUANTILES.map((z) => center + deviation * z),
      row * LEVELS.length,
    );
  }
  return { x, y, truth };
}

export function computePinballLoss(y: Float32Array, quantiles: Float32Array): number {
  let sum = 0;
  for (const [i, quantile] of quantiles.entries()) {
    const [error, level] = [y[Math.floor(i / LEVELS.length)] - quantile, LEVELS[i % LEVELS.length]];
    sum += Math.max(level * error, (level - 1) * error);
  }
  return sum / quantiles.length;
}
