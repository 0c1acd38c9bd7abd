import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ceemdan, eemd, emd, iceemdan } from '../src/index.ts';
import {
  computeReferenceCeemdan,
  computeReferenceEemd,
  computeReferenceEmd,
  computeReferenceIceemdan,
} from './reference-methods.ts';
import expected from './references/values.json';
import { computeMaxError, computeRms, createNoise, createTones, createWalk } from './signals.ts';

const ends = fc.constantFrom('linear', 'level', 'mirror');

function expectSameImfs({ imfs }, plain) {
  plain.forEach((imf, k) => {
    expect(computeMaxError(imfs[k] ?? imf.map(() => 0), imf)).toBeLessThan(1e-9);
  });
}

test('EMD agrees with the emd package away from the ends', () => {
  const sliceMiddle = (options) =>
    emd(expected.signal, options).imfs.map((imf) => imf.slice(expected.middle, expected.middle + 40));
  expectSameImfs({ imfs: sliceMiddle({ maxImfs: 2, siftings: 10 }) }, expected.tenSiftings);
  expectSameImfs({ imfs: sliceMiddle({ maxImfs: 1, sdThreshold: 0.02 }) }, expected.sdRule);
});

test('the kernel sifts as the reference algorithm does, at any length and under every rule', async () => {
  const stops = fc.constantFrom(
    { siftings: 1 },
    { siftings: 7 },
    { sdThreshold: 0.01, siftings: 50 },
    { sNumber: 3, siftings: 50 },
  );
  await fc.assert(
    fc.property(
      fc.integer({ min: 3, max: 150 }),
      fc.constantFrom(createNoise, createWalk),
      ends,
      stops,
      (length, make, ends, stop) => {
        const signal = make(length, length);
        const options = { maxImfs: 4, ends, ...stop };
        expectSameImfs(emd(signal, options), computeReferenceEmd(signal, options));
      },
    ),
    { numRuns: 150 },
  );
});

test('a plateau is one extremum, at its middle', async () => {
  await fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 0, max: 3 }), { minLength: 3, maxLength: 60, size: 'max' }),
      ends,
      (signal, ends) => {
        const options = { maxImfs: 1, siftings: 1, ends };
        expectSameImfs(emd(signal, options), computeReferenceEmd(signal, options));
      },
    ),
    { numRuns: 200 },
  );
});

test.each([
  ['EEMD', eemd, computeReferenceEemd, 6],
  ['EEMD with an odd number of trials', eemd, computeReferenceEemd, 5],
  ['CEEMDAN', ceemdan, computeReferenceCeemdan, 6],
  ['improved CEEMDAN', iceemdan, computeReferenceIceemdan, 6],
])('%s follows its paper, with its own noise for every trial', (_, method, plain, trials) => {
  const signal = createWalk(151);
  const options = { maxImfs: 3, siftings: 4, trials, noise: 0.3, seed: 7 };
  expectSameImfs(method(signal, options), plain(signal, options));
});

test('the default end rule has the least error at the last sample', () => {
  const lengths = [96, 97, 98, 99, 100, 101, 102, 103];
  const computeError = (ends) =>
    computeRms(
      lengths.map((length) => emd(createTones(length), { ends }).imfs[0][length - 1] - Math.sin(0.9 * (length - 1))),
    );
  expect(computeError(undefined)).toBeLessThan(0.15);
  expect(computeError(undefined)).toBeLessThan(Math.min(computeError('level'), computeError('mirror')) / 2);
});
