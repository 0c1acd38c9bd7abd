import { createRandom } from '@gold/internal';
import { expect } from 'vitest';

export const matchCloseTo = (values, digits) => Array.from(values, (value) => expect.closeTo(value, digits));

export const roundTripJson = (model) => JSON.parse(JSON.stringify(model));

export function createNoise(length, seed = 1) {
  const random = createRandom(seed);
  return Array.from({ length }, () => random.normal());
}
