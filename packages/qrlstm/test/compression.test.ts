import { expect, test } from 'vitest';
import { createQrlstm, loadQrlstm, type Qrlstm, type SavedQrlstm } from '../src/index.ts';
import { computePinballLoss, SHAPE, simulateRows } from './data.ts';

const [train, heldOut] = [simulateRows(1000), simulateRows(1000, undefined, 2)];
const original = await createQrlstm({ ...SHAPE, filters: [31, 13], batchNorm: true });
await original.fit(train.x, train.y, { epochs: 15 });

const reloadModel = (saved: SavedQrlstm) => loadQrlstm(JSON.parse(JSON.stringify(saved)));
const countBytes = (saved: SavedQrlstm) => JSON.stringify(saved).length;
const computeLoss = async (model: Qrlstm) => computePinballLoss(heldOut.y, await model.predict(heldOut.x));
const listWeights = (model: Qrlstm, kernels: boolean) =>
  model.layersModel
    .getWeights()
    .filter(({ rank }) => rank > 1 === kernels)
    .map((weights) => ({ values: [...weights.dataSync()], columns: weights.shape.at(-1) as number }));
const flattenWeights = (model: Qrlstm, kernels: boolean) => listWeights(model, kernels).flatMap(({ values }) => values);

test('int8 moves no weight by more than half a step of its column, in a third of the bytes', async () => {
  const saved = original.save({ precision: 'int8' });
  const loaded = await reloadModel(saved);
  const rounded = listWeights(loaded, true);
  for (const [k, { values, columns }] of listWeights(original, true).entries()) {
    for (let column = 0; column < columns; column++) {
      const [exact, near] = [values, rounded[k].values].map((all) => all.filter((_, i) => i % columns === column));
      const error = Math.max(...exact.map((value, i) => Math.abs(value - near[i])));
      expect(error).toBeLessThanOrEqual((0.5001 * Math.max(...exact.map(Math.abs))) / 127);
    }
  }
  expect(flattenWeights(loaded, false)).toEqual(flattenWeights(original, false));
  expect(countBytes(saved) / countBytes(original.save())).toBeLessThan(0.36);
  expect((await computeLoss(loaded)) / (await computeLoss(original))).toBeCloseTo(1, 2);
});

test.each([0, 0.3, 0.9, 1])('pruning %d zeroes that share, smallest first, and saves exactly', async (share) => {
  const model = await reloadModel(original.save());
  await model.predict(heldOut.x);
  model.prune(share);
  const sizes = listWeights(original, true).flatMap(({ values }) => {
    const norm = Math.hypot(...values);
    return values.map((value) => Math.abs(value) / norm);
  });
  const limit = sizes.toSorted((a, b) => a - b)[Math.round(share * sizes.length) - 1] ?? -1;
  expect(flattenWeights(model, true)).toEqual(
    flattenWeights(original, true).map((value, i) => (sizes[i] <= limit ? 0 : value)),
  );
  expect(flattenWeights(model, false)).toEqual(flattenWeights(original, false));
  expect(countBytes(model.save()) / countBytes(original.save())).toBeLessThan(1.12 - share);
  expect(await (await reloadModel(model.save())).predict(heldOut.x)).toEqual(await model.predict(heldOut.x));
  const small = await reloadModel(model.save({ precision: 'int8' }));
  expect((await computeLoss(small)) / (await computeLoss(model))).toBeCloseTo(1, 1);
});

test('bad requests and corrupt weights are refused', async () => {
  expect(() => original.prune(50)).toThrow('prune: fraction must be a finite number from 0 to 1, got 50');
  expect(() => original.save({ precision: 'int4' as never })).toThrow('precision must be one of "float32", "int8"');
  const model = await reloadModel(original.save());
  model.prune(0.5);
  const saved = model.save({ precision: 'int8' });
  const at = saved.weights.findIndex(({ kept }) => kept);
  const { values, kept } = saved.weights[at];
  const cases = [
    { values: values.slice(8) },
    { kept: kept?.slice(8) },
    { kept: undefined },
    { scales: '' },
    { length: 1e12 },
  ];
  for (const fault of cases) {
    const weights = saved.weights.with(at, { ...saved.weights[at], ...fault });
    await expect(loadQrlstm({ ...saved, weights })).rejects.toThrow(`weights[${at}] is not a valid encoding`);
  }
});
