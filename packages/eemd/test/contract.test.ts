import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  ceemdan,
  decompose,
  decomposeCausal,
  denoise,
  denoiseCausal,
  eemd,
  emd,
  hilbert,
  METHODS,
  meanPeriod,
} from '../src/index.ts';
import { addScaled, computeMaxError, computeRms, createTones, createWalk } from './signals.ts';

const sumParts = ({ imfs, residue }) => imfs.reduce((sum, imf) => addScaled(sum, imf), residue);

describe.each(METHODS)('%s', (method) => {
  test('the parts are finite and add up to the signal, which is not mutated', async () => {
    const values = fc.oneof(fc.integer({ min: -2, max: 2 }), fc.double({ min: -1e6, max: 1e6, noNaN: true }));
    await fc.assert(
      fc.property(
        fc.array(values, { minLength: 1, maxLength: 200, size: 'max' }),
        fc.integer({ min: 1, max: 5 }),
        (samples, trials) => {
          const signal = Float64Array.from(samples);
          const range = Math.max(...samples) - Math.min(...samples);
          expect(computeMaxError(sumParts(decompose(signal, { method, trials })), samples)).toBeLessThanOrEqual(
            1e-9 * range,
          );
          expect([...signal]).toEqual(samples);
        },
      ),
    );
  });

  test('the residue is the trend, and a cap of 2 gives 2 IMFs', () => {
    const trend = Array.from({ length: 128 }, (_, i) => 100 + 0.05 * i);
    expect(computeRms(addScaled(decompose(createTones(), { method }).residue, trend, -1))).toBeLessThan(0.5);
    const capped = decompose(createTones(), { method, maxImfs: 2 });
    expect(capped.imfs).toHaveLength(2);
    expect(computeRms(addScaled(capped.residue, trend, -1))).toBeLessThan(0.8);
  });

  test('a constant has no IMF, and plateaus give finite output', () => {
    expect(decompose(new Array(16).fill(5), { method })).toEqual({
      imfs: [],
      residue: new Float64Array(16).fill(5),
      converged: true,
    });
    const steps = [0, 0, 1, 1, 0, 0, 1, 1];
    expect(computeMaxError(sumParts(decompose(steps, { method })), steps)).toBeLessThan(1e-12);
  });

  test.each([
    ['a walk', createWalk(300)],
    ['integers with ties', createWalk(300).map(Math.round)],
  ])('does not depend on the unit or offset of %s', (_, signal) => {
    const options = { method, trials: 10 };
    const { imfs } = decompose(signal, options);
    for (const [scale, offset] of [
      [1e-200, 0],
      [1e200, 7],
      [0.37, 1e4],
    ]) {
      const moved = decompose(
        signal.map((value) => (value + offset) * scale),
        options,
      );
      expect(moved.imfs).toHaveLength(imfs.length);
      for (const [k, imf] of moved.imfs.entries())
        expect(
          computeMaxError(
            imf.map((value) => value / scale),
            imfs[k],
          ),
        ).toBeLessThan(1e-8);
    }
  });

  test('does not depend on the array type or on earlier calls', () => {
    const whole = Int16Array.from(createWalk(101), (value) => 100 * value);
    const first = decompose([...whole], { method, trials: 4 });
    decompose(createWalk(777), { method, trials: 2, ends: 'mirror' });
    for (const signal of [whole, Float32Array.from(whole)])
      expect(decompose(signal, { method, trials: 4 })).toEqual(first);
  });

  test('refuses a NaN and names its index', () => {
    expect(() => decompose(createTones().with(40, Number.NaN), { method })).toThrow('decompose: signal[40] is NaN');
  });
});

test('the ensembles decompose an isolated spike', () => {
  const spike = new Float64Array(512).fill(1, 256, 257);
  for (const method of [eemd, ceemdan]) expect(method(spike).residue[256]).toBeLessThan(0.05);
});

test('the seed decides the result', () => {
  expect(eemd(createTones(), { seed: 5 })).toEqual(eemd(createTones(), { seed: 5 }));
  expect(eemd(createTones(), { seed: 5 })).not.toEqual(eemd(createTones(), { seed: 6 }));
});

test('a million samples decompose into octaves, and short signals still work afterwards', () => {
  const before = emd(createTones());
  const periods = emd(createWalk(1_000_000), { maxImfs: 6 }).imfs.map(meanPeriod);
  for (let k = 1; k < 6; k++) expect(Math.abs(periods[k] / periods[k - 1] - 2.2)).toBeLessThan(0.4);
  expect(emd(createTones())).toEqual(before);
});

test.each([
  [() => emd([]), 'emd: signal has 0 values'],
  [() => emd('123'), 'signal must be an array of numbers'],
  [() => emd({ length: 1e9 }), 'the limit is 4194304'],
  [() => emd(createTones(), { maxImfs: 0 }), 'maxImfs must be an integer from 1 to 100'],
  [() => emd(createTones(), { ends: 'wrap' }), 'ends must be one of "linear", "level", "mirror"'],
  [() => eemd(createTones(), { trials: 1.5 }), 'eemd: trials must be an integer'],
  [() => eemd(createTones(), { noise: -1 }), 'noise must be a finite number from 0 to 10'],
  [() => ceemdan(new Float64Array(1e6), { trials: 1000 }), 'trials can be at most 268 for 1000000 samples'],
  [() => decompose(createTones(), { method: 'ssa' }), 'method must be one of'],
  [() => denoise([1, 2, 3]), 'denoise: signal has 3 values, but needs at least 16'],
  [() => denoise(createTones(), { hurstRange: [0.7, 0.5] }), 'hurstRange must be [low, high]'],
  [() => denoiseCausal(createTones(), { window: 4 }), 'denoiseCausal: window must be an integer from 16'],
  [() => decomposeCausal(createTones(), { from: -1 }), 'from must be an integer of at least 0'],
  [() => hilbert([1]), 'imf has 1 values, but needs at least 2'],
])('refuses bad arguments: %#', (call, message) => {
  expect(call).toThrow(message);
});
