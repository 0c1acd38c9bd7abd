import { expect, test } from 'vitest';
import { compareRounded, correlation, createRandom, isConstant } from '../src/index.ts';

const createSteps = (length) => Array.from({ length }, (_, i) => (i + 1) * 0.1 - i * 0.1);

test.each([10, 1000, 50_000])('%i differences of an evenly spaced grid are constant, in any unit', (length) => {
  const steps = createSteps(length);
  expect(new Set(steps).size).toBeGreaterThan(1);
  for (const unit of [1e-9, -1 / 3, 1, 1e9]) expect(isConstant(steps.map((step) => step * unit))).toBe(true);
});

test('a small signal, or one on a large offset, is not constant', () => {
  const noise = Array.from({ length: 100 }, createRandom(1).normal);
  expect(isConstant(noise.map((value) => value * 1e-300))).toBe(false);
  expect(isConstant(noise.map((value) => value + 1e12))).toBe(false);
  expect(isConstant(noise.map((value) => Math.sign(value) + 1e9))).toBe(false);
});

test('values that differ by rounding error compare as equal', () => {
  expect([compareRounded(0.1 + 0.2, 0.3), compareRounded(Math.exp(Math.log(2345.6)), 2345.6)]).toEqual([0, 0]);
  expect([compareRounded(1e-20, 0), compareRounded(1e9, 1e9 + 0.001)]).toEqual([1, -1]);
});

test('rounding error has no correlation', () => {
  expect(correlation(createSteps(50), [...Array(50).keys()])).toBeNaN();
});
