import { createRandom } from '@gold/internal';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { calibrateQuantiles } from '../src/index.ts';

const repeat = (row, count) => Array.from({ length: count }, () => row).flat();

test('an interval that is half as wide as it should be comes to cover 90%', () => {
  const outcomes = Array.from({ length: 6000 }, createRandom(1).normal);
  const bounds = calibrateQuantiles(repeat([-0.8, 0.8], 6000), outcomes, { levels: [0.05, 0.95] });
  const inside = outcomes.filter((value, t) => t >= 1000 && bounds[2 * t] <= value && value <= bounds[2 * t + 1]);
  expect(inside.length / 5000).toBeCloseTo(0.9, 1.7);
});

test('an outcome changes nothing until it has arrived', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 20 }), fc.nat(29), (horizon, row) => {
      const run = (value) =>
        calibrateQuantiles(repeat([0], 50), repeat([1], 50).with(row, value), { levels: [0.5], horizon });
      const [high, low] = [run(9), run(-9)];
      expect(high.findIndex((value, t) => value !== low[t])).toBe(row + horizon);
    }),
  );
});

test('an outcome that never arrives is skipped', () => {
  expect([...calibrateQuantiles([3, 3], [Number.NaN, 0], { levels: [0.5] })]).toEqual([3, 3]);
});

test.each([5, 30])('%i misses in a row at 99%% widen the bounds, which stay finite', (count) => {
  const bounds = calibrateQuantiles(repeat([-1, 1], count), repeat([1e9], count), { levels: [0.005, 0.995] });
  expect(bounds.every(Number.isFinite)).toBe(true);
  expect(bounds.at(-1)).toBeGreaterThan(1);
});

test('close levels stay in order', () => {
  const outcomes = Array.from({ length: 500 }, createRandom(2).normal);
  const quantiles = calibrateQuantiles(repeat([0, 0, 0], 500), outcomes, { levels: [0.49, 0.5, 0.51], rate: 0.5 });
  expect(quantiles.every((value, i) => i % 3 === 0 || value >= quantiles[i - 1])).toBe(true);
});

test.each([1e-9, 0.001, 1000, 1e9])('outcomes of size %d get the nominal coverage', (size) => {
  const outcomes = Array.from({ length: 4000 }, createRandom(3).normal).map((value) => size * value);
  for (const halfWidth of [0.8, 1.645, 3]) {
    const quantiles = repeat([-halfWidth * size, halfWidth * size], 4000);
    const bounds = calibrateQuantiles(quantiles, outcomes, { levels: [0.05, 0.95] });
    const inside = outcomes.filter((value, t) => t >= 1000 && bounds[2 * t] <= value && value <= bounds[2 * t + 1]);
    expect(Math.abs(inside.length / 3000 - 0.9)).toBeLessThan(0.01);
    expect(Math.abs(bounds.at(-1) / size - 1.645)).toBeLessThan(0.25);
  }
});

test.each([0, 200])('an outlier at row %i hardly changes later bounds', (row) => {
  const outcomes = Array.from({ length: 400 }, createRandom(4).normal).with(row, 1e9);
  const bounds = calibrateQuantiles(repeat([-1.645, 1.645], 400), outcomes, { levels: [0.05, 0.95] });
  expect(Math.max(...bounds)).toBeLessThan(3);
});

test('a given rate is in the unit of the outcomes', () => {
  expect([...calibrateQuantiles([0, 0, 0], [9, 9, 9], { levels: [0.5], rate: 2 })]).toEqual([0, 1, 2]);
});

test.each([null, undefined])('%s for a missing outcome is refused', (missing) => {
  expect(() => calibrateQuantiles([0, 0], [missing, 1], { levels: [0.5] })).toThrow(
    `outcomes[0] is ${missing}, but must be a finite number, or NaN for a missing value`,
  );
});
