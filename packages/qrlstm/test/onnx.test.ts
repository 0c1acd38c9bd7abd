import { readdirSync, readFileSync } from 'node:fs';
import { Conv1d } from '@gold/tfjs-runtime';
import { layers } from '@tensorflow/tfjs-layers';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { expect, test } from 'vitest';
import { createQrlstm, exportOnnx, fitSeries, loadQrlstm, type Qrlstm, type SeriesModel } from '../src/index.ts';
import { SHAPE, simulateRows } from './data.ts';
import {
  addGaps,
  createWindows,
  findMaxDifference,
  simulateNoise,
  simulateTrend,
  simulateWalk,
} from './series-data.ts';
import { Swish } from './swish.ts';
import { VARIANTS } from './variants.ts';

const FIXTURES = new URL('fixtures/version-1/', import.meta.url);
const TOLERANCE = 1e-4;

/** Each input is given as its values and the shape of one row. */
async function runOnnx(
  model: Qrlstm | SeriesModel,
  inputs: Record<string, [ArrayLike<number>, number[]]>,
): Promise<Float32Array> {
  const session = await InferenceSession.create(await exportOnnx(model), { intraOpNumThreads: 1 });
  const feeds = Object.entries(inputs).map(([name, [values, shape]]) => {
    const rowCount = values.length / shape.reduce((size, length) => size * length);
    return [name, new Tensor(Float32Array.from(values), [rowCount, ...shape])];
  });
  const { predictions } = await session.run(Object.fromEntries(feeds));
  await session.release();
  return predictions.data as Float32Array;
}

async function expectSamePredictions(model: Qrlstm, x: Float32Array, offset?: Float32Array): Promise<void> {
  const { window, features, horizons, quantiles } = model.config;
  const actual = await runOnnx(model, {
    x: [x, [window, features]],
    ...(offset && { offset: [offset, [horizons, quantiles.length]] }),
  });
  expect(findMaxDifference(actual, await model.predict(x, { offset }))).toBeLessThan(TOLERANCE);
}

/** The `length` values before `end`, with NaN before the start of the series. */
const sliceBefore = (values: ArrayLike<number>, end: number, length: number): number[] =>
  Array.from({ length }, (_, step) => values[end - length + step] ?? Number.NaN);

const PLAN = { epochs: 2, validation: 0, learningRate: 0.02 };

test.each(Object.entries(VARIANTS))('ONNX Runtime predicts as we do: %s', async (_name, options) => {
  const { x, y } = simulateRows(64);
  using model = await createQrlstm({ ...SHAPE, ...options });
  await model.fit(x, y, PLAN);
  await expectSamePredictions(model, x);
});

test.each(readdirSync(FIXTURES))('the version 1 network %s can be exported', async (name) => {
  const { saved, x, offset } = JSON.parse(readFileSync(new URL(name, FIXTURES), 'utf8'));
  using model = await loadQrlstm(saved);
  await expectSamePredictions(model, Float32Array.from(x), offset && Float32Array.from(offset));
});

test.each([
  ['a level', simulateTrend(400), false],
  ['a level and a volatility', simulateWalk(400).map((value, t) => Math.exp(0.01 * (value + t))), true],
])('the graph scales each window by %s', async (_name, series, hasVolatility) => {
  const { x, y } = createWindows(series, 12);
  using model = await createQrlstm({ window: 12, features: 1 });
  await model.fit(x, y, PLAN);
  expect('meanVolatility' in model.save().learned.trend.anchor).toBe(hasVolatility);
  await expectSamePredictions(model, x);
});

test('custom layers are exported, and one without an ONNX form is named', async () => {
  const { x, y } = simulateRows(64);
  const input = (seed: number) => [
    new Conv1d({ filters: 4, kernelSize: 3, padding: 'causal', dilationRate: 2, seed }),
    new Conv1d({ filters: 4, kernelSize: 2, dilationRate: 3, seed: seed + 1 }),
    layers.activation({ activation: 'tanh' }),
  ];
  using model = await createQrlstm({ ...SHAPE, customLayers: { input, hidden: () => new Swish({}) } });
  await model.fit(x, y, PLAN);
  await expectSamePredictions(model, x);
  using other = await createQrlstm({ ...SHAPE, customLayers: { hidden: () => layers.leakyReLU({ name: 'leaky' }) } });
  await expect(exportOnnx(other)).rejects.toThrow('exportOnnx: the model has not been fitted');
  await other.fit(x, y, PLAN);
  await expect(exportOnnx(other)).rejects.toThrow('the layer leaky has no ONNX form');
  await expect(exportOnnx(model.save() as never)).rejects.toThrow('model must come from fitSeries');
});

const seasonalNoise = simulateNoise(300).map((noise, t) => Math.max(0, noise + 3 * Math.sin(t * (Math.PI / 3))));
const seasonalTrend = simulateTrend(300, 6).map((value, t) => value + t - 300);

test.each([
  ['dense', seasonalTrend, { statistic: 'last', period: 6 }],
  ['linear', seasonalNoise, { statistic: 'mean', period: 6 }],
  ['local', simulateNoise(300), { statistic: 'mean', period: 1 }],
  ['cnn-qrlstm', simulateWalk(300), { statistic: 'last', period: 1 }],
] as const)(
  'a %s series model is exported with its scaling, gaps and covariates',
  async (architecture, values, reference) => {
    const series = Float32Array.from(addGaps(values, 0.15));
    const past = [addGaps(simulateWalk(300, 2), 0.1), new Float64Array(300).fill(0.1)].map((each) =>
      Float32Array.from(each),
    );
    const future = [addGaps(simulateNoise(310, 3), 0.1), simulateNoise(310, 4)].map((each) => Float32Array.from(each));
    const [horizon, window] = [8, 36];
    const settings = {
      horizon,
      window,
      season: 6,
      quantiles: [0.1, 0.7, 0.9],
      maxSteps: 24,
      networks: 2,
      fallback: false,
    };
    using fitted = await fitSeries(series, {
      ...settings,
      architecture,
      pastCovariates: past,
      futureCovariates: future,
    });
    expect(fitted.summary).toMatchObject({ method: architecture, reference });
    const ends = [2, 4, 7, 20, 150, 300];
    const histories = [...ends.map((end) => series.subarray(0, end)), new Float32Array(50).fill(-2)];
    const expected = await fitted.forecast(histories, {
      pastCovariates: histories.map(() => past),
      futureCovariates: histories.map(() => future),
    });
    const sliceCovariates = (columns: Float32Array[], extra: number): [number[], number[]] => [
      histories.flatMap(({ length }) =>
        columns.flatMap((column) => sliceBefore(column, length + extra, window + extra)),
      ),
      [columns.length, window + extra],
    ];
    const actual = await runOnnx(fitted, {
      history: [histories.flatMap((history) => sliceBefore(history, history.length, window)), [window]],
      past_covariates: sliceCovariates(past, 0),
      future_covariates: sliceCovariates(future, horizon),
    });
    expect(findMaxDifference(actual, expected)).toBeLessThan(TOLERANCE);
  },
);

test('a fallback is exported too', async () => {
  const series = [3, 1, 4, 1, 5, 9, 2, 6, 5, 3];
  using fitted = await fitSeries(series, { horizon: 3, season: 2 });
  const { window } = fitted.config;
  const actual = await runOnnx(fitted, { history: [sliceBefore(series, series.length, window), [window]] });
  expect(fitted.summary.isFallback).toBe(true);
  expect(findMaxDifference(actual, await fitted.forecast(series))).toBeLessThan(TOLERANCE);
});
