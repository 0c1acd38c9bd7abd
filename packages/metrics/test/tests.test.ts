import { createRandom } from '@gold/internal';
import { expect, test } from 'vitest';
import { acf, christoffersen, coverageBand, kupiec, ljungBox } from '../src/index.ts';
import reference from './references/scores.json';

const { actual, predicted } = reference;
const errors = predicted.map((value, i) => value - actual[i]);
const createResultMatcher = ({ statistic, pValue }) => ({
  statistic: expect.closeTo(statistic, 9),
  pValue: expect.closeTo(pValue, 9),
});

/** Sums of 20 neighbouring shocks, as the errors of forecasts 20 steps ahead are. */
function simulateOverlappingLosses(seed) {
  const shocks = Array.from({ length: 2020 }, createRandom(seed).normal);
  return Array.from({ length: 2000 }, (_, t) => shocks.slice(t, t + 20).reduce((a, b) => a + b) / Math.sqrt(20));
}
const samples = Array.from({ length: 200 }, (_, seed) => simulateOverlappingLosses(seed));
const computeFraction = (holds) => samples.filter(holds).length / samples.length;

test.each([20, 180])('the ACF to lag %i equals statsmodels', (lags) => {
  expect([...acf(errors, { lags })]).toEqual(
    reference.acf.slice(0, lags + 1).map((value) => expect.closeTo(value, 10)),
  );
});

test('Ljung-Box equals statsmodels', () => {
  expect(ljungBox(actual.slice(1).map((value, i) => value - actual[i]))).toEqual(
    createResultMatcher(reference.ljungBox),
  );
  expect(() => ljungBox([2, 2, 2])).toThrow('the values are all 2');
});

test("Kupiec's and Christoffersen's tests equal SciPy's G-tests", () => {
  const breaches = errors.map((error) => error > 2.5);
  expect(kupiec(breaches, 0.1)).toEqual(createResultMatcher(reference.kupiec));
  expect(christoffersen(breaches, 0.1)).toEqual({
    ...createResultMatcher(reference.christoffersen),
    independence: createResultMatcher(reference.christoffersen.independence),
  });
});

test('no breach at all is a finite result, and a value that is no event is refused', () => {
  expect(christoffersen(new Uint8Array(100), 0.01).statistic).toBeCloseTo(-200 * Math.log(0.99), 10);
  expect(() => kupiec([0, 0.5], 0.01)).toThrow('breaches[1] is 0.5');
});

test('the bootstrap band holds the true coverage of overlapping forecasts about nine times in ten', () => {
  const holds = (outcomes) => {
    const { low, high } = coverageBand(
      outcomes.map((value) => Math.abs(value) < 1.644854),
      { horizon: 20 },
    );
    return low <= 0.9 && high >= 0.9 && high - low < 0.15;
  };
  expect(computeFraction(holds)).toBeGreaterThan(0.88);
});

// statsmodels: proportion_confint(count, nobs, method='wilson')
test.each([
  ['too few blocks', 120, 60, 60, [0.0945312, 0.9054688]],
  ['no miss at all', 100, 100, 1, [0.9630065, 1]],
])("with %s, the band is Wilson's and does not shrink to a point", (_name, length, hits, horizon, [low, high]) => {
  const band = coverageBand(
    Array.from({ length }, (_, i) => i < hits),
    { horizon },
  );
  expect([band.low, band.high]).toEqual([expect.closeTo(low, 6), expect.closeTo(high, 6)]);
});
