import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import * as metrics from '../src/index.ts';
import reference from './references/scores.json';

const { coverage, intervalWidth, mae, mape, pinballLoss, r2 } = metrics;
const { actual, predicted } = reference;

test.each(Object.entries(reference.scores))('%s equals the reference', (name, value) => {
  expect({ ...metrics }[name](actual, predicted)).toBeCloseTo(value, 10);
});

test.each(Object.entries(reference.pinball))("the pinball loss at %s equals scikit-learn's", (level, value) => {
  expect(pinballLoss(actual, predicted, Number(level))).toBeCloseTo(value, 10);
});

test('CRPS and the Winkler score equal those of scoringrules', () => {
  const shifted = (offset) => predicted.map((value) => value + offset);
  const quantiles = predicted.flatMap((value) => reference.offsets.map((offset) => value + offset));
  expect(metrics.crps(actual, quantiles, reference.levels)).toBeCloseTo(reference.crps, 10);
  expect(metrics.winklerScore(actual, shifted(-2), shifted(2.5), 0.1)).toBeCloseTo(reference.winkler, 10);
});

test('sMAPE, MASE and direction accuracy match worked examples', () => {
  expect(metrics.smape([100, 0, 1], [300, 0, -1])).toBe(100);
  expect(metrics.mase([10, 10], [13, 7], [1, 2, 4])).toBe(2);
  expect(metrics.mase([10, 10], [13, 7], [1, 2, 4], { lag: 2 })).toBe(1);
  expect(metrics.directionAccuracy([2, 0, 2, 2], [3, -5, 0, 1], [1, 1, 1, 1])).toBe(2.5 / 4);
});

test('regimes split the days by the size of their move', () => {
  const scores = metrics.scoreRegimes([1, 2, 3, 4, 5], [2, 4, 6, 8, 10], [0.5, -0.1, 1, 1.3, 2], { deviation: 1 });
  expect(scores).toMatchObject([
    { regime: 'stable', count: 2, mae: 1.5 },
    { regime: 'rally', count: 2, mae: 4.5 },
  ]);
});

test('the pinball losses at opposite levels add up to the MAE', async () => {
  const pairs = fc.array(fc.tuple(fc.integer(), fc.integer()), { minLength: 1 });
  await fc.assert(
    fc.property(pairs, fc.integer({ min: 1, max: 99 }), (rows, percent) => {
      const [a, p] = [0, 1].map((k) => rows.map((row) => row[k] / 1e6));
      expect(pinballLoss(a, p, percent / 100) + pinballLoss(a, p, 1 - percent / 100)).toBeCloseTo(mae(a, p), 8);
    }),
  );
});

test('an interval includes its ends', () => {
  expect(coverage([0, 1, 2, 3], [0, 0, 0, 0], [2, 2, 2, 2])).toBe(0.75);
  expect(intervalWidth([0, 1], [2, 5])).toBe(3);
  expect(() => coverage([1], [2], [0])).toThrow('lower[0] is above upper[0]');
});

test('flat and zero actuals give a documented value or a clear error', () => {
  expect(r2([0.1, 0.1, 0.1], [0.1, 0.1, 0.1])).toBe(1);
  expect(r2([0.1, 0.1, 0.1], [0, 0.1, 0.1])).toBe(0);
  expect(() => metrics.mase([1], [2], [5, 5, 5])).toThrow('history never changes');
  expect(() => mape([1, 0], [1, 1])).toThrow('actual[1] is 0');
});

test('empty, unequal and missing input is refused', () => {
  expect(() => mae([], [])).toThrow('needs at least 1');
  expect(() => mae([1], [1, 2])).toThrow('predicted has 2 values, but actual has 1');
  expect(() => mae([1], [Number.NaN])).toThrow('mae: predicted[0] is NaN');
  expect(() => pinballLoss([1], [1], 95)).toThrow('between 0 and 1');
});
