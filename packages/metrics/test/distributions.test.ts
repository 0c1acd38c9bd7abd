import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { predictiveEntropy, quantileDensity, quantileDistribution } from '../src/index.ts';
import reference from './references/scores.json';

const { levels, offsets, student } = reference;

test("the density equals scikit-learn's Epanechnikov estimate, and ends at its support", () => {
  const { pdf, cdf, support } = quantileDensity(offsets);
  for (const [x, value] of Object.entries(reference.density)) expect(pdf(Number(x))).toBeCloseTo(value, 10);
  expect(support.map(cdf)).toEqual([expect.closeTo(0, 12), expect.closeTo(1, 12)]);
  expect(() => quantileDensity([3, 3])).toThrow('equal quantiles have no density');
});

test("the entropy equals SciPy's of the binned density, and a forecast twice as wide has one bit more", () => {
  expect(predictiveEntropy(offsets, { binWidth: 0.25 })).toBeCloseTo(reference.entropy, 5);
  const entropy = (scale) =>
    predictiveEntropy(
      offsets.map((value) => scale * value),
      { binWidth: 0.01 },
    );
  expect(entropy(2) - entropy(1)).toBeCloseTo(1, 3);
});

test("the quantiles of a t give back SciPy's t, far into the tails", () => {
  const { quantile, cdf, tailMean } = quantileDistribution(student.quantiles, levels);
  expect(quantile(0.001)).toBeCloseTo(student.far, 8);
  expect(cdf(9)).toBeCloseTo(student.cdf, 10);
  expect(tailMean('upper', 0.01)).toBeCloseTo(student.tailMean, 4);
  expect(tailMean('lower', 0.01, (outcome) => 2 - outcome)).toBeCloseTo(student.tailMean, 4);
});

test('the distribution passes through its quantiles, and its cdf inverts them', async () => {
  await fc.assert(
    fc.property(
      fc.uniqueArray(fc.integer({ min: -99, max: 99 }), { minLength: 5, maxLength: 5 }),
      fc.integer({ min: 1, max: 999 }),
      (values, permille) => {
        const { quantile, cdf } = quantileDistribution(
          values.sort((a, b) => a - b),
          levels,
        );
        expect(levels.map(quantile)).toEqual(values.map((value) => expect.closeTo(value, 8)));
        expect(cdf(quantile(permille / 1000))).toBeCloseTo(permille / 1000, 8);
      },
    ),
  );
});

test('equal quantiles are a certainty, and crossed ones are refused', () => {
  const { quantile, cdf } = quantileDistribution([2, 2], [0.1, 0.9]);
  expect([quantile(0.001), cdf(1.9), cdf(2)]).toEqual([2, 0, 1]);
  expect(() => quantileDistribution([2, 1], [0.1, 0.9])).toThrow('sort them first');
});
