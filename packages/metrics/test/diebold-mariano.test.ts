import { createRandom } from '@gold/internal';
import { expect, test } from 'vitest';
import { dieboldMariano } from '../src/index.ts';
import reference from './references/scores.json';

/** The errors of forecasts `horizon` steps ahead: sums of that many consecutive shocks, with a variance of 1. */
function simulateErrors(random, count, horizon) {
  const sums = new Float64Array(count + horizon);
  for (let t = 1; t < sums.length; t++) sums[t] = sums[t - 1] + random.normal();
  return sums.subarray(horizon).map((sum, t) => (sum - sums[t]) / Math.sqrt(horizon));
}

const EQUALLY_GOOD = {
  'independent squared errors': (simulate) => [simulate(), simulate()].map((errors) => errors.map((e) => e * e)),
  'absolute errors with opposite biases': (simulate) => {
    const errors = simulate();
    return [-0.3, 0.3].map((bias) => errors.map((error) => Math.abs(error + bias)));
  },
};

function measureRejectionRate(createLosses, { count, horizon, runs }) {
  const random = createRandom(count, horizon);
  let rejections = 0;
  for (let run = 0; run < runs; run++) {
    const [first, second] = createLosses(() => simulateErrors(random, count, horizon));
    rejections += Number(dieboldMariano(first, second, { horizon }).pValue < 0.05);
  }
  return rejections / runs;
}

test.each(reference.dieboldMariano)(
  'with $options it equals SciPy and statsmodels',
  ({ options, statistic, pValue }) => {
    expect(dieboldMariano(reference.predicted, reference.actual, options)).toMatchObject({
      statistic: expect.closeTo(statistic, 9),
      pValue: expect.closeTo(pValue, 9),
    });
  },
);

test.each([
  [20, 1],
  [250, 1],
  [50, 5],
  [250, 5],
  [120, 20],
  [600, 20],
  [500, 60],
])('on %i equally good forecasts at horizon %i, the size of a test at 0.05 is 0.03 to 0.07', (count, horizon) => {
  for (const createLosses of Object.values(EQUALLY_GOOD)) {
    const rate = measureRejectionRate(createLosses, { count, horizon, runs: 3000 });
    expect(rate).toBeGreaterThan(0.03);
    expect(rate).toBeLessThan(0.07);
  }
});

test('it detects errors that are a quarter larger', () => {
  const createLosses = (simulate) => [1, 1.25].map((size) => simulate().map((error) => Math.abs(size * error)));
  expect(measureRejectionRate(createLosses, { count: 2000, horizon: 5, runs: 100 })).toBeGreaterThan(0.95);
});

test('losses that are equal up to rounding error give a p-value of 1, and a constant difference one of 0', () => {
  const losses = simulateErrors(createRandom(1), 500, 1).map(Math.abs);
  for (const copy of [losses, losses.map((v) => v * 0.1 * 10), losses.map((v) => v + 2000 - 2000)])
    expect(dieboldMariano(losses, copy).pValue).toBe(1);
  expect(dieboldMariano([1, 2, 3], [2, 3, 4])).toMatchObject({ difference: -1, pValue: 0 });
});

test('overlapping forecasts that span fewer than five horizons show nothing', () => {
  expect(dieboldMariano(new Array(99).fill(1), new Array(99).fill(2), { horizon: 20 }).pValue).toBe(1);
});
