import { createRandom } from '@gold/internal';

/** Two tones on an increasing line. */
export function createTones(length = 128) {
  return Float64Array.from({ length }, (_, i) => Math.sin(0.9 * i) + Math.sin(0.13 * i) + 100 + 0.05 * i);
}

export function createNoise(length, ...keys) {
  const random = createRandom(...keys);
  return Float64Array.from({ length }, () => random.normal());
}

export function createWalk(length, seed = 99) {
  const steps = createNoise(length, seed);
  for (let i = 1; i < length; i++) steps[i] += steps[i - 1];
  return steps;
}

export function addScaled(a, b, weight = 1) {
  return Float64Array.from(a, (value, i) => value + weight * b[i]);
}

/** The greatest difference; NaN if any is. */
export function computeMaxError(a, b) {
  return addScaled(a, b, -1).reduce((greatest, value) => Math.max(greatest, Math.abs(value)), 0);
}

export function computeRms(values) {
  return Math.sqrt(values.reduce((sum, value) => sum + value * value, 0) / values.length);
}
