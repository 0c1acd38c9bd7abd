import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  createDecomposer,
  createDenoiser,
  decompose,
  decomposeCausal,
  denoise,
  denoiseCausal,
  METHODS,
} from '../src/index.ts';
import { addScaled, computeMaxError, computeRms, createNoise, createWalk } from './signals.ts';

const signal = createWalk(110);

describe.each(METHODS)('%s', (method) => {
  const settings = { method, trials: 6, maxImfs: 3 };
  const options = { ...settings, window: 48 };

  test('each value is the last of its own window, bit for bit', () => {
    const parts = decomposeCausal(signal, options);
    const { values } = denoiseCausal(signal, { ...options, rule: 'paper' });
    for (let t = 47; t < signal.length; t++) {
      const window = signal.subarray(t - 47, t + 1);
      const { imfs, residue } = decompose(window, settings);
      expect(parts.imfs.map((imf) => imf[t])).toEqual([0, 1, 2].map((k) => imfs[k]?.[47] ?? 0));
      expect(parts.residue[t]).toBe(residue[47]);
      expect(values[t]).toBe(denoise(window, { ...settings, rule: 'paper' }).values[47]);
    }
  });

  test('one sample at a time gives the same', () => {
    const parts = decomposeCausal(signal, options);
    const denoised = denoiseCausal(signal, options);
    const [decomposer, denoiser] = [createDecomposer(options), createDenoiser(options)];
    signal.forEach((value, t) => {
      expect(decomposer.push(value)).toEqual({
        imfs: parts.imfs.map((imf) => imf[t]),
        residue: parts.residue[t],
        converged: true,
      });
      expect(denoiser.push(value)).toEqual({
        value: denoised.values[t],
        residue: denoised.residue[t],
        converged: true,
        imfs: denoised.imfs.map(({ values, hurst, entropy, kept }) => ({
          value: values[t],
          hurst: hurst[t],
          entropy: entropy[t],
          kept: kept[t] === 1,
        })),
      });
      expect(denoiser.ready).toBe(t >= 47);
    });
  });
});

test('any chunk, begun anywhere, gives the values of the whole; before its start the signal passes through', async () => {
  const options = { window: 32, trials: 4 };
  const whole = denoiseCausal(signal, options);
  await fc.assert(
    fc.property(fc.nat(70), fc.integer({ min: 1, max: 80 }), fc.nat(90), (offset, length, from) => {
      const chunk = signal.slice(offset, offset + length);
      const { values, start } = denoiseCausal(chunk, { ...options, from });
      expect(start).toBe(Math.min(Math.max(from, 31), chunk.length));
      expect(values.slice(0, start)).toEqual(chunk.slice(0, start));
      expect(values.slice(start)).toEqual(whole.values.slice(offset + start, offset + chunk.length));
    }),
  );
});

test('the number of components is fixed, and they add up at every date', () => {
  const { imfs, residue } = decomposeCausal(signal, { method: 'emd', window: 16, maxImfs: 6 });
  expect(imfs).toHaveLength(6);
  expect(imfs[5].every((value) => value === 0)).toBe(true);
  expect(
    computeMaxError(
      imfs.reduce((sum, imf) => addScaled(sum, imf), residue),
      signal,
    ),
  ).toBeLessThan(1e-12);
});

test('the last value is nearer to a noisy cycle than the sample is', () => {
  const truth = Float64Array.from({ length: 700 }, (_, t) => 5 * Math.sin(t / 15));
  const { values, start } = denoiseCausal(addScaled(truth, createNoise(700, 1)), { trials: 20 });
  expect(computeRms(addScaled(values, truth, -1).subarray(start))).toBeLessThan(0.9);
});

test('a stream refuses a bad sample and continues without it', () => {
  const denoiser = createDenoiser({ window: 16, trials: 2 });
  for (const value of signal.subarray(0, 20)) denoiser.push(value);
  expect(() => denoiser.push(Number.NaN)).toThrow('sample 20 must be a finite number');
  expect(denoiser.push(signal[20]).value).toBe(denoiseCausal(signal, { window: 16, trials: 2 }).values[20]);
});
