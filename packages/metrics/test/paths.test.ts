import { correlation, createRandom, mean, quantileSorted } from '@gold/internal';
import { normalCdf, normalQuantile } from '@gold/internal/distributions';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { brierScore, computeReliability, createCopula, createPaths, interpolateQuantiles } from '../src/index.ts';

const levels = [0.05, 0.25, 0.5, 0.75, 0.95];
const listNormalQuantiles = (variance) => levels.map((level) => normalQuantile(level, 0, Math.sqrt(variance)));
const gaussian = createCopula({ degrees: 1e10, alpha: 0, pathCount: 20_000 });
const listSteps = (paths) => Array.from({ length: paths.stepCount }, (_, i) => paths.getValues(i + 1));

describe('with a Gaussian copula, the paths are a random walk', () => {
  const paths = createPaths(listNormalQuantiles(50), { levels, horizons: [50], copula: gaussian });

  test.each([3, 7, 14])('the probability of touching %d matches the reflection principle', (barrier) => {
    // Observing at whole steps moves the barrier by 0.5826 deviations (Broadie, Glasserman and Kou).
    const expected = 2 * normalCdf(-(barrier + 0.5826), 0, Math.sqrt(50));
    expect(Math.abs(paths.computeTouchProbability(barrier, 'up') - expected)).toBeLessThan(0.008);
    expect(Math.abs(paths.computeTouchProbability(-barrier, 'down') - expected)).toBeLessThan(0.008);
  });

  test('the average of n steps has the variance (n + 1)(2n + 1) / 6n', () => {
    const steps = listSteps(paths);
    const averages = steps[0].map((_, path) => mean(steps.map((values) => values[path]))).sort();
    for (const [k, expected] of listNormalQuantiles((51 * 101) / 300).entries())
      expect(Math.abs(quantileSorted(averages, levels[k]) - expected)).toBeLessThan(0.08);
  });

  test.each([[[5, 1, 1, 1]], [[1, 1, 6, 1]]])(
    'the steps of the variances %j correlate as their sums do',
    (variances) => {
      const total = variances.reduce((a, b) => a + b);
      const steps = listSteps(
        createPaths(listNormalQuantiles(total), { levels, horizons: [4], variances, copula: gaussian }),
      );
      expect(correlation(steps[1], steps[3])).toBeCloseTo(Math.sqrt((variances[0] + variances[1]) / total), 1.7);
    },
  );
});

test('the default paths have heavy tails and volatility clustering', () => {
  const steps = listSteps(createPaths(listNormalQuantiles(60), { levels, horizons: [60] }));
  const changes = steps.slice(31).map((values, i) => values.map((value, path) => value - steps[30 + i][path]));
  const sizes = changes.map((values) => values.map(Math.abs));
  const all = changes.flatMap((values) => [...values]);
  expect(mean(all.map((value) => value ** 4)) / mean(all.map((value) => value ** 2)) ** 2).toBeGreaterThan(5);
  expect(mean(sizes.slice(1).map((values, i) => correlation(values, sizes[i])))).toBeGreaterThan(0.05);
});

test('at each horizon the paths have the given quantiles, and a touch probability is the share of paths that touch', async () => {
  const copula = createCopula({ pathCount: 1002 });
  const property = fc.property(fc.nat(), fc.double({ min: -3, max: 3, noNaN: true }), (seed, threshold) => {
    const random = createRandom(seed);
    const horizons = [1 + random.integer(3), 4 + random.integer(9)];
    const rows = horizons.map(() => levels.map(() => random.normal()).sort((a, b) => a - b));
    const variances = Array.from({ length: 14 }, () => 0.1 + 4 * random.uniform());
    const paths = createPaths(rows.flat(), { levels, horizons, variances, copula });
    const steps = listSteps(paths);
    for (const [i, horizon] of horizons.entries())
      for (const [k, level] of levels.entries())
        expect(Math.abs(mean(steps[horizon - 1].map((value) => Number(value <= rows[i][k]))) - level)).toBeLessThan(
          0.001,
        );
    for (const [direction, sign] of [
      ['up', 1],
      ['down', -1],
    ]) {
      const touched = steps[0].map((_, path) =>
        Number(steps.slice(0, 9).some((values) => sign * values[path] >= sign * threshold)),
      );
      expect(paths.computeTouchProbability(threshold, direction, 9)).toBe(mean(touched));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test('a seed decides the paths, and a longer simulation starts as a shorter one', () => {
  const [first, second, other] = [1, 1, 2].map((seed) => createCopula({ seed, pathCount: 100 }));
  first.getOrder(30);
  expect(second.getOrder(3)).toEqual(first.getOrder(3));
  expect(other.getOrder(3)).not.toEqual(first.getOrder(3));
});

test('interpolated quantiles are exact for a random walk with drift, whose median stays after the last horizon', () => {
  const listExact = (step, median = 0.1 * step) => listNormalQuantiles(step).map((value) => value + median);
  const result = interpolateQuantiles([...listExact(2), ...listExact(5)], {
    levels,
    horizons: [2, 5],
    variances: Array(7).fill(3),
  });
  const expected = [1, 2, 3, 4, 5, 6, 7].flatMap((step) => listExact(step, 0.1 * Math.min(step, 5)));
  expect([...result]).toEqual(expected.map((value) => expect.closeTo(value, 12)));
});

test('a constant forecast gives constant paths', () => {
  const paths = createPaths([0, 0], { levels: [0.1, 0.9], horizons: [3] });
  expect(new Set(paths.getValues(2))).toEqual(new Set([0]));
  expect([0, 1e-9].map((threshold) => paths.computeTouchProbability(threshold, 'up'))).toEqual([1, 0]);
});

test.each([
  [() => createPaths([1, 0], { levels: [0.1, 0.9] }), 'quantiles[1] is below'],
  [() => createPaths([0, 1, 0, 1], { levels: [0.1, 0.9], horizons: [2, 2] }), 'horizons[1]'],
  [() => createPaths([0, 1], { levels: [0.1, 0.9], horizons: [1e9] }), 'from 1 to 5000'],
  [() => createPaths([0, 1], { levels: [0.1, 0.9], variances: [0] }), 'must be positive'],
  [() => createPaths([0, 1], { levels: [0.1, 0.9] }).getValues(2), 'from 1 to 1'],
  [() => createCopula({ pathCount: 101 }), 'must be even'],
  [() => createCopula({ alpha: 0.2 }), 'must be below 1'],
  [() => brierScore([1], [1.2]), 'from 0 to 1'],
])('bad input is refused (%#)', (call, message) => {
  expect(call).toThrow(message);
});

test('the Brier score and the reliability bins', () => {
  expect(brierScore([true, false], [0.8, 0.4])).toBeCloseTo(0.1, 12);
  expect(computeReliability([1, 0, 0, 1], [1, 0.5, 0.25, 0.75], { binCount: 2 })).toEqual([
    { count: 1, probability: 0.25, frequency: 0 },
    { count: 3, probability: 0.75, frequency: 2 / 3 },
  ]);
});
