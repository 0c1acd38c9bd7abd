import { existsSync } from 'node:fs';
import * as tf from '@tensorflow/tfjs-core';
import { describe, expect, test } from 'vitest';
import { checkBackend, createQrlstm, fitSeries, loadQrlstm } from '../src/index.ts';
import { SHAPE, simulateRows } from './data.ts';
import { addGaps, findMaxDifference, simulateNoise, simulateTrend } from './series-data.ts';

// scripts/setup-gpu-tests.sh provides both routes.
const isInstalled = (name: string) => existsSync(new URL(`../../tfjs-runtime/node_modules/${name}`, import.meta.url));

// No level divides a batch of 7 evenly, which could leave a gradient of only rounding noise for Adam to magnify.
const { x, y } = simulateRows(21);
const matchClosely = (values: ArrayLike<number>) => Array.from(values, (value) => expect.closeTo(value, 3));

describe.each([
  ['simd', true],
  ['cuda', isInstalled('@tensorflow/tfjs-node-gpu')],
  ['webgpu', isInstalled('webgpu')],
] as const)('%s', (backend, isAvailable) => {
  test.skipIf(!isAvailable).each([{}, { cell: 'gru', bidirectional: true, attention: false }] as const)(
    'learns and predicts as simd does, exchanges saved models with it, and leaks nothing: %j',
    async (layers) => {
      expect((await checkBackend(backend)).backend).toBe(backend);
      const getState = () => [tf.engine().state.numTensors, tf.getBackend()];
      const before = getState();
      const options = { ...SHAPE, filters: [4], units: [4], ...layers };
      const [model, reference] = [await createQrlstm({ ...options, backend }), await createQrlstm(options)];
      const plan = { epochs: 3, batchSize: 7, validation: 0, learningRate: 0.02 };
      const [{ losses }, expected] = [await model.fit(x, y, plan), await reference.fit(x, y, plan)];
      expect(losses).toEqual(matchClosely(expected.losses));
      expect(losses[2]).toBeLessThan(losses[0]);
      const quantiles = matchClosely(await reference.predict(x));
      const loaded = [
        await loadQrlstm(model.save(), { backend: 'simd' }),
        await loadQrlstm(reference.save(), { backend }),
      ];
      for (const each of [model, ...loaded]) expect(Array.from(await each.predict(x))).toEqual(quantiles);
      const heldOut = { ...plan, epochs: 1, validation: 1 / 3 };
      const { validationLosses } = await reference.fit(x, y, heldOut);
      expect((await model.fit(x, y, heldOut)).validationLosses).toEqual(matchClosely(validationLosses));
      const all = [model, reference, ...loaded];
      expect(all.map((each) => each.backend)).toEqual([backend, 'simd', 'simd', backend]);
      for (const each of all) each.dispose();
      expect(getState()).toEqual(before);
    },
  );

  test.skipIf(!isAvailable)('fitSeries gives the forecasts of simd, with gaps and covariates', async () => {
    const series = addGaps(simulateTrend(90, 4), 0.1);
    const covariates = { futureCovariates: [simulateNoise(92)] };
    const options = {
      horizon: 2,
      season: 4,
      window: 8,
      quantiles: [0.31, 0.5],
      architecture: 'dense',
      ...covariates,
    } as const;
    const forecasts: Float32Array[] = [];
    for (const each of new Set(['simd', backend] as const)) {
      using fitted = await fitSeries(series, { ...options, maxSteps: 8, networks: 1, fallback: false, backend: each });
      forecasts.push(await fitted.forecast(series, covariates));
      expect(fitted.backend).toBe(each);
    }
    expect(findMaxDifference(forecasts[0], forecasts[forecasts.length - 1])).toBeLessThan(0.02);
  });
});
