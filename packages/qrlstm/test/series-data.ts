import { createRandom } from '@gold/internal';

/** Keeps fits in tests short. */
export const QUICK = { maxSteps: 120, networks: 1 } as const;

/** `100 + 0.1 t + 5 sin(2π t / season) + noise`, with standard normal noise. */
export function simulateTrend(length: number, season: number = 24, seed: number = 1): Float64Array {
  const random = createRandom(seed);
  return Float64Array.from(
    { length },
    (_, t) => 100 + 0.1 * t + 5 * Math.sin((2 * Math.PI * t) / season) + random.normal(),
  );
}

export function simulateNoise(length: number, seed: number = 1): Float64Array {
  return Float64Array.from({ length }, createRandom(seed).normal);
}

/** Standard normal increments. */
export function simulateWalk(length: number, seed: number = 1): Float64Array {
  let level = 0;
  return simulateNoise(length, seed).map((step) => {
    level += step;
    return level;
  });
}

/** Replaces about `fraction` of the values by NaN. */
export function addGaps(series: Float64Array, fraction: number, seed: number = 1): Float64Array {
  const random = createRandom(seed, 1);
  return series.map((value) => (random.uniform() < fraction ? Number.NaN : value));
}

/** Every window of one series, and the value after it, for `createQrlstm`. */
export function createWindows(series: ArrayLike<number>, window: number): Record<'x' | 'y', Float32Array> {
  const rowCount = series.length - window;
  return {
    x: Float32Array.from({ length: rowCount * window }, (_, i) => series[Math.floor(i / window) + (i % window)]),
    y: Float32Array.from({ length: rowCount }, (_, row) => series[row + window]),
  };
}

export function findMaxDifference(actual: ArrayLike<number>, expected: ArrayLike<number>): number {
  if (actual.length !== expected.length) return Infinity;
  return Array.from(actual).reduce((maximum, value, i) => Math.max(maximum, Math.abs(value - expected[i])), 0);
}
