import { expect, test } from 'vitest';
import { decomposeCausal, denoise, denoiseCausal, emd, vmd } from '../src/index.ts';
import { addScaled, computeMaxError, computeRms, createNoise, createWalk } from './signals.ts';

const signal = createWalk(120);

test('a function as the method gives the result of the built-in method that it wraps', () => {
  const method = (window) => emd(window);
  const options = { window: 64, maxImfs: 2 };
  expect(denoiseCausal(signal, { ...options, method })).toEqual(denoiseCausal(signal, { ...options, method: 'emd' }));
  expect(decomposeCausal(signal, { ...options, method })).toEqual(
    decomposeCausal(signal, { ...options, method: 'emd' }),
  );
  expect(denoise(signal, { method })).toEqual(denoise(signal, { method: 'emd' }));
});

test('the function receives a copy of its window, with no later sample in its buffer', () => {
  const input = signal.slice();
  const method = (window) => {
    expect(window.buffer.byteLength).toBe(8 * 64);
    return { imfs: [], residue: window.fill(0), converged: false };
  };
  expect(denoiseCausal(input, { window: 64, method })).toMatchObject({ values: signal, converged: false });
  expect(input).toEqual(signal);
});

test.each([
  [async (window) => emd(window), 'must return { imfs, residue } synchronously'],
  [(window) => ({ imfs: [[1, 2]], residue: window }), 'imfs[0] has 2 values, but its input has 64'],
  [(window) => ({ imfs: [window.map(() => Number.NaN)], residue: window }), 'imfs[0][0] is NaN'],
  [() => ({ imfs: [] }), 'residue must be an array of numbers'],
])('an invalid result of the function is refused: %#', (method, message) => {
  expect(() => denoiseCausal(signal, { window: 64, method })).toThrow(message);
});

test('with vmd, the denoiser drops the noise outside the bands and keeps the modes', () => {
  const tone = Float64Array.from({ length: 400 }, (_, t) => 5 * Math.sin(t / 12));
  const noisy = addScaled(tone, createNoise(400, 1), 1.5);
  const { imfs, values } = denoise(noisy, { method: 'vmd', maxImfs: 1 });
  expect(imfs.map(({ kept }) => kept)).toEqual([false, true]);
  expect(computeMaxError(imfs[1].values, vmd(noisy, { maxImfs: 1 }).imfs[0])).toBe(0);
  expect(computeRms(addScaled(values, tone, -1))).toBeLessThan(0.7);
  const causal = denoiseCausal(noisy, { method: 'vmd', maxImfs: 1, from: 300 });
  expect(computeRms(addScaled(causal.values, tone, -1).subarray(300))).toBeLessThan(1.2);
});
