import { expect, test } from 'vitest';
import { fitLeastSquares, predictLeastSquares } from '../src/index.ts';
import { matchCloseTo } from './helpers.ts';
import { line, ridge, x, y } from './references/trees.json';

test("coefficients equal scikit-learn's LinearRegression and Ridge", () => {
  expect(fitLeastSquares(x, y).coefficients).toEqual(matchCloseTo(line, 12));
  expect(fitLeastSquares(x, y, { ridge: 50 }).coefficients).toEqual(matchCloseTo(ridge, 12));
});

test('an ill-conditioned polynomial keeps its digits', () => {
  const powers = Array.from({ length: 21 }, (_, at) => [1, 2, 3, 4, 5].map((power) => at ** power));
  const sums = powers.map((row) => row.reduce((sum, value) => sum + value, 1));
  expect(fitLeastSquares(powers.flat(), sums).coefficients).toEqual(matchCloseTo([1, 1, 1, 1, 1, 1], 8));
});

test('a constant feature gets no slope, and a repeated one shares its slope', () => {
  const padded = y.flatMap((_, i) => [...x.slice(3 * i, 3 * i + 3), x[3 * i], 7.1]);
  const expected = [line[0], line[1] / 2, line[2], line[3], line[1] / 2, 0];
  expect(fitLeastSquares(padded, y).coefficients).toEqual(matchCloseTo(expected, 12));
});

test('with fewer rows than features, the rows are fitted exactly', () => {
  const table = x.slice(0, 15);
  expect([...predictLeastSquares(fitLeastSquares(table, [1, 5, 2]), table)]).toEqual(matchCloseTo([1, 5, 2], 10));
  expect([...predictLeastSquares(fitLeastSquares([1], [5]), [9])]).toEqual([5]);
});

test('bad input is refused', () => {
  expect(() => fitLeastSquares(x, y, { ridge: -1 })).toThrow('ridge must be a finite number of at least 0');
  expect(() => predictLeastSquares(fitLeastSquares(x, y), [1])).toThrow('not a multiple of 3 features');
});
