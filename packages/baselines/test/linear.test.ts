import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitLinear, predictLinear } from '../src/index.ts';
import { createNoise, matchCloseTo } from './helpers.ts';
import reference from './references/linear.json';

const { x, y, levels } = reference;

test("coefficients equal scikit-learn's QuantileRegressor", () => {
  expect(fitLinear(x, y, { levels }).coefficients).toEqual(reference.coefficients.map((line) => matchCloseTo(line, 5)));
});

test("ridge slopes equal SciPy's solution of the same programme", () => {
  const [[, ...slopes]] = fitLinear(x, y, { levels: [0.25], ridge: 20 }).coefficients;
  expect(slopes).toEqual(matchCloseTo(reference.ridgeSlopes, 5));
});

test('a constant feature gets no slope, and a repeated one changes no prediction', () => {
  const padded = y.flatMap((_, i) => [...x.slice(3 * i, 3 * i + 3), x[3 * i], 7.1]);
  const model = fitLinear(padded, y, { levels });
  for (const line of model.coefficients) expect(line[5]).toBe(0);
  expect([...predictLinear(model, padded)]).toEqual(
    matchCloseTo([...predictLinear(fitLinear(x, y, { levels }), x)], 3),
  );
});

test('an exact line and a constant outcome are fitted exactly', () => {
  expect(predictLinear(fitLinear([1, 2, 3], [2, 4, 6], { levels: [0.5] }), [4])[0]).toBeCloseTo(8, 6);
  expect([...predictLinear(fitLinear([1, 2, 3], [5, 5, 5]), [9])]).toEqual(matchCloseTo([5, 5, 5, 5, 5], 6));
});

test('the fraction of rows below the line equals the level, for any data', async () => {
  const point = fc.tuple(fc.integer({ min: -50, max: 50 }), fc.integer({ min: -1000, max: 1000 }));
  await fc.assert(
    fc.property(
      fc.array(point, { minLength: 1, maxLength: 80, size: 'max' }),
      fc.integer({ min: 1, max: 99 }),
      (points, percent) => {
        const [xs, ys] = [0, 1].map((k) => points.map((pair) => pair[k]));
        const line = predictLinear(fitLinear(xs, ys, { levels: [percent / 100] }), xs);
        const expectedCount = (percent / 100) * ys.length;
        expect(ys.filter((value, i) => value < line[i] - 0.01).length).toBeLessThanOrEqual(expectedCount + 1e-9);
        expect(ys.filter((value, i) => value <= line[i] + 0.01).length).toBeGreaterThanOrEqual(expectedCount - 1e-9);
      },
    ),
  );
});

test('quantiles do not cross far outside the data', () => {
  const quantiles = [...predictLinear(fitLinear(x, y, { levels: [0.49, 0.5, 0.51] }), [-1e3, 1e4, 50])];
  expect(quantiles).toEqual(quantiles.toSorted((a, b) => a - b));
});

test('bad input is refused', () => {
  expect(() => fitLinear([1, 2, 3], [1, 2])).toThrow('not a multiple of the 2 rows');
  expect(() => fitLinear([1, Number.NaN], [1, 2])).toThrow('x[1] is NaN');
  expect(() => fitLinear([], [])).toThrow('needs at least 1');
});

test.each([
  ['heavy tails', (value) => value ** 3],
  ['many ties', (value) => Math.round(value)],
  ['a point mass', (value) => (Math.abs(value) < 1 ? 0 : value)],
])('a tall table with %s gets a line that no small move improves', (_name, transform) => {
  const [rows, features] = [1501, 5];
  const table = createNoise(rows * features, 1).map((value, i) => (i % features === 0 ? Number(value > 2) : value));
  const outcomes = createNoise(rows, 2).map((value, i) =>
    transform(value * (1 + table[features * i]) + table[features * i + 1]),
  );
  const model = fitLinear(table, outcomes, { levels: [0.02, 0.5, 0.75] });
  expect(model.converged).toBe(true);
  for (const [k, level] of [0.02, 0.5, 0.75].entries()) {
    const computeLoss = (line) =>
      predictLinear({ coefficients: [line] }, table).reduce(
        (sum, fitted, i) => sum + (outcomes[i] - fitted) * (level - Number(outcomes[i] < fitted)),
        0,
      );
    const line = model.coefficients[k];
    const moves = [...line.keys()].flatMap((j) => [-1e-4, 1e-4].map((step) => line.with(j, line[j] + step)));
    expect(Math.min(...moves.map(computeLoss))).toBeGreaterThan(computeLoss(line) - 1e-6);
  }
});
