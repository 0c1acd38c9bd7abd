import { mean } from '@gold/internal';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  fitBoosting,
  fitForest,
  fitQuantileBoosting,
  fitQuantileForest,
  predictBoosting,
  predictForest,
  predictQuantileBoosting,
  predictQuantileForest,
} from '../src/index.ts';
import { createNoise, matchCloseTo, roundTripJson } from './helpers.ts';
import { fitReferenceTree } from './reference-tree.ts';
import reference from './references/trees.json';

const { x, y, fresh, freshY, levels } = reference;
const ONE_TREE = { trees: 1, bootstrap: false, featureShare: 1 };
const computeDistance = (a, b) => Math.sqrt(mean(Array.from(a, (value, i) => (value - b[i]) ** 2)));

test("one tree equals scikit-learn's, and its quantiles are those of its leaves", () => {
  const options = { ...ONE_TREE, minLeafRows: 7 };
  expect([...predictForest(fitForest(x, y, options), fresh)]).toEqual(matchCloseTo(reference.tree, 8));
  expect([...predictQuantileForest(fitQuantileForest(x, y, options), fresh, { levels })]).toEqual(
    reference.treeQuantiles,
  );
});

test("a forest equals scikit-learn's up to sampling error", () => {
  expect(computeDistance(predictForest(fitForest(x, y, { trees: 500 }), fresh), reference.forest)).toBeLessThan(0.1);
});

test.each(reference.boosting)(
  "boosting equals XGBoost's with l1 $l1, l2 $l2 and minGain $minGain",
  ({ predicted, ...penalties }) => {
    const model = fitBoosting(x, y, { ...penalties, trees: 12, maxDepth: 3, minLeafRows: 8 });
    expect([...predictBoosting(model, x.slice(0, 180))]).toEqual(matchCloseTo(predicted, 4));
  },
);

test('early stopping keeps the trees that XGBoost keeps', () => {
  const options = { trees: 200, maxDepth: 2, minLeafRows: 8, validation: 0.25, patience: 5 };
  const model = fitBoosting([...x, ...fresh], [...y, ...freshY], options);
  expect(model.trees).toHaveLength(reference.stopped.trees);
  expect([...predictBoosting(model, fresh)]).toEqual(matchCloseTo(reference.stopped.predicted, 4));
});

test("under the pinball loss a leaf holds numpy's quantile of its rows", () => {
  const sides = y.map((_, row) => Number(x[3 * row] > 0));
  const model = fitQuantileBoosting(sides, y, { levels: [0.9], trees: 1, learningRate: 1, validation: 0 });
  expect([...predictQuantileBoosting(model, [0, 1])]).toEqual(matchCloseTo(reference.stumpQuantiles, 10));
});

test('the learner grows the tree that a search of every split grows', async () => {
  const settings = fc.record({
    seed: fc.nat(),
    count: fc.integer({ min: 1, max: 150 }),
    features: fc.integer({ min: 1, max: 6 }),
    bins: fc.constantFrom(16, 100, 4096),
    maxDepth: fc.integer({ min: 1, max: 9 }),
    minLeafRows: fc.integer({ min: 1, max: 5 }),
    l1: fc.constantFrom(0, 0.1),
    l2: fc.constantFrom(0.5, 3),
    minGain: fc.constantFrom(0, 0.5),
  });
  const property = fc.property(settings, ({ count, features, ...options }) => {
    const table = createNoise(count * features, options.seed).map((value) =>
      Math.round((Math.tanh(value) * (options.bins - 2)) / 2),
    );
    const outcomes = createNoise(count, options.seed + 1);
    const base = mean(outcomes);
    const rows = outcomes.map((value, i) => ({
      x: table.slice(i * features, (i + 1) * features),
      residual: value - base,
    }));
    const outputs = fitReferenceTree(rows, options);
    const model = fitBoosting(table, outcomes, { ...options, trees: 1, learningRate: 1 });
    expect([...predictBoosting(model, table)]).toEqual(
      matchCloseTo(
        rows.map((row) => base + outputs.get(row)),
        9,
      ),
    );
  });
  await fc.assert(property, { numRuns: 60 });
});

test('bins hold equally many rows, however skewed the values', () => {
  const ranks = Array.from({ length: 400 }, (_, i) => i);
  const values = ranks.map((rank) => -Math.exp(-rank));
  const predicted = predictForest(fitForest(values, ranks, { ...ONE_TREE, bins: 4 }), values);
  expect([...new Set(predicted)]).toEqual(matchCloseTo([49.5, 149.5, 249.5, 349.5], 9));
});

