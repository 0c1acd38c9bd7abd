import { mean } from '@gold/internal';
import { expect, test } from 'vitest';
import { fractionalBrownianMotion, fractionalNoise } from '../src/index.ts';

test.each([0.05, 0.3, 0.5, 0.8, 0.97])('noise with H = %f has the exact covariance, out to its last lag', (hurst) => {
  const draws = Array.from({ length: 10_000 }, (_, seed) => fractionalNoise(9, { hurst, seed }));
  for (const [first, second] of [
    [0, 0],
    [5, 5],
    [0, 1],
    [3, 4],
    [2, 6],
    [0, 8],
  ]) {
    const lag = second - first;
    const exact = ((lag + 1) ** (2 * hurst) - 2 * lag ** (2 * hurst) + Math.abs(lag - 1) ** (2 * hurst)) / 2;
    expect(Math.abs(mean(draws.map((draw) => draw[first] * draw[second])) - exact)).toBeLessThan(0.045);
  }
});

test('the motion is the running sum of the noise, and the seed decides both', () => {
  let sum = 0;
  const sums = fractionalNoise(100, { hurst: 0.7, seed: 5 }).map((step) => {
    sum += step;
    return sum;
  });
  expect(fractionalBrownianMotion(100, { hurst: 0.7, seed: 5 })).toEqual(sums);
  expect(fractionalBrownianMotion(100, { hurst: 0.7, seed: 6 })).not.toEqual(sums);
});

test.each([1, 2, 3, 1025])('gives %i finite values when asked', (length) => {
  expect(fractionalNoise(length, { hurst: 0.9 }).filter(Number.isFinite)).toHaveLength(length);
});
