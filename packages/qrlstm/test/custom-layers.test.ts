import { Conv1d } from '@gold/tfjs-runtime';
import { layers } from '@tensorflow/tfjs-layers';
import { expect, test } from 'vitest';
import { createQrlstm, fitSeries, loadQrlstm, loadSeriesModel } from '../src/index.ts';
import { SHAPE, simulateRows } from './data.ts';
import { simulateTrend } from './series-data.ts';
import { Swish } from './swish.ts';

const customLayers = {
  input: (seed: number) => new Conv1d({ filters: 2, kernelSize: 2, padding: 'causal', dilationRate: 2, seed }),
  hidden: () => new Swish({ name: 'swish' }),
};

test("a user's layers are trained, saved, and required for loading", async () => {
  const { x, y } = simulateRows(64);
  using model = await createQrlstm({ ...SHAPE, customLayers });
  await model.fit(x, y, { epochs: 3, validation: 0, average: false });
  expect(model.layersModel.getLayer('swish').getWeights()[0].dataSync()).not.toContain(1);
  using loaded = await loadQrlstm(model.save(), { customLayers });
  expect(await loaded.predict(x)).toEqual(await model.predict(x));
  expect((await loaded.attention(x)).subarray(0, SHAPE.window).reduce((sum, weight) => sum + weight)).toBeCloseTo(1, 5);
  await expect(loadQrlstm(model.save())).rejects.toThrow('saved with customLayers [input,hidden], but got []');
});

test.each(['local', 'dense', 'cnn-qrlstm'] as const)('a %s series model takes them too', async (architecture) => {
  const series = simulateTrend(200, 4);
  using fitted = await fitSeries(series, {
    horizon: 2,
    architecture,
    customLayers,
    maxSteps: 8,
    networks: 1,
    fallback: false,
  });
  using loaded = await loadSeriesModel(fitted.save(), { customLayers });
  expect(await loaded.forecast(series)).toEqual(await fitted.forecast(series));
  await expect(loadSeriesModel(fitted.save())).rejects.toThrow('pass the same customLayers');
});

test.each([
  [{ output: () => new Swish({}) }, 'unknown option "output"'],
  [{ hidden: new Swish({}) }, 'customLayers.hidden must be a function that creates layers'],
  [{ hidden: () => 3 }, 'must return a new TensorFlow.js layer'],
  [{ input: () => layers.flatten() }, 'customLayers.input may change only the last axis'],
])('invalid custom layers are refused (case %#)', async (invalid, message) => {
  await expect(createQrlstm({ ...SHAPE, customLayers: invalid as never })).rejects.toThrow(message);
});