test('a full tree splits close numbers, extreme ones and an unbalanced chain', () => {
  const values = [-1.7e308, -1, 0, 5e-324, 1, 1 + 1e-13, 1 + 2e-13, 1.7e308];
  expect([...predictForest(fitForest(values, [...values.keys()], ONE_TREE), values)]).toEqual(
    matchCloseTo([...values.keys()], 9),
  );
  const rows = Array.from({ length: 3000 }, (_, i) => i);
  const alternating = rows.map((i) => i % 2);
  expect([...predictForest(fitForest(rows, alternating, { ...ONE_TREE, bins: 4096 }), rows)]).toEqual(
    matchCloseTo(alternating, 9),
  );
});

describe.each([
  ['fitQuantileForest', fitQuantileForest, predictQuantileForest],
  ['fitQuantileBoosting', fitQuantileBoosting, predictQuantileBoosting],
])('%s', (_name, fit, predict) => {
  test('by default the quantiles cover new rows, widen with their spread and do not cross', () => {
    const table = createNoise(6000 * 4);
    const outcomes = createNoise(6000, 2).map((error, i) => table[4 * i] + error * (table[4 * i + 1] > 0 ? 2 : 1));
    const quantiles = predict(fit(table.slice(0, 8000), outcomes.slice(0, 2000)), table.slice(8000));
    const rows = outcomes
      .slice(2000)
      .map((outcome, i) => ({ outcome, volatile: table[8001 + 4 * i] > 0, row: quantiles.slice(5 * i, 5 * i + 5) }));
    const computeWidth = (volatile) =>
      mean(rows.filter((row) => row.volatile === volatile).map(({ row }) => row[4] - row[0]));
    expect(Math.abs(mean(rows.map(({ outcome, row }) => outcome > row[0] && outcome < row[4])) - 0.9)).toBeLessThan(
      0.025,
    );
    // The true ratio is 2. A forest splits on the mean, so it finds only part of a change in spread.
    expect(computeWidth(true) / computeWidth(false)).toBeGreaterThan(1.3);
    expect(rows.every(({ row }) => row.every((value, k) => k === 0 || value >= row[k - 1]))).toBe(true);
  });
});

describe.each([
  ['fitForest', fitForest, predictForest],
  ['fitQuantileForest', fitQuantileForest, predictQuantileForest],
  ['fitBoosting', fitBoosting, predictBoosting],
  ['fitQuantileBoosting', fitQuantileBoosting, predictQuantileBoosting],
])('%s', (name, fit, predict) => {
  const options = { trees: 10, featureShare: 0.6, ...(name.endsWith('Boosting') && { rowShare: 0.7 }) };

  test('one seed gives one model, whatever was fitted before, and another seed another', () => {
    const model = fit(x, y, options);
    fit(createNoise(3500), createNoise(500), options);
    expect(fit(x, y, options)).toEqual(model);
    expect(predict(fit(x, y, { ...options, seed: 2 }), fresh)).not.toEqual(predict(model, fresh));
  });

  test("a row's prediction depends on no other row, and a saved model gives the same bits", () => {
    const model = fit(x, y, options);
    const alone = predict(roundTripJson(model), fresh.slice(-3));
    expect(alone).toEqual(predict(model, fresh).slice(-alone.length));
    expect(predict(model, [])).toHaveLength(0);
  });

  test('the unit of the outcomes does not matter', () => {
    const scaled = predict(
      fit(
        x,
        y.map((value) => value / 2 ** 40),
        options,
      ),
      fresh,
    );
    expect([...scaled.map((value) => value * 2 ** 40)]).toEqual(matchCloseTo(predict(fit(x, y, options), fresh), 9));
  });

  test('one row, constant outcomes and constant features give a constant', () => {
    for (const [table, outcomes] of [
      [[1, 2, 3], [5]],
      [x, y.map(() => 5)],
    ]) {
      expect(new Set(predict(fit(table, outcomes, options), fresh))).toEqual(new Set([5]));
    }
    const model = fit(
      x.map(() => 1),
      y,
      options,
    );
    expect(predict(model, [9, 9, 9])).toEqual(predict(model, [-9, -9, -9]));
  });

  test('bad input is refused', () => {
    expect(() => fit([1, 2, 3], [1, 2])).toThrow(`${name}: x has 3 values, which is not a multiple of the 2 rows`);
    expect(() => fit([], [1, 2])).toThrow('needs at least one feature');
    expect(() => fit([1, Number.NaN], [1, 2])).toThrow('x[1] is NaN');
    expect(() => fit(x, y, { bins: 5000 })).toThrow('bins must be an integer from 2 to 4096');
    expect(() => fit(x, y, { trees: 1e9 })).toThrow('from 1 to 100000');
    expect(() => fit(new Float64Array(4096 * 1000), new Float64Array(4096), { bins: 4096 })).toThrow(
      'but the limit is',
    );
    expect(() => predict(fit(x, y, options), [1, 2])).toThrow('not a multiple of 3 features');
  });
});
