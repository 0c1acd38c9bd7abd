import { expect, test } from 'vitest';
import * as threaded from '../dist/node.js';
import { createDenoiser, decompose, decomposeCausal, denoise, denoiseCausal } from '../src/index.ts';
import { createTones } from './signals.ts';

const signal = createTones(80);

test.each([
  [{ method: 'vmd' }, { maxIterations: 1 }],
  [{ method: 'emd', stop: 'sd' }, { siftings: 1 }],
  [{ method: 'eemd', stop: 'sNumber', trials: 4 }, { siftings: 2 }],
  [{ method: 'ceemdan', stop: 'sd', trials: 4 }, { siftings: 1 }],
])('%j converges, and every form reports that it does not with %j', async (settings, limit) => {
  for (const [options, converged] of [
    [{ ...settings, maxImfs: 2 }, true],
    [{ ...settings, maxImfs: 2, ...limit }, false],
  ]) {
    const causal = { ...options, window: 78 };
    const stream = createDenoiser(causal);
    const results = [
      decompose(signal, options),
      denoise(signal, options),
      decomposeCausal(signal, causal),
      denoiseCausal(signal, causal),
      Array.from(signal, (value) => stream.push(value)).at(-1),
      await threaded.decompose(signal, { ...options, threads: 1 }),
      await threaded.denoiseCausal(signal, { ...causal, threads: 1 }),
    ];
    expect(results.map((result) => result.converged)).toEqual(results.map(() => converged));
  }
});

test('a fixed number of siftings has no limit to reach', () => {
  expect(decompose(signal, { method: 'emd', siftings: 1 }).converged).toBe(true);
});
