import { expect, test } from 'vitest';
import {
  chiSquaredCdf,
  gammaln,
  normalCdf,
  normalQuantile,
  studentCdf,
  studentQuantile,
} from '../src/distributions.ts';
import references from './references/distributions.json';

const FUNCTIONS = { chiSquaredCdf, gammaln, normalCdf, normalQuantile, studentCdf, studentQuantile };

test.each(Object.entries(references))('%s agrees with SciPy to ten digits, far into the tails', (name, cases) => {
  for (const row of cases) {
    const error = FUNCTIONS[name](...row.slice(0, -1)) - row.at(-1);
    expect(Math.abs(error), String(row)).toBeLessThanOrEqual(1e-10 * Math.abs(row.at(-1)));
  }
});

test('limits are exact, and NaN propagates', () => {
  expect([0, 0.5, 1, 2].map((level) => studentQuantile(level, 5))).toEqual([-Infinity, 0, Infinity, Number.NaN]);
  for (const cdf of [(x) => studentCdf(x, 5), (x) => normalCdf(x, 0, 1), (x) => chiSquaredCdf(x, 2)])
    expect([-Infinity, -1e200, 1e200, Infinity, Number.NaN].map(cdf)).toEqual([0, 0, 1, 1, Number.NaN]);
  expect(studentQuantile(0.9, Infinity)).toBe(normalQuantile(0.9, 0, 1));
});
