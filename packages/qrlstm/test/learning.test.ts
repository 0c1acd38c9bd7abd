import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createQrlstm } from '../src/index.ts';
import { computePinballLoss, DISTRIBUTIONS, SHAPE, simulateRows, WIDTH } from './data.ts';

test('comes within 5% of the true quantiles where they depend non-linearly on the window', async () => {
  const [train, held] = [simulateRows(12_000, DISTRIBUTIONS.curved), simulateRows(5000, DISTRIBUTIONS.curved, 2)];
  const model = await createQrlstm(SHAPE);
  await model.fit(train.x, train.y);
  expect(computePinballLoss(held.y, await model.predict(held.x)) / computePinballLoss(held.y, held.truth)).toBeLessThan(
    1.05,
  );
});

test.each([
  { size: 'paper', attention: true },
  { size: 'compact', attention: false },
] as const)('learns at $size size (attention: $attention), and reports the loss in units of y', async (options) => {
  const { x, y } = simulateRows(600);
  const prices = y.map((value) => 2000 + 30 * value);
  const model = await createQrlstm({ ...SHAPE, ...options });
  const reports: unknown[] = [];
  const history = await model.fit(x, prices, { epochs: 8, onEpoch: (report) => reports.push(report) });
  const { losses, validationLosses, bestEpoch } = history;
  expect(validationLosses[bestEpoch]).toBeLessThan(0.8 * validationLosses[0]);
  const loss = computePinballLoss(prices.subarray(480), await model.predict(x.subarray(480 * WIDTH)));
  expect(loss / validationLosses[bestEpoch]).toBeCloseTo(1, 2);
  expect(reports).toEqual(losses.map((loss, i) => ({ epoch: i + 1, loss, validationLoss: validationLosses[i + 1] })));
});

test('the units of the inputs make no difference, and a constant column is ignored', async () => {
  const { x, y } = simulateRows(200);
  const predict = async (change: (value: number, feature: number, row: number) => number) => {
    const changed = x.map((value, i) => change(value, i % 3, Math.floor(i / WIDTH)));
    const model = await createQrlstm(SHAPE);
    await model.fit(changed, y, { epochs: 5 });
    return model.predict(changed);
  };
  const plain = await predict((value, feature) => (feature === 2 ? 0 : value));
  // The constant starts to move in the held-out rows.
  expect(await predict((value, feature, row) => (feature < 2 ? 1024 * value : row < 160 ? 0.1 : value))).toEqual(plain);
  expect(new Set(plain).size).toBeGreaterThan(900);
});

test('flat data, single rows and huge inputs give finite quantiles', async () => {
  const flat = await createQrlstm(SHAPE);
  await flat.fit(new Float32Array(10 * WIDTH).fill(5), new Float32Array(10).fill(7));
  expect(await flat.predict(new Float32Array(WIDTH))).toEqual(new Float32Array(5).fill(7));

  const { x, y } = simulateRows(1);
  const model = await createQrlstm(SHAPE);
  await model.fit(x, y, { epochs: 2, validation: 0 });
  expect((await model.predict(x.map((value) => value * 1e38))).every(Number.isFinite)).toBe(true);
  expect(await model.predict([])).toHaveLength(0);
});

test('quantiles never cross, at any shape, even where the offset does', async () => {
  const generateCount = (max: number) => fc.integer({ min: 1, max });
  const { x, y, truth } = simulateRows(200);
  await fc.assert(
    fc.asyncProperty(
      generateCount(12),
      generateCount(5),
      generateCount(40),
      fc.boolean(),
      async (window, features, batchSize, shifted) => {
        const inputs = x.subarray(0, 50 * window * features);
        const offset = shifted ? truth.subarray(0, 150) : undefined;
        const model = await createQrlstm({ window, features, quantiles: [0.49, 0.5, 0.51] });
        await model.fit(inputs, y.subarray(0, 50), { epochs: 1, batchSize, validation: 0, learningRate: 0.1, offset });
        const quantiles = await model.predict(inputs, { offset });
        expect(quantiles.every((value, i) => i % 3 === 0 || value >= quantiles[i - 1])).toBe(true);
        model.dispose();
      },
    ),
  );
});

describe('with an offset', () => {
  test('the untrained network predicts it exactly', async () => {
    const { x, y, truth: offset } = simulateRows(50);
    const model = await createQrlstm(SHAPE);
    expect(await model.predict(x, { offset })).toEqual(offset);
    await model.fit(x, y, { offset, epochs: 0 });
    expect(await model.predict(x, { offset })).toEqual(offset);
  });

  test.each([60, 400])('%i rows of noise cost less than half a percent on average', async (rows) => {
    const held = simulateRows(1000, DISTRIBUTIONS.noise, 0);
    let total = 0;
    for (let seed = 1; seed <= 20; seed++) {
      const { x, y, truth: offset } = simulateRows(rows, DISTRIBUTIONS.noise, seed);
      const model = await createQrlstm({ ...SHAPE, seed });
      await model.fit(x, y, { offset });
      total += computePinballLoss(held.y, await model.predict(held.x, { offset: held.truth }));
      model.dispose();
    }
    expect(total / 20 / computePinballLoss(held.y, held.truth)).toBeLessThan(1.005);
  });

  test('it learns what the offset misses', async () => {
    const [train, held] = [simulateRows(2000), simulateRows(2000, DISTRIBUTIONS.linear, 2)];
    const [offset, heldOffset] = [1, 2].map((seed) => simulateRows(2000, (at) => [-0.5 * at(1, 1), 1.1], seed).truth);
    const model = await createQrlstm(SHAPE);
    await model.fit(train.x, train.y, { offset });
    const loss = computePinballLoss(held.y, await model.predict(held.x, { offset: heldOffset }));
    expect(loss / computePinballLoss(held.y, held.truth)).toBeLessThan(1.1);
  });
});
