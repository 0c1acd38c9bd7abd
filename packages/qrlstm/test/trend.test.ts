import { mean } from '@gold/internal';
import { expect, test } from 'vitest';
import { createQrlstm, loadQrlstm } from '../src/index.ts';
import { computePinballLoss, NORMAL_QUANTILES, SHAPE, simulateRows } from './data.ts';
import { createWindows, simulateTrend, simulateWalk } from './series-data.ts';

const WINDOW = 12;

/** Fits the first 1,000 points, and scores the next 500. */
async function scoreNextPoints(series: Float64Array, options: object = {}) {
  const [train, { x, y }] = [
    createWindows(series.subarray(0, 1000), WINDOW),
    createWindows(series.subarray(1000 - WINDOW), WINDOW),
  ];
  using model = await createQrlstm({ window: WINDOW, features: 1, ...options });
  await model.fit(train.x, train.y, { epochs: 20 });
  const quantiles = await model.predict(x);
  using loaded = await loadQrlstm(JSON.parse(JSON.stringify(model.save())));
  expect(await loaded.predict(x)).toEqual(quantiles);
  const last = y.map((_, row) => x[(row + 1) * WINDOW - 1]);
  const computeMae = (predict: (row: number) => number): number =>
    mean(y.map((actual, row) => Math.abs(actual - predict(row))));
  return {
    relativeError: computeMae((row) => quantiles[5 * row + 2]) / computeMae((row) => last[row]),
    coverage: mean(y.map((actual, row) => Number(quantiles[5 * row] <= actual && actual <= quantiles[5 * row + 4]))),
    relativeLoss:
      computePinballLoss(y, quantiles) /
      computePinballLoss(
        y,
        quantiles.map((_, i) => last[Math.floor(i / 5)] + NORMAL_QUANTILES[i % 5]),
      ),
  };
}

test.each([
  ['a linear trend', simulateTrend(1500)],
  ['exponential growth', simulateTrend(1500).map((value, t) => (value - 0.1 * t) * Math.exp(t / 400))],
])('by default, windows of %s are forecast better than by no change, and covered', async (_name, series) => {
  const { relativeError, coverage } = await scoreNextPoints(series);
  expect(relativeError).toBeLessThan(0.9);
  expect(Math.abs(coverage - 0.9)).toBeLessThanOrEqual(0.05);
});

test('on a random walk the loss is that of the true quantiles', async () => {
  const { relativeLoss } = await scoreNextPoints(simulateWalk(1500));
  expect(relativeLoss).toBeGreaterThan(0.99);
  expect(relativeLoss).toBeLessThan(1.03);
});

test('global scaling does not follow a trend', async () => {
  expect((await scoreNextPoints(simulateTrend(1500), { scaling: 'global' })).relativeError).toBeGreaterThan(5);
});

test('stationary features give the same bits under both scalings', async () => {
  const { x, y } = simulateRows(200);
  const predictions: Float32Array[] = [];
  for (const scaling of ['auto', 'global'] as const) {
    using model = await createQrlstm({ ...SHAPE, scaling });
    await model.fit(x, y, { epochs: 2, validation: 0 });
    predictions.push(await model.predict(x));
  }
  expect(predictions[0]).toEqual(predictions[1]);
});

test('nested arrays give the same result as flat ones, and a wrong shape is named', async () => {
  const { x, y } = simulateRows(20);
  const chunk = <Item>(values: Item[], size: number): Item[][] =>
    Array.from({ length: values.length / size }, (_, i) => values.slice(i * size, (i + 1) * size));
  const nested = chunk(chunk([...x], 3), 9);
  using model = await createQrlstm(SHAPE);
  using reference = await createQrlstm(SHAPE);
  expect(await model.fit(nested, chunk([...y], 1), { epochs: 2 })).toEqual(await reference.fit(x, y, { epochs: 2 }));
  expect(await model.predict(chunk([...x], 27))).toEqual(await reference.predict(x));
  await expect(model.predict(chunk(chunk([...x], 9), 3))).rejects.toThrow(
    'predict: x[0] has 3 values, but x must have the shape n × 9 × 3',
  );
  await expect(model.predict([nested[0].with(2, [1])])).rejects.toThrow('x[0][2] has 1 values');
});
